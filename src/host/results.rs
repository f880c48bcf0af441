//! What the end of a game does to records and leaderboards, in the transaction that ends it.

use super::tables::Table;
use crate::game::{Game, Robo, Seat, Weight};
use crate::rating::{Ladder, RatingChange, Scope, Season, Standing, robo_strength};
use crate::store::{Db, GameResult, StoreError};

/// Saves a game that has been paused, resumed or ended, with its results if it has any.
pub(crate) fn save(db: &mut Db<'_>, table: &mut Table, game: &mut Game) -> Result<(), StoreError> {
    db.save_status(game)?;
    table.remember(game);
    record(db, game)
}

/// Stores the results of a game that is over, and does nothing for one that is not.
pub(crate) fn record(db: &mut Db<'_>, game: &Game) -> Result<(), StoreError> {
    let Some(ending) = game.ending() else { return Ok(()) };
    let weight = Weight::of(game, ending);
    let mut results: Vec<GameResult> = (game.people())
        .map(|(seat, person)| GameResult {
            person: person.id,
            seat,
            score: ending.score(seat),
            weight,
            change: None,
            server_rating: None,
        })
        .collect();
    if weight.is_recorded() {
        rate_in_channel(db, game, &mut results)?;
        rate_in_server(db, game, &mut results)?;
    }
    results.iter().try_for_each(|result| db.insert_result(game, result))
}

fn rate_in_channel(
    db: &mut Db<'_>,
    game: &Game,
    results: &mut [GameResult],
) -> Result<(), StoreError> {
    let season = db.current_season(Ladder::of(game.place, Scope::Channel))?;
    let before = standings(db, season, results)?;
    let mut ranks_before = [None; 2];
    for seat in Seat::BOTH {
        ranks_before[seat] =
            before[seat].map(|standing| db.rank(season, standing.rating())).transpose()?;
    }
    let after = rate(db, season, game, results, before)?;
    for result in results {
        let rating = after[result.seat].rating();
        result.change = Some(RatingChange {
            before: before[result.seat].unwrap_or_default().rating(),
            after: rating,
            rank_before: ranks_before[result.seat],
            rank_after: db.rank(season, rating)?,
        });
    }
    Ok(())
}

fn rate_in_server(
    db: &mut Db<'_>,
    game: &Game,
    results: &mut [GameResult],
) -> Result<(), StoreError> {
    let season = db.current_season(Ladder::of(game.place, Scope::Server))?;
    let before = standings(db, season, results)?;
    let after = rate(db, season, game, results, before)?;
    for result in results {
        result.server_rating = Some((after[result.seat].rating(), season.number));
    }
    Ok(())
}

fn standings(
    db: &mut Db<'_>,
    season: Season,
    results: &[GameResult],
) -> Result<[Option<Standing>; 2], StoreError> {
    let mut standings = [None; 2];
    for result in results {
        standings[result.seat] = db.standing(season, result.person)?;
    }
    Ok(standings)
}

/// Rates each player against the other's strength from before the game, and stores that.
fn rate(
    db: &mut Db<'_>,
    season: Season,
    game: &Game,
    results: &[GameResult],
    before: [Option<Standing>; 2],
) -> Result<[Standing; 2], StoreError> {
    let entering = before.map(Option::unwrap_or_default);
    let mut after = entering;
    for &GameResult { person, seat, score, weight, .. } in results {
        let Some(score) = score else { continue };
        let opponent =
            game.robo().and_then(Robo::mode).map_or(entering[seat.other()].strength, robo_strength);
        after[seat] = entering[seat].after(score, weight, &opponent);
        db.replace_standing(season, person, before[seat], Some(after[seat]))?;
    }
    Ok(after)
}
