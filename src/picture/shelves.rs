//! Kayles in play: each dealt row on a shelf, where its marbles and gaps keep their places.

use std::ops::Range;

use super::canvas::{Area, Canvas, Spot};
use super::colour::{PANEL, RULE};
use super::error::DrawError;
use super::layout::{CONTENT_TOP, CORNER, INNER_WIDTH, MARGIN};
use super::marble::Marbles;
use super::scene::Scene;
use super::seat::Seat;
use super::step::Step;
use super::text::NOTE;
use super::trays::{MAX_PILES, draw_badge};

/// No game has more, and one shelf has room for no more.
const MOST_PLACES: usize = 24;
/// Beyond this, short rows share a line, or the picture would be too tall.
const MOST_ROWS_APART: usize = 4;

const GAP: f32 = 10.0;
const PADDING: f32 = 12.0;
const WIDEST_PITCH: f32 = 64.0;
/// The room above the marbles, for badges.
const HEAD: f32 = 54.0;
/// The height of a line of positions.
const LINE: f32 = 24.0;
/// Any closer, and positions of two digits would run together, so every second one is set lower.
const NARROWEST_UNSTAGGERED: f32 = 36.0;

/// A shelf for each row that was dealt any marbles.
pub(super) struct Shelves {
    by_row: Vec<Shelf>,
    pitch: f32,
    marbles: Marbles,
}

struct Shelf {
    area: Area,
    /// Its share of all the places.
    places: Range<usize>,
}

impl Shelves {
    pub fn new(lengths: &[u64]) -> Result<Self, DrawError> {
        let rows = places_by_row(lengths);
        let longest = rows.iter().map(Range::len).max().unwrap_or(0);
        // An even pitch puts every marble on whole pixels.
        let pitch = ((INNER_WIDTH - 2.0 * PADDING) / longest as f32).min(WIDEST_PITCH);
        let pitch = (pitch / 2.0).floor() * 2.0;
        let height = HEAD + pitch + stagger(pitch) + LINE + PADDING;
        let needs = |row: &Range<usize>| row.len() as f32 * pitch + 2.0 * PADDING + GAP;
        let spare = |line: &[Range<usize>]| INNER_WIDTH + GAP - line.iter().map(needs).sum::<f32>();

        let most_abreast = if rows.len() > MOST_ROWS_APART { 4 } else { 1 };
        let (mut by_row, mut rest, mut top) = (Vec::new(), &rows[..], CONTENT_TOP);
        while !rest.is_empty() {
            let fits = (1..=rest.len().min(most_abreast)).rfind(|&end| spare(&rest[..end]) >= 0.0);
            let (line, later) = rest.split_at(fits.unwrap_or(1));
            let mut left = MARGIN;
            for row in line {
                let width = needs(row) + spare(line) / line.len() as f32;
                let area = Area::new(left.round(), top, (width - GAP).floor(), height);
                by_row.push(Shelf { area, places: row.clone() });
                left += width;
            }
            (rest, top) = (later, top + height + GAP);
        }
        Ok(Self { by_row, pitch, marbles: Marbles::new(pitch * 0.475)? })
    }

    fn centre(&self, row: &Shelf, place: usize) -> Spot {
        let left = row.area.centre().0.round() - row.places.len() as f32 * self.pitch / 2.0;
        let along = (place - row.places.start) as f32 + 0.5;
        (left + along * self.pitch, row.area.top + HEAD + self.pitch / 2.0)
    }

