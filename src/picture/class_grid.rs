//! A class's results: a row for each pupil, and a column for each task.

use super::canvas::{Area, Canvas};
use super::colour::{ALARM, AMBER, Colour, GLASS, MUTED, PANEL};
use super::error::DrawError;
use super::layout::{CONTENT_TOP, INNER_WIDTH, MARGIN, RIGHT, TITLE_Y};
use super::name::DrawnName;
use super::text::{BODY, Font, NOTE, TITLE};

/// A larger class is drawn in thin rows, with no names.
pub(crate) const MOST_NAMED_ROWS: usize = 48;
const ROW_HEIGHT: f32 = 36.0;
/// The height of all the rows together, when they are thin.
const THIN_ROWS_HEIGHT: f32 = 800.0;
const ROWS_TOP: f32 = CONTENT_TOP + 34.0;
const LEAST_NAME_WIDTH: f32 = 170.0;
const WIDEST_COLUMN: f32 = 72.0;
const KEY_LINE_HEIGHT: f32 = 38.0;

/// Pupils by tasks.
#[derive(Debug, Clone, Default)]
pub(crate) struct ClassGrid {
    pub title: DrawnName,
    /// One for each row, or none for thin rows.
    pub names: Vec<DrawnName>,
    pub rows: Vec<Vec<Cell>>,
    pub key: Vec<(Cell, String)>,
}

/// How one pupil stands at one task.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cell {
    Blank,
    Pending,
    /// On this try.
    Solved(u64),
    Failed,
}

impl Cell {
    /// Each has a sign as well as a colour, for those who cannot tell the colours apart.
    fn look(self) -> (Colour, String) {
        match self {
            Self::Blank => (PANEL, String::new()),
            Self::Pending => (MUTED, "?".into()),
            Self::Solved(tries) => (if tries == 1 { GLASS } else { AMBER }, tries.to_string()),
            Self::Failed => (ALARM, "×".into()),
        }
    }

    fn draw(self, canvas: &mut Canvas, area: Area, has_sign: bool) {
        let (colour, sign) = self.look();
        canvas.block(area, colour);
        if has_sign {
            let font = Font::bold(22.0, PANEL).shrunk(&sign, area.width - 2.0);
            font.write_centred(canvas, &sign, area.centre());
        }
    }
}

impl ClassGrid {
    pub(super) fn draw(&self) -> Result<Canvas, DrawError> {
        let tasks = self.rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
        let has_names = !self.names.is_empty();
        let (width, height, gap) = if has_names {
            let width = ((INNER_WIDTH - LEAST_NAME_WIDTH) / tasks as f32).min(WIDEST_COLUMN);
            (width.floor(), ROW_HEIGHT, 3.0)
        } else {
            (INNER_WIDTH / tasks as f32, THIN_ROWS_HEIGHT / self.rows.len().max(1) as f32, 0.0)
        };
        let left = |task: usize| RIGHT - (tasks - task) as f32 * width + 3.0;
        let top = |row: usize| ROWS_TOP + row as f32 * height;
        let key_top = top(self.rows.len()) + 14.0;
        let key_lines = self.key.len().div_ceil(2) as f32;
        let mut canvas = Canvas::card(key_top + key_lines * KEY_LINE_HEIGHT + 20.0)?;

        TITLE.write(&mut canvas, &TITLE.elide(&self.title.text(), INNER_WIDTH), (MARGIN, TITLE_Y));
        let numbers = NOTE.shrunk(&tasks.to_string(), width - 5.0);
        for task in 0..tasks {
            let centre = (left(task) + (width - 3.0) / 2.0, ROWS_TOP - 18.0);
            numbers.write_centred(&mut canvas, &(task + 1).to_string(), centre);
        }
        for (row, name) in self.names.iter().enumerate() {
            let name = BODY.elide(&name.text(), left(0) - MARGIN - 12.0);
            let end = (left(0) - 12.0, top(row) + (height - gap) / 2.0);
            BODY.write_before(&mut canvas, &name, end);
        }
        for (row, cells) in self.rows.iter().enumerate() {
            for (task, cell) in cells.iter().enumerate() {
                let area = Area::new(left(task), top(row), width - 3.0, height - gap);
                cell.draw(&mut canvas, area, has_names);
            }
        }
        self.draw_key(&mut canvas, key_top, has_names);
        Ok(canvas)
    }

    fn draw_key(&self, canvas: &mut Canvas, top: f32, has_signs: bool) {
        for (index, (cell, label)) in self.key.iter().enumerate() {
            let x = MARGIN + (index % 2) as f32 * INNER_WIDTH / 2.0;
            let y = top + ((index / 2) as f32 + 0.5) * KEY_LINE_HEIGHT;
            cell.draw(canvas, Area::new(x, y - 14.0, 28.0, 28.0), has_signs);
            NOTE.shrunk(label, INNER_WIDTH / 2.0 - 50.0).write(canvas, label, (x + 40.0, y));
        }
    }
}
