//! A knockout's bracket: a column for each round, from the seeds to the winner.

use super::canvas::{Area, Canvas};
use super::captions::draw_title;
use super::colour::{AMBER, GLASS, INK, MUTED, PANEL, RULE};
use super::error::DrawError;
use super::layout::{CONTENT_TOP, INNER_WIDTH, MARGIN};
use super::name::DrawnName;
use super::text::{Font, NOTE};

/// Any more would leave no room for names.
pub(crate) const MOST_ROUNDS: u32 = 5;
const SUBTITLE_HEIGHT: f32 = 30.0;
/// Between a column and the next, for the lines that join them.
const GUTTER: f32 = 10.0;

/// Who has come through each round.
#[derive(Debug, Clone, Default)]
pub(crate) struct BracketPicture {
    pub title: DrawnName,
    pub subtitle: Option<String>,
    /// Each has half the places of the one before.
    pub columns: Vec<Vec<BracketPlace>>,
}

/// One place in a bracket.
#[derive(Debug, Clone, Default)]
pub(crate) struct BracketPlace {
    /// `None` for a bye, or where nobody has come through yet.
    pub name: Option<DrawnName>,
    /// Whether nobody goes on from it. With no name, it is left empty.
    pub is_out: bool,
    /// Whether it is the reader's.
    pub is_own: bool,
}

impl BracketPicture {
    pub(super) fn draw(&self) -> Result<Canvas, DrawError> {
        let rows = self.columns.first().map_or(1, Vec::len).max(1) as f32;
        let (size, pitch) = if rows > 8.0 { (19.0, 32.0) } else { (24.0, 50.0) };
        let top = CONTENT_TOP + self.subtitle.as_ref().map_or(0.0, |_| SUBTITLE_HEIGHT);
        let mut canvas = Canvas::card(top + rows * pitch + MARGIN)?;
        draw_title(&mut canvas, &self.title);
        if let Some(subtitle) = &self.subtitle {
            NOTE.shrunk(subtitle, INNER_WIDTH).write(
                &mut canvas,
                subtitle,
                (MARGIN, CONTENT_TOP + 2.0),
            );
        }
        // A tall bracket has its winner between the finalists, which leaves more room for names.
        let across = self.columns.len().max(1) - usize::from(rows > 4.0 && self.columns.len() > 1);
        let stride = ((INNER_WIDTH + GUTTER) / across as f32).floor();
        for (round, places) in self.columns.iter().enumerate() {
            let left = MARGIN + round.min(across - 1) as f32 * stride;
            let share = rows * pitch / places.len() as f32;
            for (index, place) in places.iter().enumerate() {
                let middle = top + (index as f32 + 0.5) * share;
                let area = Area::new(left, middle - pitch * 0.42, stride - GUTTER, pitch * 0.84);
                if round == across {
                    canvas.block(Area::around(area.centre(), 2.0, share / 2.0 - area.height), RULE);
                } else if round > 0 {
                    join(&mut canvas, left, middle, share / 4.0);
                }
                place.draw(&mut canvas, area, size, places.len() == 1);
            }
        }
        Ok(canvas)
    }
}

impl BracketPlace {
    fn draw(&self, canvas: &mut Canvas, area: Area, size: f32, is_last: bool) {
        let (ground, font) = match self.name {
            None if self.is_out => return,
            Some(_) if is_last => (AMBER, Font::bold(size, PANEL)),
            Some(_) if !self.is_out => (RULE, Font::regular(size, INK)),
            _ => (PANEL, Font::regular(size, MUTED)),
        };
        canvas.block(area, ground);
        if self.is_own {
            canvas.frame(area, 0.0, GLASS);
        }
        if let Some(name) = &self.name {
            let name = font.elide(&name.text(), area.width - 10.0);
            font.write(canvas, &name, (area.left + 6.0, area.centre().1));
        }
    }
}

/// The lines to the place at `left` from the two that lie `apart` above and below its middle.
fn join(canvas: &mut Canvas, left: f32, middle: f32, apart: f32) {
    let (half, upright) = (GUTTER / 2.0, left - GUTTER / 2.0);
    canvas.block(Area::new(upright - 1.0, middle - apart - 1.0, 2.0, 2.0 * apart + 2.0), RULE);
    for (x, y) in
        [(upright - half, middle - apart), (upright - half, middle + apart), (upright, middle)]
    {
        canvas.block(Area::new(x, y - 1.0, half, 2.0), RULE);
    }
}
