//! The words above and below a scene, and the verdict under advice.

use super::canvas::Canvas;
use super::colour::{GLASS, INK};
use super::layout::{INNER_WIDTH, MARGIN, RIGHT, TITLE_Y};
use super::name::{DrawnName, NAME_SLOT};
use super::scene::Scene;
use super::seat::{INDENT, INDENT_CENTRE, Players, Seat};
use super::step::Step;
use super::text::{BODY, Font, NOTE, TITLE};

/// The height of a line of text under the scene.
pub(super) const LINE_HEIGHT: f32 = 40.0;
/// The room that a verdict takes at the foot of a picture.
pub(super) const VERDICT_HEIGHT: f32 = 72.0;

/// How a game stands. A label about a seat, 0 or 1, has a [`NAME_SLOT`] for its player.
#[derive(Debug, Clone)]
pub(crate) enum Headline {
    ToMove(usize, String),
    Winner(usize, String),
    NoWinner(String),
}

/// Writes `note` if the heaps show fewer marbles than they hold. Returns the title's room.
pub(super) fn draw_scale_note(canvas: &mut Canvas, scene: &dyn Scene, note: &str) -> f32 {
    if scene.is_exact() {
        return INNER_WIDTH;
    }
    NOTE.write_before(canvas, note, (RIGHT, TITLE_Y + 4.0)) - MARGIN - 16.0
}

/// For a title that somebody has typed, which is cut to fit.
pub(super) fn draw_title(canvas: &mut Canvas, title: &DrawnName) {
    TITLE.write(canvas, &TITLE.elide(&title.text(), INNER_WIDTH), (MARGIN, TITLE_Y));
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

/// Writes a move's label on a line under the scene, beside the ghost that marks the move there.
pub(super) fn draw_move(
    canvas: &mut Canvas,
    players: &Players,
    scene: &dyn Scene,
    step: &Step,
    line: usize,
) {
    const NAME_ROOM: f32 = 150.0;
    let (seat, room) = (Seat::new(step.seat), INNER_WIDTH - INDENT);
    let font = BODY.shrunk(&step.label.replace(NAME_SLOT, ""), room - NAME_ROOM);
    let y = scene.bottom() + 34.0 + line as f32 * LINE_HEIGHT;
    seat.ghost(canvas, (MARGIN + INDENT_CENTRE, y), 11.0);
    font.write(canvas, &players.fill_in(seat, &step.label, font, room), (MARGIN + INDENT, y));
}

/// Writes the conclusion of some advice, in the room that begins at `top`.
pub(super) fn draw_verdict(canvas: &mut Canvas, verdict: &str, has_move: bool, top: f32) {
    let font = Font::bold(30.0, if has_move { GLASS } else { INK });
    font.shrunk(verdict, INNER_WIDTH).write(canvas, verdict, (MARGIN, top + 30.0));
}
