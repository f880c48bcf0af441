//! The buttons, menus and form for a move.
//!
//! They follow from the rules and the position alone, so they never hint at the best move.

use crate::command::{PlayButton, Stamp};
use crate::domain;
use crate::language::say;
use crate::name::clipped;
use crate::nim::{Move, Position, Rules};
use crate::view::reply::{
    BUTTONS_PER_ROW, Control, ControlRow, Field, Form, MENU_ENTRIES, Message, ROWS,
};
use crate::view::style::Style;
use crate::view::variant::subtraction::{moves, takes};

/// The board's last row is kept for its other buttons.
const MOVE_ROWS: usize = ROWS - 1;
/// More buttons than this, with the pile in their labels, would not fit across a phone.
const BUTTONS_PER_PILE: usize = 3;
const HINT_CHARS: usize = 100;

/// The rows of moves, and [Other…] if they cannot hold every one.
pub(crate) fn for_moves(
    style: Style,
    rules: Rules,
    position: &Position,
    stamp: Stamp,
) -> (Vec<ControlRow>, Option<Control>) {
    let turn = Turn { style, rules, sizes: position.piles(), stamp };
    let rows = if turn.sizes.len() == 1 { turn.one_pile() } else { turn.several_piles() };
    let offered: usize = rows.iter().map(|row| row.controls().len()).sum();
    let is_partial = (offered as u64) < rules.move_count(position);
    (rows, is_partial.then(|| Control::new(say!(style, "button-other"), PlayButton::Other(stamp))))
}

/// What [Other…] opens.
pub(crate) fn form(style: Style, rules: Rules, position: &Position, stamp: Stamp) -> Form {
    let (piles, amount) = (position.piles().len(), takes::allowed(style, rules, position));
    let legal = rules.moves(position).next().unwrap_or(Move { pile: 0, count: 1 });
    let example = moves::command(style, legal, position);
    Form {
        button: PlayButton::Other(stamp).into(),
        title: say!(style, "form-title"),
        count: Field {
            label: say!(style, "form-count"),
            hint: clipped(&say!(style, "take-prompt", amount), HINT_CHARS),
        },
        pile: (piles > 1).then(|| Field {
            label: say!(style, "form-pile"),
            hint: say!(style, "range", least = 1, most = piles),
        }),
        instead: Message::private(say!(style, "form-instead", amount, example)),
    }
}

/// All that one turn's controls are made from.
struct Turn<'a> {
    style: Style<'a>,
    rules: Rules,
    sizes: &'a [u64],
    stamp: Stamp,
}

impl Turn<'_> {
    /// As many rows of buttons as leave room for the remaining takes in menus.
    fn one_pile(&self) -> Vec<ControlRow> {
        const FEWEST_BUTTON_ROWS: usize = 2;
        let room = |button_rows: usize| {
            button_rows * BUTTONS_PER_ROW + (MOVE_ROWS - button_rows) * MENU_ENTRIES
        };
        let takes: Vec<Move> = self.smallest_takes(0, room(FEWEST_BUTTON_ROWS)).collect();
        let button_rows = (FEWEST_BUTTON_ROWS..=MOVE_ROWS)
            .rfind(|&button_rows| room(button_rows) >= takes.len())
            .unwrap_or(FEWEST_BUTTON_ROWS);
        let (as_buttons, in_menus) = takes.split_at(takes.len().min(button_rows * BUTTONS_PER_ROW));
        let menu = |takes: &[Move]| {
            let placeholder = match takes {
                [least, .., most] => {
                    say!(self.style, "menu-take-range", least = least.count, most = most.count)
                }
                _ => self.label(takes[0]),
            };
            ControlRow::Menu {
                placeholder,
                entries: takes.iter().map(|&take| self.control(take)).collect(),
            }
        };
        let mut rows = ControlRow::filled_with(as_buttons.iter().map(|&take| self.control(take)));
        rows.extend(in_menus.chunks(MENU_ENTRIES).map(menu));
        rows
    }

    /// A row for each pile that allows a move, or for each few piles when there are many.
    fn several_piles(&self) -> Vec<ControlRow> {
        let Self { style, rules, sizes, .. } = *self;
        let open: Vec<usize> =
            (0..sizes.len()).filter(|&pile| rules.takes.choices(sizes[pile]) > 0).collect();
        let row = |piles: &[usize]| {
            let share = MENU_ENTRIES / piles.len();
            let takes = piles.iter().flat_map(|&pile| self.smallest_takes(pile, share));
            let entries: Vec<Control> = takes.map(|take| self.control(take)).collect();
            let placeholder = match *piles {
                [_] if entries.len() <= BUTTONS_PER_PILE => return ControlRow::Buttons(entries),
                [pile] => say!(style, "menu-take-from-pile", pile = pile + 1, size = sizes[pile]),
                _ => {
                    let piles = style.language.or_list(piles.iter().map(|pile| pile + 1));
                    say!(style, "menu-take-from-piles", piles)
                }
            };
            ControlRow::Menu { placeholder, entries }
        };
        open.chunks(open.len().div_ceil(MOVE_ROWS).max(1)).map(row).collect()
    }

    fn smallest_takes(&self, pile: usize, most: usize) -> impl Iterator<Item = Move> {
        let counts = (0..most as u64)
            .map_while(move |index| self.rules.takes.choice(self.sizes[pile], index));
        counts.map(move |count| Move { pile, count })
    }

    fn control(&self, take: Move) -> Control {
        Control::new(self.label(take), PlayButton::Take(self.stamp, domain::Move::FromPile(take)))
            .primary()
    }

    fn label(&self, Move { pile, count }: Move) -> String {
        match self.sizes {
            [_] => say!(self.style, "button-take", count),
            _ => say!(self.style, "button-take-from-pile", count, pile = pile + 1),
        }
    }
}
