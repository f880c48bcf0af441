//! A review's chart of several piles: a row of bars for each, above a row of their nim-sums.

use super::canvas::{Area, Canvas};
use super::colour::{Colour, GLASS, INK, MUTED, RULE};
use super::layout::MARGIN;
use super::text::{Font, NOTE};

/// The height of a line of numbers.
const LINE: f32 = 26.0;
const NIM_SUMS_HEIGHT: f32 = 40.0;
const WIDEST_BAR: f32 = 26.0;
/// A wider number would not show which bar it belongs to.
const WIDEST_NUMBER: f32 = 56.0;

/// Each pile through a game.
#[derive(Debug, Clone)]
pub(crate) struct PileRows {
    pub heading: String,
    pub piles: Vec<Row>,
    pub nim_sums: Option<Row>,
}

/// A value at the start, then one for every move.
#[derive(Debug, Clone)]
pub(crate) struct Row {
    pub label: String,
    pub values: Vec<u64>,
}

/// One of the moves that are drawn.
pub(super) struct Column {
    pub index: usize,
    pub x: f32,
    /// For the pile that it changed.
    pub colour: Colour,
}

impl PileRows {
    pub(super) fn widest_label(&self) -> String {
        let labels = self.piles.iter().chain(&self.nim_sums).map(|row| &row.label);
        labels.max_by(|a, b| NOTE.width(a).total_cmp(&NOTE.width(b))).cloned().unwrap_or_default()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area, columns: &[Column]) {
        let for_piles = area.height - self.nim_sums.as_ref().map_or(0.0, |_| NIM_SUMS_HEIGHT);
        let height = for_piles / self.piles.len().max(1) as f32;
        let most = self.piles.iter().flat_map(|row| &row.values).max().copied().unwrap_or(0);
        for (number, row) in self.piles.iter().enumerate() {
            let band = Area { top: area.top + number as f32 * height, height, ..area };
            row.draw_bars(canvas, band, most, columns);
        }
        if let Some(row) = &self.nim_sums {
            row.draw_sums(canvas, area, columns);
        }
    }
}

impl Row {
    fn at<'a>(&self, columns: &'a [Column]) -> impl Iterator<Item = (&'a Column, u64)> {
        columns.iter().filter_map(|column| Some((column, *self.values.get(column.index)?)))
    }

    /// Along the foot of `area`. Zero stands out, since it is what a winner leaves.
    fn draw_sums(&self, canvas: &mut Canvas, area: Area, columns: &[Column]) {
        let y = area.bottom() - NIM_SUMS_HEIGHT / 2.0 + 4.0;
        NOTE.coloured(GLASS).write(canvas, &self.label, (MARGIN + 14.0, y));
        let largest = self.values.iter().max().copied().unwrap_or(0);
        let room = NOTE.width(&largest.to_string()).min(WIDEST_NUMBER);
        // Where some must be left out, an odd stride shows both players' moves, and not only zeros.
        let stride = (room * columns.len() as f32 / area.width).ceil() as usize | 1;
        let mut numbers = Numbers::default();
        for (column, sum) in self.at(columns).step_by(stride) {
            let font = if sum == 0 { Font::bold(20.0, GLASS) } else { Font::regular(20.0, INK) };
            numbers.write(canvas, font, sum, (column.x, y));
        }
    }

    /// A bar stands out, with its size above it if there is room, where the pile has changed.
    fn draw_bars(&self, canvas: &mut Canvas, band: Area, most: u64, columns: &[Column]) {
        let has_numbers = band.height >= 1.5 * LINE;
        let tallest = band.height - if has_numbers { LINE } else { 3.0 };
        let width = (0.75 * band.width / columns.len() as f32).min(WIDEST_BAR);
        let font = Font::regular(NOTE.size.min(0.9 * band.height), MUTED);
        font.write(canvas, &self.label, (MARGIN + 14.0, band.bottom() - font.size / 2.0));
        let (mut numbers, mut before) = (Numbers::default(), None);
        for (column, size) in self.at(columns) {
            let has_changed = before.replace(size) != Some(size);
            let height = (tallest * size as f32 / most.max(1) as f32).max(2.0);
            let bar = Area::new(column.x - width / 2.0, band.bottom() - height, width, height);
            canvas.block(bar, if has_changed { column.colour } else { RULE });
            if has_changed && has_numbers {
                let font = Font::regular(20.0, column.colour);
                numbers.write(canvas, font, size, (column.x, bar.top - LINE / 2.0));
            }
        }
    }
}

/// Writes numbers from left to right, less any that would run into the one before.
#[derive(Default)]
struct Numbers {
    right: f32,
}

impl Numbers {
    fn write(&mut self, canvas: &mut Canvas, font: Font, number: u64, (x, y): (f32, f32)) {
        let text = number.to_string();
        let width = font.width(&text);
        if width <= WIDEST_NUMBER && x - width / 2.0 > self.right {
            font.write_centred(canvas, &text, (x, y));
            self.right = x + width / 2.0 + 2.0;
        }
    }
}
