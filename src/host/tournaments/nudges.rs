//! One ping for all of a tournament's players who are slow to move.

use std::time::Duration;

use super::outcome::TournamentNews;
use super::{find, schedule};
use crate::domain::{Clock, Game, Job, Reminder, Tournament, TournamentPost};
use crate::host::clocks;
use crate::host::context::{Context, Transaction};
use crate::store::tournaments::{self, events, pairings};
use crate::store::{StoreError, jobs};
use crate::time::Time;

const BETWEEN_NUDGES: Duration = Duration::from_secs(15);

/// The clock that runs out when the player to move is to be named.
pub(crate) fn clock(game: &Game) -> Option<Clock> {
    Some(Clock { allowance: game.conditions().turn? / 3, ..game.clock()? })
}

/// For a game whose [`clock`] has run out. Its job waits if the last nudge is too recent.
pub(crate) fn queue(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    let (tournament, _) = pairings::of_game(tx.db, game)?;
    let nudge = TournamentPost::Nudge(tournament.id);
    let last = match schedule::tries(tx, nudge)? {
        Some(1..) => tx.now,
        _ => events::posted(tx.db, tournament.id)?.nudged_at,
    };
    if last + BETWEEN_NUDGES > tx.now {
        let job = Job::Remind(game.id(), Reminder::First);
        return jobs::schedule(tx.db, job, game.place(), last + BETWEEN_NUDGES);
    }
    schedule::post(tx, &tournament, nudge, tx.now)
}

/// Those who have become slow since the `last` nudge, if there are any.
pub(super) fn news(
    cx: &Context<'_>,
    tournament: Tournament,
    last: Time,
) -> Result<Option<TournamentNews>, StoreError> {
    let mut slow = Vec::new();
    for pairing in tournaments::contest(cx.db, &tournament)?.open_pairings() {
        let Some(game) = find::game_of(cx, pairing)? else { continue };
        let Some(Clock { started_at, allowance }) = clock(&game) else { continue };
        let waited = clocks::uptime_since(cx, started_at)?;
        let had_waited = waited.saturating_sub(clocks::uptime_since(cx, last.max(started_at))?);
        if had_waited < allowance && allowance <= waited {
            slow.extend(game.player(game.turn()).person().map(|it| (it.clone(), pairing.message)));
        }
    }
    Ok((!slow.is_empty()).then_some(TournamentNews::Nudge(tournament, slow)))
}