    /// A pile's marbles, under a bracket that bears its badge, and over their positions.
    fn draw_pile(&self, canvas: &mut Canvas, row: &Shelf, number: u64, places: Range<usize>) {
        let [left, right] = [places.start, places.end - 1].map(|end| self.centre(row, end).0);
        let y = row.area.top + HEAD / 2.0 + 2.0;
        if places.len() > 1 {
            let (left, right) = (left - self.pitch * 0.4, right + self.pitch * 0.4);
            canvas.line(&[(left, y + 14.0), (left, y), (right, y), (right, y + 14.0)], 4.0, RULE);
        }
        draw_badge(canvas, number as usize - 1, (left.midpoint(right), y), HEAD);
        for (position, place) in (1..).zip(places) {
            let (x, y) = self.centre(row, place);
            self.marbles.stamp(canvas, place, (x, y));
            let below = f32::midpoint(self.pitch, LINE) + 4.0;
            let lower = if position >= 10 && position % 2 == 0 { stagger(self.pitch) } else { 0.0 };
            NOTE.write_centred(canvas, &position.to_string(), (x, y + below + lower));
        }
    }
}

impl Scene for Shelves {
    fn bottom(&self) -> f32 {
        self.by_row.last().map_or(CONTENT_TOP, |shelf| shelf.area.bottom())
    }

    /// Every place has a dimple, which shows once its marble has gone.
    fn draw_empty(&self, canvas: &mut Canvas) {
        for shelf in &self.by_row {
            canvas.rounded(shelf.area, CORNER, PANEL);
            for place in shelf.places.clone() {
                canvas.disc(self.centre(shelf, place), (self.pitch * 0.12).max(4.0), RULE);
            }
        }
    }

    fn draw_piles(&self, canvas: &mut Canvas, piles: &[u64], marked: &[Step]) {
        for shelf in &self.by_row {
            let mut start = shelf.places.start;
            for run in piles.get(shelf.places.clone()).unwrap_or_default().chunk_by(u64::eq) {
                if (1..=MAX_PILES as u64).contains(&run[0]) {
                    self.draw_pile(canvas, shelf, run[0], start..start + run.len());
                }
                start += run.len();
            }
            for step in marked {
                for place in shelf.places.clone().filter(|&place| has_taken(step, place)) {
                    Seat::new(step.seat).ghost(
                        canvas,
                        self.centre(shelf, place),
                        self.pitch * 0.36,
                    );
                }
            }
            if let Some(latest) = marked.last().filter(|_| self.by_row.len() > 1)
                && shelf.places.clone().any(|place| has_taken(latest, place))
            {
                canvas.frame(shelf.area, CORNER, Seat::new(latest.seat).colour());
            }
        }
    }
}

/// The places of each row that has any.
fn places_by_row(lengths: &[u64]) -> Vec<Range<usize>> {
    let rows = lengths.iter().scan(0, |end, &length| {
        let start = *end;
        *end += length.min((MOST_PLACES - start) as u64) as usize;
        Some(start..*end)
    });
    rows.filter(|row| !row.is_empty()).collect()
}

fn stagger(pitch: f32) -> f32 {
    if pitch < NARROWEST_UNSTAGGERED { LINE } else { 0.0 }
}

/// A marble that only passed to another pile was not taken.
fn has_taken(step: &Step, place: usize) -> bool {
    matches!(step.shrinking(place), Some((_, 0)))
}

#[cfg(test)]
mod tests {
    use super::super::layout::RIGHT;
    use super::*;

    #[test]
    fn every_place_is_on_its_shelf_and_no_shelves_overlap() {
        let lopsided = [13, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];
        for lengths in [&[1][..], &[24], &[7, 0, 3], &[2; 12], &[5, 4, 6, 3, 6], &lopsided] {
            let shelves = Shelves::new(lengths).unwrap();
            let places = shelves.by_row.iter().flat_map(|shelf| shelf.places.clone());
            assert!(places.eq(0..lengths.iter().sum::<u64>() as usize));
            for Shelf { area, places } in &shelves.by_row {
                assert!(places.len() as f32 * shelves.pitch < area.width, "{lengths:?}");
                assert!(area.right() <= RIGHT, "{lengths:?}");
            }
            let areas = shelves.by_row.iter().map(|shelf| shelf.area);
            assert!(areas.is_sorted_by(|a, b| a.right() < b.left || a.bottom() < b.top));
            assert!(shelves.bottom() < 700.0, "{lengths:?}");
        }
    }
}
