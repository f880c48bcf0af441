//! The words above and below the trays, in a board and in a replay.

use super::canvas::Canvas;
use super::layout::{INNER_WIDTH, MARGIN, RIGHT, TITLE_Y};
use super::name::NAME_SLOT;
use super::seat::{INDENT, INDENT_CENTRE, Players, Seat};
use super::step::Step;
use super::text::{BODY, NOTE, TITLE};
use super::trays::Trays;

/// The height of a line of text under the trays.
pub(super) const LINE_HEIGHT: f32 = 40.0;

/// How a game stands. A label about a seat, 0 or 1, has a [`NAME_SLOT`] for its player.
#[derive(Debug, Clone)]
pub(crate) enum Headline {
    ToMove(usize, String),
    Winner(usize, String),
    NoWinner(String),
}

/// Writes `note` if the heaps show fewer marbles than they hold. Returns the title's room.
pub(super) fn draw_scale_note(canvas: &mut Canvas, trays: &Trays, note: &str) -> f32 {
    if trays.is_exact() {
        return INNER_WIDTH;
    }
    NOTE.write_before(canvas, note, (RIGHT, TITLE_Y + 4.0)) - MARGIN - 16.0
}

pub(super) fn draw_headline(
    canvas: &mut Canvas,
    players: &Players,
    headline: &Headline,
    room: f32,
) {
    let (seat, label, font) = match *headline {
        Headline::ToMove(seat, ref label) => (Seat::new(seat), label, TITLE),
        Headline::Winner(seat, ref label) => {
            (Seat::new(seat), label, TITLE.coloured(Seat::new(seat).colour()))
        }
        Headline::NoWinner(ref label) => {
            TITLE.write(canvas, label, (MARGIN, TITLE_Y));
            return;
        }
    };
    seat.emblem(canvas, (MARGIN + INDENT_CENTRE, TITLE_Y), 12.0);
    let title = players.fill_in(seat, label, font, room - INDENT);
    font.write(canvas, &title, (MARGIN + INDENT, TITLE_Y));
}

/// Writes a move's label on a line under the trays, beside the ghost that marks the move there.
pub(super) fn draw_move(
    canvas: &mut Canvas,
    players: &Players,
    trays: &Trays,
    step: &Step,
    line: usize,
) {
    const NAME_ROOM: f32 = 150.0;
    let (seat, room) = (Seat::new(step.seat), INNER_WIDTH - INDENT);
    let font = BODY.shrunk(&step.label.replace(NAME_SLOT, ""), room - NAME_ROOM);
    let y = trays.bottom() + 34.0 + line as f32 * LINE_HEIGHT;
    seat.ghost(canvas, (MARGIN + INDENT_CENTRE, y), 11.0);
    font.write(canvas, &players.fill_in(seat, &step.label, font, room), (MARGIN + INDENT, y));
}
