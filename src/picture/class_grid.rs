//! A class's results: a row for each pupil, and a column for each task.

use super::canvas::{Area, Canvas};
use super::captions::draw_title;
use super::colour::{ALARM, AMBER, Colour, GLASS, INK, MUTED, PANEL};
use super::error::DrawError;
use super::layout::{CONTENT_TOP, INNER_WIDTH, MARGIN, RIGHT};
use super::name::DrawnName;
use super::text::{Font, NOTE};

/// A larger class is drawn in thin rows, with no names.
pub(crate) const MOST_NAMED_ROWS: usize = 40;
const NAME: Font = NOTE.coloured(INK);
const ROW_HEIGHT: f32 = 28.0;
/// The height of all the rows together, when they are thin.
const THIN_ROWS_HEIGHT: f32 = 800.0;
const ROWS_TOP: f32 = CONTENT_TOP + 34.0;
const WIDEST_NAME: f32 = 300.0;
const NARROWEST_COLUMN: f32 = 24.0;
/// Between cells, and four times that after a name.
const GAP: f32 = 3.0;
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
    /// The signs are for those who cannot tell the colours apart.
    fn look(self) -> (Colour, String) {
        match self {
            Self::Blank => (PANEL, String::new()),
            Self::Pending => (MUTED, "?".into()),
            Self::Solved(1) => (GLASS, String::new()),
            Self::Solved(tries) => (AMBER, tries.to_string()),
            Self::Failed => (ALARM, "×".into()),
        }
    }

    fn draw(self, canvas: &mut Canvas, area: Area, has_sign: bool) {
        let (colour, sign) = self.look();
        canvas.block(area, colour);
        if has_sign {
            let font = Font::bold(18.0, PANEL).shrunk(&sign, area.width - 2.0);
            font.write_centred(canvas, &sign, area.centre());
        }
    }
}

impl ClassGrid {
    pub(super) fn draw(&self) -> Result<Canvas, DrawError> {
        let tasks = self.rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
        let names: Vec<String> = self.names.iter().map(DrawnName::text).collect();
        let has_names = !names.is_empty();
        let (width, height, gap) = if has_names {
            let widest = names.iter().map(|name| NAME.width(name)).fold(0.0, f32::max);
            let width = (INNER_WIDTH - widest.min(WIDEST_NAME) - 4.0 * GAP) / tasks as f32;
            (width.floor().max(NARROWEST_COLUMN), ROW_HEIGHT, GAP)
        } else {
            (INNER_WIDTH / tasks as f32, THIN_ROWS_HEIGHT / self.rows.len().max(1) as f32, 0.0)
        };
        let left = |task: usize| RIGHT - (tasks - task) as f32 * width + GAP;
        let top = |row: usize| ROWS_TOP + row as f32 * height;
        let key_top = top(self.rows.len()) + 14.0;
        let key_lines = self.key.len().div_ceil(2) as f32;
        let mut canvas = Canvas::card(key_top + key_lines * KEY_LINE_HEIGHT + 20.0)?;

        draw_title(&mut canvas, &self.title);
        let numbers = NOTE.shrunk(&tasks.to_string(), width - 5.0);
        for task in 0..tasks {
            let centre = (left(task) + (width - GAP) / 2.0, ROWS_TOP - 18.0);
            numbers.write_centred(&mut canvas, &(task + 1).to_string(), centre);
        }
        for (row, name) in names.iter().enumerate() {
            let name = NAME.elide(name, left(0) - MARGIN - 4.0 * GAP);
            let end = (left(0) - 4.0 * GAP, top(row) + (height - gap) / 2.0);
            NAME.write_before(&mut canvas, &name, end);
        }
        for (row, cells) in self.rows.iter().enumerate() {
            for (task, cell) in cells.iter().enumerate() {
                let area = Area::new(left(task), top(row), width - GAP, height - gap);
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
