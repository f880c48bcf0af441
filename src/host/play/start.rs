//! Beginning a game that needs nobody else's consent.

use super::outcome::PlayRefusal;
use super::saved;
use crate::command::Start;
use crate::domain::{First, Mode, Player, Practice, Purpose, Robo, RuleOptions, Setup, Terms};
use crate::host::advice::guard;
use crate::host::context::{Actor, Transaction};
use crate::host::games::board::Board;
use crate::host::games::{deal, terms};
use crate::host::handler::Decision;
use crate::host::refusal::Refusal;
use crate::host::rules::lookup;
use crate::host::stop::{Stop, refuse};
use crate::name::Name;
use crate::nim::Sizes;
use crate::store::games;

pub(super) fn start(tx: &mut Transaction<'_>, actor: &Actor, start: &Start) -> Decision {
    let setup = lookup::playable_setup(tx, actor, &start.options)?;
    match *start {
        Start { crowd: true, private: true, .. } => refuse(PlayRefusal::PrivateCrowd),
        Start { crowd: true, robo, .. } => crowd(tx, actor, setup, robo),
        Start { robo, private, .. } => solo(tx, actor, setup, robo, private),
    }
}

pub(super) fn coach(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    opponent: &Name,
    options: &RuleOptions,
) -> Decision {
    if opponent.poses_as_the_bot() {
        return refuse(PlayRefusal::MisleadingName(opponent.clone()));
    }
    if opponent.key() == actor.person.name.key() {
        return refuse(PlayRefusal::OpponentHasYourName);
    }
    let first = options.first.or(Some(First::Me));
    let setup = lookup::playable_setup(tx, actor, &RuleOptions { first, ..options.clone() })?;
    setup.recipe.rules().ok_or(Refusal::RulesAreDrawn)?;
    setup.recipe.sizes().and_then(Sizes::exact).ok_or(Refusal::NeedsExactSizes)?;
    coached(tx, actor, setup, opponent.clone())
}

/// Against ROBO in this `mode`, or else the hidden ROBO.
pub(crate) fn solo(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    mut setup: Setup,
    mode: Option<Mode>,
    is_private: bool,
) -> Decision {
    if mode.is_some() {
        setup.demote(Practice::ChosenRobo);
    }
    let players =
        [Player::Person(actor.person.clone()), Player::Robo(Robo::new(mode, &mut tx.chance))];
    let terms = terms::agree(tx, actor, Purpose::RankedSolo, setup, players)?;
    let purpose = terms.setup.practice.map_or(Purpose::RankedSolo, |_| Purpose::PracticeSolo);
    Ok(begin(tx, actor, Terms { purpose, is_private, ..terms })?.into())
}

pub(super) fn crowd(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    mut setup: Setup,
    mode: Option<Mode>,
) -> Decision {
    tx.require_company(actor)?;
    if games::crowds(tx.db, tx.place.channel)?.is_some() {
        return refuse(PlayRefusal::CrowdGameRunning);
    }
    setup.practice = Some(Practice::Crowd);
    let players =
        [Player::Crowd(actor.person.clone()), Player::Robo(Robo::new(mode, &mut tx.chance))];
    let terms = terms::agree(tx, actor, Purpose::Crowd, setup, players)?;
    Ok(begin(tx, actor, terms)?.into())
}

pub(super) fn coached(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    mut setup: Setup,
    opponent: Name,
) -> Decision {
    guard::require_the_solver(tx, actor, setup.recipe.rules())?;
    setup.practice = Some(Practice::Coached);
    let players = [Player::Person(actor.person.clone()), Player::Guest(opponent)];
    let terms = terms::agree(tx, actor, Purpose::Coached, setup, players)?;
    Ok(begin(tx, actor, Terms { is_private: true, ..terms })?.into())
}

/// Deals, unless that would pause one game too many.
pub(crate) fn begin(tx: &mut Transaction<'_>, actor: &Actor, terms: Terms) -> Result<Board, Stop> {
    let board = deal::deal(tx, terms)?;
    if !board.paused.is_empty() {
        saved::check_limit(tx, actor)?;
    }
    Ok(board)
}
