//! How marbles stack in a tray, and how many stand for a pile too large to draw.

use super::canvas::{Area, Spot};

/// The height of a row of touching marbles, as a share of their width.
const ROW_HEIGHT: f32 = 0.87;
/// The distance between neighbours, in pixels. It is even, so that every row falls on whole pixels.
const WIDEST_PITCH: u8 = 104;
const NARROWEST_PITCH: u8 = 18;
/// Room for a ghost of each marked move, even if it took too few to show at the heap's scale.
const SPARE_PLACES: usize = 2;

/// The way that all of a picture's heaps are stacked.
pub(super) struct Stacking {
    pitch: f32,
    columns: usize,
    rows: usize,
    largest: u64,
}

impl Stacking {
    /// The biggest marbles with which the largest pile fits the space, if any size will do.
    pub fn new(largest: u64, width: f32, height: f32) -> Self {
        let at = |pitch: f32| Self {
            pitch,
            columns: (width / pitch) as usize,
            rows: ((height - pitch) / (pitch * ROW_HEIGHT).round()) as usize + 1,
            largest,
        };
        let pitches = (NARROWEST_PITCH..=WIDEST_PITCH).rev().step_by(2).map(f32::from);
        let exact = pitches.filter(|&pitch| pitch <= height).map(at).find(Self::is_exact);
        exact.unwrap_or_else(|| at(if height > 150.0 { 28.0 } else { 22.0 }))
    }

    pub fn radius(&self) -> f32 {
        self.pitch * 0.475
    }

    /// Whether every marble is drawn.
    pub fn is_exact(&self) -> bool {
        self.largest <= self.capacity(self.columns) as u64
    }

    /// How many marbles to draw for a pile.
    ///
    /// When not all fit, small piles stay exact and the rest are scaled half by size and half by
    /// its logarithm, so a heap visibly shrinks whether the game halves it or nibbles at it.
    pub fn shown(&self, size: u64) -> usize {
        let places = self.capacity(self.columns).saturating_sub(SPARE_PLACES);
        let exact = places / 4;
        if self.is_exact() || size <= exact as u64 {
            return size as usize;
        }
        let [excess, most] = [size, self.largest].map(|size| (size - exact as u64) as f64);
        let share = f64::midpoint(excess / most, excess.ln_1p() / most.ln_1p());
        let scaled = exact + (share * (places - exact) as f64).ceil() as usize;
        (scaled as u64).min(size) as usize
    }

    /// The centres of a heap of `count` marbles on the floor of the area, from the bottom up.
    pub fn places(&self, count: usize, area: Area) -> Vec<Spot> {
        let count = count + if self.is_exact() { 0 } else { SPARE_PLACES };
        let base = (1..self.columns).find(|&base| self.capacity(base) >= count);
        let mut places = Vec::with_capacity(count);
        for (row, room) in self.row_lengths(base.unwrap_or(self.columns)).enumerate() {
            let length = room.min(count - places.len());
            let left = area.centre().0.round() - (room - 1) as f32 * self.pitch / 2.0;
            let rise = row as f32 * (self.pitch * ROW_HEIGHT).round();
            let y = area.bottom() - self.pitch / 2.0 - rise;
            places.extend(outwards(room).take(length).map(|at| (left + at as f32 * self.pitch, y)));
        }
        places
    }

    fn row_lengths(&self, base: usize) -> impl Iterator<Item = usize> {
        (1..=base).rev().take(self.rows)
    }

    fn capacity(&self, base: usize) -> usize {
        self.row_lengths(base).sum()
    }
}

/// The places in a row from its middle to its ends, so that a heap stays centred as it shrinks.
fn outwards(room: usize) -> impl Iterator<Item = usize> {
    (0..room).rev().map(move |rank| if rank % 2 == 0 { rank / 2 } else { room - 1 - rank / 2 })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRAY: Area = Area::new(0.0, 0.0, 630.0, 220.0);

    #[test]
    fn every_marble_of_a_modest_pile_has_a_place_in_the_tray() {
        for size in 0..=300 {
            let stacking = Stacking::new(size, TRAY.width, TRAY.height);
            let places = stacking.places(stacking.shown(size), TRAY);
            let radius = stacking.radius();
            assert_eq!(places.len() as u64, size);
            assert!(places.iter().all(|&(x, y)| x.min(y) >= radius && x + radius <= TRAY.width));
        }
    }

    #[test]
    fn beside_a_vast_pile_small_ones_stay_exact_and_order_is_kept() {
        let stacking = Stacking::new(10_u64.pow(15), TRAY.width, TRAY.height);
        assert_eq!([0, 1, 7].map(|size| stacking.shown(size)), [0, 1, 7]);
        let shown: Vec<usize> = (0..=15).map(|power| stacking.shown(10_u64.pow(power))).collect();
        assert!(shown.is_sorted_by(|smaller, larger| smaller < larger), "{shown:?}");
    }
}
