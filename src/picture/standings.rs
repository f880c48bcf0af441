//! An arena's standings: a bar for each of the leaders.

use super::canvas::{Area, Canvas};
use super::captions::draw_title;
use super::colour::{AMBER, GLASS, PANEL};
use super::error::DrawError;
use super::layout::{CONTENT_TOP, INNER_WIDTH, MARGIN, RIGHT};
use super::name::DrawnName;
use super::text::{BODY, NOTE};

pub(crate) const MOST_STANDINGS: usize = 16;
const ROW_HEIGHT: f32 = 48.0;
const NAMES_LEFT: f32 = MARGIN + 52.0;
const LABEL_WIDTH: f32 = 150.0;

/// The leaders, best first.
#[derive(Debug, Clone, Default)]
pub(crate) struct StandingsPicture {
    pub title: DrawnName,
    pub rows: Vec<StandingsRow>,
}

/// One player's line.
#[derive(Debug, Clone, Default)]
pub(crate) struct StandingsRow {
    pub name: DrawnName,
    pub points: u64,
    /// The same, in words.
    pub label: String,
    /// Whether it is the reader's.
    pub is_own: bool,
}

impl StandingsPicture {
    pub(super) fn draw(&self) -> Result<Canvas, DrawError> {
        let mut canvas = Canvas::card(CONTENT_TOP + self.rows.len() as f32 * ROW_HEIGHT + MARGIN)?;
        draw_title(&mut canvas, &self.title);
        let most = self.rows.iter().map(|row| row.points).max().unwrap_or(0).max(1);
        for (index, row) in self.rows.iter().enumerate() {
            let top = CONTENT_TOP + index as f32 * ROW_HEIGHT;
            let area = Area::new(MARGIN, top, INNER_WIDTH, ROW_HEIGHT - 6.0);
            let (middle, width) = (area.centre().1, INNER_WIDTH * row.points as f32 / most as f32);
            let colour = if index == 0 { AMBER } else { GLASS };
            canvas.block(area, PANEL);
            canvas.block(Area { width, ..area }, PANEL.towards(colour, 1.0 / 3.0));
            if row.is_own {
                canvas.frame(area, 0.0, GLASS);
            }
            NOTE.write_before(&mut canvas, &(index + 1).to_string(), (NAMES_LEFT - 14.0, middle));
            let name = BODY.elide(&row.name.text(), RIGHT - LABEL_WIDTH - 24.0 - NAMES_LEFT);
            BODY.write(&mut canvas, &name, (NAMES_LEFT, middle));
            BODY.shrunk(&row.label, LABEL_WIDTH).write_before(
                &mut canvas,
                &row.label,
                (RIGHT - 12.0, middle),
            );
        }
        Ok(canvas)
    }
}
