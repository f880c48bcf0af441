//! A position: the piles, whose turn it is and what was just played.

use super::DrawError;
use super::canvas::Canvas;
use super::number::grouped;
use super::seat::{INDENT, INDENT_CENTRE, Players, Seat};
use super::table::Table;
use super::theme::{BODY, INNER_WIDTH, MARGIN, NOTE, RIGHT, TITLE, TITLE_Y};

/// The height of a line of text under the table.
pub(super) const LINE_HEIGHT: f32 = 40.0;
const MARKED_MOVES: usize = 2;

/// A move.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Take {
    /// Counted from 0.
    pub(crate) pile: usize,
    pub(crate) count: u64,
}

/// How a game stands. Seats are 0 and 1.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Status {
    Turn(usize),
    Won(usize),
    Drawn,
    Stopped,
}

/// A game at one moment.
#[derive(Debug, Clone)]
pub(crate) struct Board {
    pub(crate) names: [String; 2],
    /// The piles as they are now.
    pub(crate) piles: Vec<u64>,
    /// The latest moves with their seats, oldest first. Two at most are marked.
    pub(crate) last: Vec<(usize, Take)>,
    pub(crate) status: Status,
}

impl Board {
    pub(super) fn draw(&self) -> Result<Canvas, DrawError> {
        let players = Players::new(&self.names);
        let latest = &self.last[self.last.len().saturating_sub(MARKED_MOVES)..];
        let marked: Vec<_> = latest.iter().map(|&(seat, take)| (Seat::new(seat), take)).collect();
        let table = Table::new(&self.piles_before(&marked))?;
        let lines = marked.len() as f32 * LINE_HEIGHT;
        let mut canvas = Canvas::card(table.bottom() + lines + MARGIN + 4.0)?;
        let room = draw_scale_note(&mut canvas, &table);
        draw_status(&mut canvas, &players, self.status, room);
        table.draw_trays(&mut canvas);
        table.draw_piles(&mut canvas, &self.piles, &marked);
        for (line, &played) in marked.iter().enumerate() {
            draw_move(&mut canvas, &players, &table, played, line);
        }
        Ok(canvas)
    }

    fn piles_before(&self, moves: &[(Seat, Take)]) -> Vec<u64> {
        let mut piles = self.piles.clone();
        for (_, take) in moves {
            if let Some(size) = piles.get_mut(take.pile) {
                *size = size.saturating_add(take.count);
            }
        }
        piles
    }
}

/// Owns up to heaps that show fewer marbles than they hold. Returns the room left for the title.
pub(super) fn draw_scale_note(canvas: &mut Canvas, table: &Table) -> f32 {
    if table.is_exact() {
        return INNER_WIDTH;
    }
    NOTE.write_before(canvas, "not to scale", (RIGHT, TITLE_Y + 4.0)) - MARGIN - 16.0
}

pub(super) fn draw_status(canvas: &mut Canvas, players: &Players, status: Status, room: f32) {
    let (seat, words) = match status {
        Status::Turn(seat) => (Some(Seat::new(seat)), " to move"),
        Status::Won(seat) => (Some(Seat::new(seat)), " wins"),
        Status::Drawn => (None, "Game drawn"),
        Status::Stopped => (None, "Game stopped"),
    };
    let Some(seat) = seat else {
        TITLE.write(canvas, words, (MARGIN, TITLE_Y));
        return;
    };
    let font = if matches!(status, Status::Won(_)) { TITLE.coloured(seat.colour()) } else { TITLE };
    seat.emblem(canvas, (MARGIN + INDENT_CENTRE, TITLE_Y), 12.0);
    let title = players.phrase(seat, words, font, room - INDENT);
    font.write(canvas, &title, (MARGIN + INDENT, TITLE_Y));
}

/// Says what a move took, on a line under the table, beside the ghost that marks it there.
pub(super) fn draw_move(
    canvas: &mut Canvas,
    players: &Players,
    table: &Table,
    (seat, take): (Seat, Take),
    line: usize,
) {
    const NAME_ROOM: f32 = 150.0;
    let count = grouped(take.count);
    let words = if table.has_several_piles() {
        format!(" took {count} from pile {}", take.pile.saturating_add(1))
    } else {
        format!(" took {count}")
    };
    let room = INNER_WIDTH - INDENT;
    let font = BODY.shrunk(&words, room - NAME_ROOM);
    let y = table.bottom() + 34.0 + line as f32 * LINE_HEIGHT;
    seat.ghost(canvas, (MARGIN + INDENT_CENTRE, y), 11.0);
    font.write(canvas, &players.phrase(seat, &words, font, room), (MARGIN + INDENT, y));
}
