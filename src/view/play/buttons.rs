//! A board's buttons, apart from its moves.

use crate::command::{Button, Stamp};
use crate::game::{Game, Kind};
use crate::language::say;
use crate::view::reply::Control;
use crate::view::style::Style;

pub(super) fn during_play(style: Style, game: &Game) -> Vec<Control> {
    let hint = || Control::new(say!(style, "button-hint"), Button::Hint(game.id));
    let mut buttons = match game.kind() {
        Kind::Duel => Vec::new(),
        Kind::Solo | Kind::Crowd => vec![hint()],
        Kind::Coached => vec![undo(style, game), hint()],
    };
    buttons.push(Control::new(say!(style, "button-resign"), Button::Resign(game.id)).danger());
    buttons.extend(play_this_deal(style, game));
    buttons
}

pub(super) fn after_the_end(style: Style, game: &Game) -> Vec<Control> {
    let again = match game.kind() {
        Kind::Duel => Control::new(say!(style, "button-rematch"), Button::Rematch(game.id))
            .enabled_if(game.people().count() == 2),
        _ => Control::new(say!(style, "button-play-again"), Button::PlayAgain(game.id)).primary(),
    };
    [again, Control::new(say!(style, "button-review"), Button::Review(game.id))]
        .into_iter()
        .chain(play_this_deal(style, game))
        .chain(game.can_undo().then(|| undo(style, game)))
        .collect()
}

fn undo(style: Style, game: &Game) -> Control {
    Control::new(say!(style, "button-undo"), Button::Undo(Stamp::of(game)))
        .enabled_if(game.can_undo())
}

fn play_this_deal(style: Style, game: &Game) -> Option<Control> {
    (!game.is_ranked() && !game.private)
        .then(|| Control::new(say!(style, "button-play-this-deal"), Button::PlayDeal(game.id)))
}
