//! A first win over smart ROBO in a rule set, and which set to try next.
//!
//! Each server has its own firsts, since nothing from one shows in another.

use crate::domain::{Ending, Game, Mode, Recipe, Robo, RuleSet, Seat, place_to_beat};
use crate::host::context::Context;
use crate::id::GameId;
use crate::name::Name;
use crate::store::StoreError;
use crate::store::games::firsts;

/// What there is to celebrate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FirstWin {
    pub rules: Name,
    /// `None` once every built-in set is beaten.
    pub next: Option<Name>,
}

/// For a game as it is stored.
pub(super) fn of(cx: &Context<'_>, game: &Game) -> Result<Option<FirstWin>, StoreError> {
    let beat_smart_robo = game.ending() == Some(Ending::Won(Seat::Home))
        && game.robo().and_then(Robo::mode) == Some(Mode::Smart);
    match &game.setup().name {
        Some(rules)
            if beat_smart_robo && wins(cx, game, rules, &game.setup().recipe)? == [game.id()] =>
        {
            Ok(Some(FirstWin { rules: rules.clone(), next: next_rules(cx, game)? }))
        }
        _ => Ok(None),
    }
}

/// The first built-in set after this game's, going round, that its player had yet to beat.
///
/// Later games are left out, so that a button goes on dealing the set that it names.
pub(crate) fn next_rules(cx: &Context<'_>, game: &Game) -> Result<Option<Name>, StoreError> {
    let mut sets: Vec<(&String, &RuleSet)> = cx.settings.rule_sets.iter().collect();
    sets.sort_by_key(|(name, _)| place_to_beat(name));
    let own = game.setup().name.as_ref().map(Name::key);
    let at = sets.iter().position(|&(name, _)| Some(name) == own.as_ref());
    sets.rotate_left(at.map_or(0, |at| at + 1));
    for (name, set) in sets.into_iter().map(|(name, set)| (Name::new(name), set)) {
        if wins(cx, game, &name, &set.recipe)?.iter().all(|&won| won > game.id()) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// Those of the game's player, in its server.
fn wins(
    cx: &Context<'_>,
    game: &Game,
    name: &Name,
    recipe: &Recipe,
) -> Result<Vec<GameId>, StoreError> {
    let Some(person) = game.player(Seat::Home).id() else { return Ok(Vec::new()) };
    firsts::wins_over_smart_robo(cx.db, person, game.place().server, name, recipe)
}
