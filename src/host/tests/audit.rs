//! Works the leaderboards out afresh from the stored games, by the model's rules.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Club;
use super::model::{self, Standings};
use crate::domain::{Game, Leaderboard, Played, Purpose, Scope, Season, Standing};
use crate::host::{AdminOutcome, CommandOutcome};
use crate::id::{ChannelId, GameId, Place, ServerId, UserId};
use crate::store::games::moves;
use crate::store::records::standings;

const RESULTS: &str = "SELECT game, person, server FROM results ORDER BY number";

/// Follows a club in which nobody is forgotten.
#[derive(Default)]
pub(super) struct Audit {
    finished: HashMap<GameId, Game>,
    /// Each leaderboard's seasons, oldest first.
    leaderboards: BTreeMap<(ServerId, Option<ChannelId>), Vec<model::Season>>,
    banned: HashSet<(ServerId, UserId)>,
    pub bans: usize,
}

impl Audit {
    /// Counts the games that have ended since the last check, and compares the stored leaderboards.
    pub async fn check(&mut self, club: &Club) {
        self.count_new_endings(club).await;
        self.compare(club).await;
    }

    /// Follows what a moderator has just done, if that is what `outcome` is.
    pub async fn note(&mut self, club: &Club, place: Place, outcome: &CommandOutcome) {
        let outcome = if let CommandOutcome::Confirmed(done) = outcome { done } else { outcome };
        let CommandOutcome::Admin(done) = outcome else { return };
        self.count_new_endings(club).await;
        match done {
            AdminOutcome::SeasonClosed { scope, .. } => {
                self.seasons(place, *scope).push(model::Season::default());
            }
            AdminOutcome::Removed { player, scope, .. } => {
                self.season(place, *scope).remove(player.id);
            }
            AdminOutcome::ResultVoided { game, on, .. } => {
                let mut scopes = vec![Scope::Channel, Scope::Server];
                scopes.retain(|&scope| self.season(game.place(), scope).undo(game.id()));
                assert_eq!(&scopes, on);
                self.finished.insert(game.id(), Game::clone(game));
            }
            AdminOutcome::Banned { player, .. } => {
                self.bans += usize::from(self.banned.insert((place.server, player.id)));
                let here = self.leaderboards.iter_mut().filter(|(key, _)| key.0 == place.server);
                here.for_each(|(_, seasons)| seasons.last_mut().unwrap().remove(player.id));
            }
            AdminOutcome::Unbanned { player, .. } => {
                assert!(self.banned.remove(&(place.server, player.id)));
            }
            _ => {}
        }
    }

    fn seasons(&mut self, place: Place, scope: Scope) -> &mut Vec<model::Season> {
        let channel = (scope == Scope::Channel).then_some(place.parent);
        let first = || vec![model::Season::default()];
        self.leaderboards.entry((place.server, channel)).or_insert_with(first)
    }

    fn season(&mut self, place: Place, scope: Scope) -> &mut model::Season {
        self.seasons(place, scope).last_mut().unwrap()
    }

    pub fn games_where(&self, holds: impl Fn(&Game) -> bool) -> usize {
        self.finished.values().filter(|game| holds(game)).count()
    }

    pub fn closed_seasons(&self) -> usize {
        self.leaderboards.values().map(|seasons| seasons.len() - 1).sum()
    }

    async fn count_new_endings(&mut self, club: &Club) {
        let ended = club.numbers("SELECT id FROM games WHERE ending IS NOT NULL").await;
        // Only a coached game can be reopened.
        self.finished
            .retain(|id, game| game.purpose() != Purpose::Coached || ended.contains(&vec![id.0]));
        let mut fresh = Vec::new();
        for row in ended {
            if !self.finished.contains_key(&GameId(row[0])) {
                fresh.push(club.game(GameId(row[0])).await);
            }
        }
        let mut results = club.numbers(RESULTS).await;
        while let Some(next) = fresh.iter().position(|game| self.comes_next(game, &results)) {
            let game = fresh.swap_remove(next);
            let stored = game.clone();
            self.count(&game, &club.read(move |db| moves::all(db, &stored)).await);
            self.finished.insert(game.id(), game);
        }
        assert!(fresh.is_empty(), "no result, or none in any order: {fresh:?}");

        let mut expected: Vec<Vec<u64>> = self.finished.values().flat_map(result_rows).collect();
        expected.sort();
        results.sort();
        assert_eq!(results, expected, "each player of each finished game has one result");
    }

    /// Ratings depend on order, so a game waits until its players' earlier ones are counted.
    fn comes_next(&self, game: &Game, results: &[Vec<u64>]) -> bool {
        result_rows(game).all(|own| {
            let mut waiting =
                results.iter().filter(|row| !self.finished.contains_key(&GameId(row[0])));
            waiting.find(|row| row[1..] == own[1..]) == Some(&own)
        })
    }

    pub async fn check_that_no_ending_changed(&self, club: &Club) {
        for (&id, game) in &self.finished {
            assert_eq!(&club.game(id).await, game);
        }
    }

    pub fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.leaderboards.values().flatten().flat_map(|season| season.standings.values())
    }

    fn count(&mut self, game: &Game, moves: &[Played]) {
        let Some(verdict) = model::judge(game, moves, &self.finished) else { return };
        for scope in [Scope::Channel, Scope::Server] {
            self.season(game.place(), scope).apply(game, &verdict);
        }
    }

    async fn compare(&self, club: &Club) {
        let rows = self.standings().count() as u64;
        assert_eq!(club.numbers("SELECT COUNT(*) FROM standings").await, [[rows]]);
        for (&(server, channel), seasons) in &self.leaderboards {
            for (number, expected) in (1..).zip(seasons) {
                let season = Season { leaderboard: Leaderboard { server, channel }, number };
                assert_eq!(checked_standings(club, season).await, expected.standings);
            }
        }
        let in_ranked_games =
            "SELECT server, person FROM seats JOIN games ON id = game WHERE practice IS NULL";
        for row in club.numbers(in_ranked_games).await {
            assert!(
                !self.banned.contains(&(ServerId(row[0]), UserId(row[1]))),
                "{row:?} is banned"
            );
        }
    }
}

/// A stored leaderboard, once its count of players and every rank have been checked against its rows.
pub(super) async fn checked_standings(club: &Club, season: Season) -> Standings {
    club.read(move |db| {
        let entries = standings::entries(db, season, 0, 1000)?;
        assert_eq!(standings::count_players(db, season)?, entries.len() as u64);
        for entry in &entries {
            let rating = entry.standing.rating();
            let above = entries.iter().filter(|other| other.standing.rating() > rating).count();
            assert_eq!([entry.rank, standings::rank(db, season, rating)?], [above as u64 + 1; 2]);
        }
        Ok(entries.into_iter().map(|entry| (entry.person.id, entry.standing)).collect())
    })
    .await
}

/// The rows of [`RESULTS`] that a finished game should have.
fn result_rows(game: &Game) -> impl Iterator<Item = Vec<u64>> {
    game.people().map(|(_, person)| vec![game.id().0, person.id.0, game.place().server.0])
}
