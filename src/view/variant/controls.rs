//! The buttons, menus and form for a move.
//!
//! They follow from the rules and the position alone, so they never hint at the best move.

use crate::command::{PlayButton, Stamp};
use crate::domain::variant::Rows;
use crate::domain::{Move, State};
use crate::language::say;
use crate::name::clipped;
use crate::nim::{self, Rules};
use crate::view::reply::{
    BUTTONS_PER_ROW, Control, ControlRow, Field, Form, MENU_ENTRIES, Message, ROWS,
};
use crate::view::style::Style;
use crate::view::variant::{gaps, moves, takes};

/// The board's last row is kept for its other buttons.
const MOVE_ROWS: usize = ROWS - 1;
/// More buttons than this, with the pile in their labels, would not fit across a phone.
const BUTTONS_PER_PILE: usize = 3;
const HINT_CHARS: usize = 100;

/// The rows of moves, and [Other…] if they cannot hold every one.
pub(crate) fn for_moves(
    style: Style,
    state: &State,
    stamp: Stamp,
) -> (Vec<ControlRow>, Option<Control>) {
    let (rules, position) = (state.pile_rules(), state.position());
    let turn = Turn { style, state, rules, sizes: position.piles(), stamp };
    let mut rows = match state {
        State::Kayles(rows) => return (turn.picked_from(rows), None),
        _ if turn.sizes.len() == 1 => turn.one_pile(),
        _ => turn.several_piles(),
    };
    let offered: usize = rows.iter().map(|row| row.controls().len()).sum();
    let is_partial = (offered as u64) < rules.move_count(position);
    if let State::Wythoff(game) = state {
        rows.extend(turn.both_piles(game.piles()));
    }
    (
        rows,
        is_partial.then(|| Control::new(say!(style, "button-other"), PlayButton::MoveForm(stamp))),
    )
}

/// What [Other…] opens.
pub(crate) fn form(style: Style, state: &State, stamp: Stamp) -> Form {
    let (piles, amount) = (state.position().piles().len(), takes::allowed(style, state));
    Form {
        button: PlayButton::MoveForm(stamp).into(),
        title: say!(style, "form-title"),
        count: Field {
            label: say!(style, "form-count"),
            hint: clipped(&say!(style, "take-prompt", amount), HINT_CHARS),
        },
        pile: (piles > 1).then(|| Field {
            label: say!(style, "form-pile"),
            hint: match state {
                State::Wythoff(_) => say!(style, "form-pile-or-both"),
                _ => say!(style, "range", least = 1, most = piles),
            },
        }),
        instead: Message::private(say!(
            style,
            "form-instead",
            amount,
            example = moves::example(style, state)
        )),
    }
}

/// All that one turn's controls are made from.
struct Turn<'a> {
    style: Style<'a>,
    state: &'a State,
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
                    say!(self.style, "menu-take-range", least = least.count(), most = most.count())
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

    fn both_piles(&self, [one, other]: [u64; 2]) -> Option<ControlRow> {
        let counts = (1..=one.min(other)).take(MENU_ENTRIES);
        let entries = counts.map(|count| self.control(Move::Both(count))).collect();
        row_of(entries, BUTTONS_PER_PILE - 1, say!(self.style, "menu-take-from-both"))
    }

    /// A menu for one marble and another for two. Each entry shows the marbles that it takes.
    fn picked_from(&self, rows: &Rows) -> Vec<ControlRow> {
        let menus =
            [(1, say!(self.style, "menu-take-one")), (2, say!(self.style, "menu-take-neighbours"))];
        let row = |(count, placeholder): (u64, String)| {
            let entries = gaps::choices(rows, count).into_iter().map(|(take, drawing)| Control {
                detail: Some(drawing),
                ..self.control(take.into())
            });
            row_of(entries.collect(), 1, placeholder)
        };
        menus.into_iter().filter_map(row).collect()
    }

    fn smallest_takes(&self, pile: usize, most: usize) -> impl Iterator<Item = Move> {
        let counts = self.rules.takes.counts(self.sizes[pile]).take(most);
        counts.map(move |count| nim::Move { pile, count }.into())
    }

    fn control(&self, take: Move) -> Control {
        Control::new(self.label(take), PlayButton::Take(self.stamp, take)).primary()
    }

    fn label(&self, take: Move) -> String {
        say!(
            self.style,
            "button-take",
            take = moves::notation(self.style, take, self.state.position())
        )
    }
}

/// Buttons if they are few enough, and otherwise a menu.
fn row_of(entries: Vec<Control>, most_buttons: usize, placeholder: String) -> Option<ControlRow> {
    match entries.len() {
        0 => None,
        few if few <= most_buttons => Some(ControlRow::Buttons(entries)),
        _ => Some(ControlRow::Menu { placeholder, entries }),
    }
}
