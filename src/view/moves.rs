//! The buttons and menus for a move.
//!
//! They follow from the rules and the position alone, so they never hint at the best move.

use super::reply::{BUTTONS_PER_ROW, Control, Form, MENU_ENTRIES, Message, ROWS, Row};
use super::{Style, words};
use crate::command::{Button, Stamp};
use crate::game::Game;
use crate::name::clipped;
use crate::nim::Move;

/// The board's last row is kept for its other buttons.
const MOVE_ROWS: usize = ROWS - 1;
/// More buttons than this, with the pile in their labels, would not fit across a phone.
const BUTTONS_PER_PILE: usize = 3;
const PLACEHOLDER_CHARS: usize = 100;

/// The rows of moves, and [Other…] if they cannot hold every one.
pub(crate) fn controls(game: &Game) -> (Vec<Row>, Option<Control>) {
    let rows = if game.position.piles().len() == 1 { one_pile(game) } else { several_piles(game) };
    let offered: usize = rows.iter().map(|row| row.controls().len()).sum();
    let is_partial = (offered as u64) < game.setup.rules.move_count(&game.position);
    (rows, is_partial.then(|| Control::new("Other…", Button::Other(Stamp::of(game)))))
}

/// The smallest takes from one pile.
fn takes_from(game: &Game, pile: usize, most: usize) -> Vec<Control> {
    let control = |count: u64| {
        let take = Move { pile, count };
        let label = format!("Take {}", words::amount(take, &game.position));
        Control::new(label, Button::Take(Stamp::of(game), take)).primary()
    };
    let size = game.position.piles()[pile];
    (0..most as u64)
        .map_while(|index| game.setup.rules.takes.choice(size, index))
        .map(control)
        .collect()
}

/// As many rows of buttons as leave room for the remaining takes in menus.
fn one_pile(game: &Game) -> Vec<Row> {
    const FEWEST_BUTTON_ROWS: usize = 2;
    let room = |button_rows: usize| {
        button_rows * BUTTONS_PER_ROW + (MOVE_ROWS - button_rows) * MENU_ENTRIES
    };
    let mut buttons = takes_from(game, 0, room(FEWEST_BUTTON_ROWS));
    let fitting =
        (FEWEST_BUTTON_ROWS..=MOVE_ROWS).rfind(|&button_rows| room(button_rows) >= buttons.len());
    let rest = buttons
        .split_off(buttons.len().min(fitting.unwrap_or(FEWEST_BUTTON_ROWS) * BUTTONS_PER_ROW));
    let menu = |entries: &[Control]| {
        let (first, last) = (&entries[0].label, &entries[entries.len() - 1].label);
        let placeholder = match entries {
            [_] => first.clone(),
            _ => format!("{first} to {}", last.trim_start_matches("Take ")),
        };
        Row::Menu { placeholder, entries: entries.to_vec() }
    };
    Row::filled_with(buttons).into_iter().chain(rest.chunks(MENU_ENTRIES).map(menu)).collect()
}

/// A row for each pile that allows a move, or for each few piles when there are many.
fn several_piles(game: &Game) -> Vec<Row> {
    let (sizes, takes) = (game.position.piles(), game.setup.rules.takes);
    let open: Vec<usize> =
        (0..sizes.len()).filter(|&pile| takes.choices(sizes[pile]) > 0).collect();
    let row = |piles: &[usize]| {
        let share = MENU_ENTRIES / piles.len();
        let entries: Vec<Control> =
            piles.iter().flat_map(|&pile| takes_from(game, pile, share)).collect();
        let placeholder = match *piles {
            [_] if entries.len() <= BUTTONS_PER_PILE => return Row::Buttons(entries),
            [pile] => format!("Take from pile {} ({} left)", pile + 1, sizes[pile]),
            _ => format!("Take from pile {}", words::or_list(piles.iter().map(|pile| pile + 1))),
        };
        Row::Menu { placeholder, entries }
    };
    open.chunks(open.len().div_ceil(MOVE_ROWS).max(1)).map(row).collect()
}

pub(crate) fn form(style: Style, stamp: Stamp, game: &Game) -> Form {
    let piles = game.position.piles().len();
    let allowed = words::allowed(game.setup.rules.takes, &game.position);
    let example = style.code(if piles == 1 { "/nim take 5" } else { "/nim take 5 pile:2" });
    Form {
        button: Button::Other(stamp),
        count_hint: clipped(&allowed, PLACEHOLDER_CHARS),
        pile_hint: (piles > 1).then(|| format!("1 to {piles}")),
        instead: Message::private(format!("You may {allowed}. Type your move, as in {example}.")),
    }
}
