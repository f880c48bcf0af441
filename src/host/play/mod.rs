//! Starting games, moving in them and putting them aside.

mod again;
mod board;
pub(super) mod in_play;
pub(super) mod meant;
mod moves;
pub(super) mod outcome;
pub(super) mod resign;
pub(super) mod saved;
pub(super) mod start;

pub(super) use self::moves::{is_a_move, move_from_memory};
use super::handler::{Handler, change, look};
use crate::command::{PlayButton, PlayCommand, Start};

pub(super) fn command(command: &PlayCommand) -> Handler<'_> {
    match command {
        PlayCommand::Start(asked) => change(|tx, actor| start::start(tx, actor, asked)),
        PlayCommand::Coach { opponent, options } => {
            change(|tx, actor| start::coach(tx, actor, opponent, options))
        }
        PlayCommand::Take(typed, stamp) => {
            change(|tx, actor| moves::typed(tx, actor, *typed, *stamp))
        }
        PlayCommand::Board => board::handler(true),
        PlayCommand::Resign => change(resign::typed),
        PlayCommand::Pause => change(saved::pause),
        PlayCommand::Games => look(|cx, actor| saved::list(cx, actor, 0)),
    }
}

pub(super) fn button(button: PlayButton) -> Handler<'static> {
    match button {
        PlayButton::Take(stamp, take) => {
            change(move |tx, actor| moves::pressed(tx, actor, stamp, take))
        }
        PlayButton::MoveForm(stamp) => look(move |cx, actor| moves::form(cx, actor, stamp)),
        PlayButton::LetRoboStart(stamp) => {
            change(move |tx, actor| moves::let_robo_start(tx, actor, stamp))
        }
        PlayButton::Undo(stamp) => change(move |tx, actor| moves::undo(tx, actor, stamp)),
        PlayButton::Resign(game) => change(move |tx, actor| resign::ask(tx, actor, game)),
        PlayButton::ShowBoard => board::handler(false),
        PlayButton::StartHouseGame => {
            change(|tx, actor| start::start(tx, actor, &Start::default()))
        }
        PlayButton::PlayAgain(game) => change(move |tx, actor| again::play_again(tx, actor, game)),
        PlayButton::PlayDeal(game) => change(move |tx, actor| again::play_deal(tx, actor, game)),
        PlayButton::PlayNextRules(game) => {
            change(move |tx, actor| again::play_next_rules(tx, actor, game))
        }
        PlayButton::Resume(game) => change(move |tx, actor| saved::resume(tx, actor, game)),
        PlayButton::Delete(game) => change(move |tx, actor| saved::ask_to_delete(tx, actor, game)),
        PlayButton::GamesPage(page) => look(move |cx, actor| saved::list(cx, actor, page)),
    }
}
