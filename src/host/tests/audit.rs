//! Works the leaderboards out afresh from the stored games, using none of the host's rules.

use std::collections::{BTreeMap, HashMap};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};

use super::{Club, person};
use crate::game::{Ending, Game, Kind, Mode, Played, Robo, Seat};
use crate::host;
use crate::id::{ChannelId, GameId, Place, ServerId, UserId};
use crate::nim::{Outcome, Solver};
use crate::rating::{Ladder, Scope, Season, Standing, robo_strength};

const RESULTS: &str = "SELECT game, person, server FROM results ORDER BY ended_at";

type Board = HashMap<UserId, Standing>;

/// Follows a club in which nobody is forgotten.
#[derive(Default)]
pub(super) struct Audit {
    finished: HashMap<GameId, Game>,
    /// Each ladder's seasons, oldest first.
    boards: BTreeMap<(ServerId, Option<ChannelId>), Vec<Board>>,
}

impl Audit {
    /// Counts the games that have ended since the last check, and compares the stored boards.
    pub async fn check(&mut self, club: &Club) {
        self.count_new_endings(club).await;
        self.compare_boards(club).await;
    }

    /// Follows what a moderator has just done, if that is what `outcome` is.
    pub async fn note(&mut self, club: &Club, place: Place, outcome: &host::Outcome) {
        let host::Outcome::Confirmed(deed) = outcome else { return };
        self.count_new_endings(club).await;
        match &**deed {
            host::Outcome::SeasonClosed { scope, .. } => {
                self.seasons(place, *scope).push(Board::new());
            }
            host::Outcome::Removed { player, scope, .. } => {
                let board = self.seasons(place, *scope).last_mut().unwrap();
                board.remove(&person(player.as_typed()).id).unwrap();
            }
            _ => {}
        }
    }

    fn seasons(&mut self, place: Place, scope: Scope) -> &mut Vec<Board> {
        let channel = (scope == Scope::Channel).then_some(place.parent);
        self.boards.entry((place.server, channel)).or_insert_with(|| vec![Board::new()])
    }

    pub fn closed_seasons(&self) -> usize {
        self.boards.values().map(|seasons| seasons.len() - 1).sum()
    }

    async fn count_new_endings(&mut self, club: &Club) {
        let ended = club.numbers("SELECT id FROM games WHERE ending IS NOT NULL").await;
        // Only a coached game can be reopened.
        self.finished
            .retain(|id, game| game.kind() != Kind::Coached || ended.contains(&vec![id.0]));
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
            self.count(&game, &club.read(move |db| db.latest_moves(&stored, u64::MAX)).await);
            self.finished.insert(game.id, game);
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

    pub fn rated_games(&self) -> u64 {
        self.boards
            .values()
            .flatten()
            .flat_map(HashMap::values)
            .map(|standing| standing.rated_games)
            .sum()
    }

    fn count(&mut self, game: &Game, moves: &[Played]) {
        let held_win = replay(game, moves);
        let (ending, robo) = (game.ending().unwrap(), game.robo().and_then(Robo::mode));
        let Some(winner) = ending.winner().filter(|_| game.is_ranked()) else { return };
        if game.hinted && winner == Seat::Home {
            return;
        }
        let may_be_spared = match robo {
            Some(mode) => mode == Mode::Smart && winner == Seat::Away,
            None => ending == Ending::Won(winner),
        };
        let is_rated = !may_be_spared || held_win[winner.other()];
        for scope in [Scope::Channel, Scope::Server] {
            let board = self.seasons(game.place, scope).last_mut().unwrap();
            let strengths = Seat::BOTH.map(|seat| match game.players[seat].id() {
                Some(person) => board.entry(person).or_default().strength,
                None => robo_strength(robo.unwrap()),
            });
            for (seat, person) in game.people() {
                let (standing, won) = (board.get_mut(&person.id).unwrap(), seat == winner);
                standing.record.wins += u64::from(won);
                standing.record.losses += u64::from(!won);
                if is_rated {
                    let (own, other) = (&strengths[seat], &strengths[seat.other()]);
                    let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
                    standing.strength = glicko2(own, other, &outcome, &Glicko2Config::new()).0;
                    standing.rated_games += 1;
                }
            }
        }
    }

    async fn compare_boards(&self, club: &Club) {
        let rows = self.boards.values().flatten().map(HashMap::len).sum::<usize>() as u64;
        assert_eq!(club.numbers("SELECT COUNT(*) FROM standings").await, [[rows]]);
        for (&(server, channel), seasons) in &self.boards {
            for (number, expected) in (1..).zip(seasons) {
                let season = Season { ladder: Ladder { server, channel }, number };
                assert_eq!(&ranked_board(club, season).await, expected);
            }
        }
    }
}

/// A stored board, once its count of players and every rank have been checked against its rows.
pub(super) async fn ranked_board(club: &Club, season: Season) -> HashMap<UserId, Standing> {
    club.read(move |db| {
        let entries = db.entries(season, 0, 1000)?;
        assert_eq!(db.count_players(season)?, entries.len() as u64);
        for entry in &entries {
            let rating = entry.standing.rating();
            let above = entries.iter().filter(|other| other.standing.rating() > rating).count();
            assert_eq!([entry.rank, db.rank(season, rating)?], [above as u64 + 1; 2]);
        }
        Ok(entries.into_iter().map(|entry| (entry.person.id, entry.standing)).collect())
    })
    .await
}

/// Checks that the moves lead to the stored position, and says who ever held a win on the way.
fn replay(game: &Game, moves: &[Played]) -> [bool; 2] {
    let solver = Solver::new(game.setup.rules, &game.start).unwrap();
    let mut positions = vec![game.start.clone()];
    for played in moves {
        positions.push(game.setup.rules.play(positions.last().unwrap(), played.take).unwrap());
    }
    assert_eq!((positions.last(), moves.len() as u64), (Some(&game.position), game.move_count));
    Seat::BOTH.map(|seat| {
        (0..).zip(&positions).any(|(moves, position)| {
            let is_to_move = game.first.after(moves) == seat;
            solver.outcome(position) == if is_to_move { Outcome::Win } else { Outcome::Loss }
        })
    })
}

/// The rows of [`RESULTS`] that a finished game should have.
fn result_rows(game: &Game) -> impl Iterator<Item = Vec<u64>> {
    game.people().map(|(_, person)| vec![game.id.0, person.id.0, game.place.server.0])
}
