//! How the two players are told apart: by shape as well as by colour.

use super::canvas::{Canvas, Spot};
use super::name;
use super::text::Font;
use super::theme::{AMBER, Colour, INK, MARGIN, TITLE_Y, VIOLET};

/// The space before a name, which holds its emblem.
pub(super) const INDENT: f32 = 40.0;
pub(super) const INDENT_CENTRE: f32 = 15.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn new(index: usize) -> Self {
        Self::BOTH[index % 2]
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::First => AMBER,
            Self::Second => VIOLET,
        }
    }

    /// Fills this seat's shape: a disc or a diamond.
    pub fn shape(self, canvas: &mut Canvas, (x, y): Spot, radius: f32, colour: Colour) {
        match self {
            Self::First => canvas.disc((x, y), radius, colour),
            Self::Second => {
                // A diamond must reach further than a disc to look as large.
                let reach = radius * 1.25;
                let corners = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)];
                canvas.polygon(&corners, colour);
            }
        }
    }

    pub fn emblem(self, canvas: &mut Canvas, centre: Spot, radius: f32) {
        self.shape(canvas, centre, radius, self.colour());
    }

    /// The emblem in outline, which stands for a marble that this seat took.
    pub fn ghost(self, canvas: &mut Canvas, centre: Spot, radius: f32) {
        self.emblem(canvas, centre, radius);
        self.shape(canvas, centre, radius - (radius * 0.16).max(2.2), self.colour().wash());
    }
}

/// Both players' names, fit to be drawn.
pub(super) struct Players([String; 2]);

impl Players {
    pub fn new(names: &[String; 2]) -> Self {
        Self(std::array::from_fn(|seat| {
            name::legible(&names[seat]).unwrap_or_else(|| format!("Player {}", seat + 1))
        }))
    }

    /// A seat's name followed by `rest`. Only the name is cut to fit the room.
    pub fn phrase(&self, seat: Seat, rest: &str, font: Font, room: f32) -> String {
        font.elide(&self.0[seat as usize], room - font.width(rest)) + rest
    }

    /// Titles a picture with both names and their emblems, within `room` of the margin.
    pub fn draw_title(&self, canvas: &mut Canvas, room: f32) {
        const GAP: f32 = 28.0;
        let font = Font::bold(30.0, INK);
        let shared = room - 2.0 * INDENT - GAP;
        let mut x = MARGIN;
        for (seat, rival) in Seat::BOTH.into_iter().zip(self.0.iter().rev()) {
            let name = self.phrase(seat, "", font, shared - font.width(rival).min(shared / 2.0));
            seat.emblem(canvas, (x + INDENT_CENTRE, TITLE_Y), 12.0);
            x = font.write(canvas, &name, (x + INDENT, TITLE_Y)) + GAP;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::theme::BODY;
    use super::*;

    #[test]
    fn a_phrase_keeps_its_ending_whatever_the_name() {
        let players = Players::new(&["W".repeat(40), "田中".into()]);
        assert!(players.phrase(Seat::First, " wins", BODY, 300.0).ends_with("W… wins"));
        assert_eq!(players.phrase(Seat::Second, " wins", BODY, 300.0), "Player 2 wins");
    }
}
