//! What the end of a game does to records and leaderboards.

use crate::domain::{
    Ending, Game, GameResult, Leaderboard, RatingChange, Robo, Scope, Season, Standing, Weight,
    robo_strength,
};
use crate::store::records::{results, standings};
use crate::store::{Reader, StoreError, Writer};

/// Stores each person's result, and puts it on both leaderboards if it counts.
pub(crate) fn record(db: &Writer<'_>, game: &Game, ending: Ending) -> Result<(), StoreError> {
    let mut all = GameResult::all(game, ending);
    if !all.iter().any(|result| result.weight.is_recorded()) {
        return all.iter().try_for_each(|result| results::insert(db, game, result, None));
    }
    rate_in_channel(db, game, &mut all)?;
    let season = standings::current_season(db, Leaderboard::of(game.place(), Scope::Server))?;
    let before = standings_before(db, season, &all)?;
    let after = rate(db, season, game, &all, before)?;
    all.iter().try_for_each(|result| {
        let standings = [before[result.seat].unwrap_or_default(), after[result.seat]];
        results::insert(db, game, result, Some((standings.map(|it| it.rating()), season)))
    })
}

fn rate_in_channel(db: &Writer<'_>, game: &Game, all: &mut [GameResult]) -> Result<(), StoreError> {
    let season = standings::current_season(db, Leaderboard::of(game.place(), Scope::Channel))?;
    let rank = |standing: Standing| standings::rank(db, season, standing.rating());
    let before = standings_before(db, season, all)?;
    let ranks_before = [before[0].map(rank).transpose()?, before[1].map(rank).transpose()?];
    let after = rate(db, season, game, all, before)?;
    for GameResult { seat, change, .. } in all {
        *change = Some(RatingChange {
            before: before[*seat].unwrap_or_default().rating(),
            after: after[*seat].rating(),
            rank_before: ranks_before[*seat],
            rank_after: rank(after[*seat])?,
        });
    }
    Ok(())
}

/// By seat.
fn standings_before(
    db: &Reader<'_>,
    season: Season,
    all: &[GameResult],
) -> Result<[Option<Standing>; 2], StoreError> {
    let mut before = [None; 2];
    for result in all {
        before[result.seat] = standings::find(db, season, result.person)?;
    }
    Ok(before)
}

/// Rates each player against the other's strength from before the game, and stores that.
fn rate(
    db: &Writer<'_>,
    season: Season,
    game: &Game,
    all: &[GameResult],
    before: [Option<Standing>; 2],
) -> Result<[Standing; 2], StoreError> {
    let entering = before.map(Option::unwrap_or_default);
    let mut after = entering;
    for &GameResult { person, seat, score, weight, .. } in all {
        let Some(score) = score else { continue };
        let opponent =
            game.robo().and_then(Robo::mode).map_or(entering[seat.other()].strength, robo_strength);
        after[seat] = entering[seat].after(score, weight == Weight::Rated, &opponent);
        standings::replace(db, season, person, before[seat], Some(after[seat]))?;
    }
    Ok(after)
}
