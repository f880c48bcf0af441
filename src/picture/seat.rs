//! How the two players are told apart: by shape as well as by colour.

use super::canvas::{Canvas, Spot};
use super::colour::{AMBER, Colour, INK, VIOLET};
use super::layout::{MARGIN, TITLE_Y};
use super::name::{DrawnName, NAME_SLOT};
use super::text::Font;

/// The space before a name, which holds its emblem.
pub(super) const INDENT: f32 = 40.0;
pub(super) const INDENT_CENTRE: f32 = 15.0;

/// One of the two players, as a shape and a colour.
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
    pub fn new(names: &[DrawnName; 2]) -> Self {
        Self(names.each_ref().map(DrawnName::text))
    }

    /// `label` with a seat's name in its [`NAME_SLOT`]. Only the name is cut to fit the room.
    pub fn fill_in(&self, seat: Seat, label: &str, font: Font, room: f32) -> String {
        let room = room - font.width(&label.replace(NAME_SLOT, ""));
        label.replace(NAME_SLOT, &font.elide(&self.0[seat as usize], room))
    }

    /// Titles a picture with both names and their emblems, within `room` of the margin.
    pub fn draw_title(&self, canvas: &mut Canvas, room: f32) {
        const GAP: f32 = 28.0;
        let font = Font::bold(30.0, INK);
        let shared = room - 2.0 * INDENT - GAP;
        let mut x = MARGIN;
        for (seat, rival) in Seat::BOTH.into_iter().zip(self.0.iter().rev()) {
            let name =
                self.fill_in(seat, NAME_SLOT, font, shared - font.width(rival).min(shared / 2.0));
            seat.emblem(canvas, (x + INDENT_CENTRE, TITLE_Y), 12.0);
            x = font.write(canvas, &name, (x + INDENT, TITLE_Y)) + GAP;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::text::BODY;
    use super::*;

    #[test]
    fn a_label_keeps_its_ending_whatever_the_name() {
        let names = ["W".repeat(40), "田中".into()];
        let players =
            Players::new(&names.map(|name| DrawnName { name, fallback: "Player 2".into() }));
        let label = format!("{NAME_SLOT} wins");
        assert!(players.fill_in(Seat::First, &label, BODY, 300.0).ends_with("W… wins"));
        assert_eq!(players.fill_in(Seat::Second, &label, BODY, 300.0), "Player 2 wins");
    }
}
