//! Beginning a game that is modelled on an earlier one, for whoever asks.

use super::outcome::PlayRefusal;
use super::start;
use crate::domain::{First, Player, Purpose, Robo, RuleOptions, Seat, Setup};
use crate::host::context::{Actor, Transaction};
use crate::host::duels::challenges;
use crate::host::games::{find, first_win};
use crate::host::handler::Decision;
use crate::host::rules::lookup;
use crate::host::stop::refuse;
use crate::id::GameId;

/// Against the same kind of opponent, on a new deal.
pub(super) fn play_again(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let game = find::visible(tx, actor, id)?.ok_or(PlayRefusal::GameIsGone)?;
    let (setup, mode) = (lookup::setup_again(tx, &game), game.robo().and_then(Robo::chosen));
    match (game.purpose(), game.player(Seat::Away)) {
        (Purpose::RankedSolo | Purpose::PracticeSolo, _) => {
            start::solo(tx, actor, setup, mode, game.is_private())
        }
        (Purpose::Crowd, _) => start::crowd(tx, actor, setup, mode),
        (Purpose::Duel | Purpose::Match, _) => challenges::rematch(tx, actor, id, None),
        (Purpose::Coached, Player::Guest(opponent)) => {
            start::coached(tx, actor, setup, opponent.clone())
        }
        (Purpose::Coached | Purpose::Task | Purpose::Tournament, _) => {
            refuse(PlayRefusal::GameIsGone)
        }
    }
}

/// The very same start, as practice.
pub(super) fn play_deal(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let game = find::visible(tx, actor, id)?.filter(|game| !game.is_ranked());
    let game = game.ok_or(PlayRefusal::GameIsGone)?;
    let first = if game.first() == Seat::Home { First::Me } else { First::Opponent };
    let setup = Setup::at(game.start(), first);
    start::solo(tx, actor, setup, game.robo().and_then(Robo::chosen), false)
}

/// Against the same kind of ROBO, under the rule set that the game's last board offered.
pub(super) fn play_next_rules(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let game = find::visible(tx, actor, id)?.ok_or(PlayRefusal::GameIsGone)?;
    let name = first_win::next_rules(tx, &game)?.ok_or(PlayRefusal::GameIsGone)?;
    let rules = lookup::built_in(tx, &name)?;
    let setup = Setup::new(rules.name, &rules.set, &RuleOptions::default())?;
    start::solo(tx, actor, setup, game.robo().and_then(Robo::chosen), game.is_private())
}
