//! The rules of `docs/playing.md`, written a second time. It shares no logic with the host or the
//! solver: who wins comes from trying every move.

use std::cmp::Ordering;
use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::domain::tests::brute_force::BruteForce;
use crate::domain::tests::rules_of;
use crate::domain::{Ending, Game, Match, Mode, Move, Played, Player, Robo, Seat, Stage, Standing};
use crate::id::{GameId, UserId};
use crate::nim::Outcome;

pub(super) type Standings = HashMap<UserId, Standing>;

/// One season of one leaderboard.
#[derive(Default)]
pub(super) struct Season {
    pub standings: Standings,
    /// What each game has done to each standing that is still there.
    entries: Vec<Entry>,
}

struct Entry {
    game: GameId,
    person: UserId,
    result: Outcomes,
    is_rated: bool,
    points: f64,
}

/// What a finished game should do to a leaderboard.
pub(super) struct Verdict {
    /// For the home seat and the away seat.
    results: [Outcomes; 2],
    is_rated: bool,
}

/// Plays the moves again, and checks what is stored of the game against that. `None` if the game
/// should leave no mark. `earlier` are the games that have been judged.
pub(super) fn judge(
    game: &Game,
    moves: &[Played],
    earlier: &HashMap<GameId, Game>,
) -> Option<Verdict> {
    let mut rules = BruteForce::new(rules_of(game.setup()));
    let (mut piles, mut to_move) =
        (game.start().position().piles().to_vec(), game.first() as usize);
    // What best play would have brought the home seat, at the deal and after each move.
    let mut prospects = vec![for_home(rules.outcome(&piles), to_move)];
    for played in moves {
        let Move::Pile(take) = played.take else { panic!("{played:?} is of another game") };
        assert!(rules.moves(&piles).contains(&take), "{take:?} is not legal on {piles:?}");
        piles[take.pile] -= take.count;
        to_move = 1 - to_move;
        prospects.push(for_home(rules.outcome(&piles), to_move));
    }
    assert_eq!((game.state().position().piles(), game.move_count()), (&*piles, moves.len() as u64));

    let was_played_out = rules.moves(&piles).is_empty();
    let home = match game.ending().unwrap() {
        ending if was_played_out => {
            let home = *prospects.last().unwrap();
            let expected = match home {
                Outcome::Win => Ending::Won(Seat::Home),
                Outcome::Loss => Ending::Won(Seat::Away),
                Outcome::Draw => Ending::Drawn,
            };
            assert_eq!(ending, expected);
            home
        }
        Ending::Resigned(seat) | Ending::TimedOut(seat) => for_home(Outcome::Loss, seat as usize),
        Ending::Abandoned | Ending::CalledOff | Ending::Voided => return None,
        ending => panic!("{ending:?} with moves left on {piles:?}"),
    };
    let home = if game.in_match().is_some() && was_played_out {
        whole_match(game, home, earlier)?
    } else {
        home
    };
    if game.setup().practice.is_some() || (game.is_hinted() && home != Outcome::Loss) {
        return None;
    }
    let loser_had_a_win = prospects.contains(&home.flipped());
    let is_rated = match (game.robo().and_then(Robo::mode), home) {
        _ if game.in_match().is_some() => true,
        (Some(Mode::Smart), Outcome::Loss) => loser_had_a_win,
        (None, Outcome::Win | Outcome::Loss) => loser_had_a_win || !was_played_out,
        _ => true,
    };
    let results = match home {
        Outcome::Win => [Outcomes::WIN, Outcomes::LOSS],
        Outcome::Loss => [Outcomes::LOSS, Outcomes::WIN],
        Outcome::Draw => [Outcomes::DRAW; 2],
    };
    Some(Verdict { results, is_rated })
}

/// What a match comes to for the home seat, if this game was its second.
fn whole_match(game: &Game, home: Outcome, earlier: &HashMap<GameId, Game>) -> Option<Outcome> {
    let Match { stage: Stage::Second { first_game, .. }, thinking, .. } = game.in_match()? else {
        return None;
    };
    let lead =
        |winner| i32::from(winner == Some(Seat::Home)) - i32::from(winner == Some(Seat::Away));
    let games =
        lead(earlier[first_game].ending().unwrap().winner()) + lead(Seat::Home.holder(home));
    Some(match games.cmp(&0).then(thinking[1].cmp(&thinking[0])) {
        Ordering::Greater => Outcome::Win,
        Ordering::Less => Outcome::Loss,
        Ordering::Equal => Outcome::Draw,
    })
}

fn for_home(outcome: Outcome, seat: usize) -> Outcome {
    if seat == 0 { outcome } else { outcome.flipped() }
}

impl Season {
    pub fn apply(&mut self, game: &Game, verdict: &Verdict) {
        let robo = |rating| Glicko2Rating { rating, deviation: 50.0, volatility: 0.06 };
        let before = Seat::BOTH.map(|seat| match game.player(seat) {
            Player::Person(person) => self.standings.entry(person.id).or_default().strength,
            Player::Robo(Robo::Hidden(Mode::Smart)) => robo(2000.0),
            Player::Robo(Robo::Hidden(Mode::Stupid)) => robo(1400.0),
            other => panic!("{other:?} is in a ranked game"),
        });
        for (seat, person) in game.people() {
            let (person, result, is_rated) = (person.id, verdict.results[seat], verdict.is_rated);
            let standing = self.standings.get_mut(&person).unwrap();
            *tally(standing, result) += 1;
            if is_rated {
                let config = Glicko2Config::new();
                standing.strength =
                    glicko2(&before[seat], &before[seat.other()], &result, &config).0;
                standing.rated_games += 1;
            }
            let points = standing.strength.rating.round() - before[seat].rating.round();
            self.entries.push(Entry { game: game.id(), person, result, is_rated, points });
        }
    }

    pub fn remove(&mut self, person: UserId) {
        self.standings.remove(&person);
        self.entries.retain(|entry| entry.person != person);
    }

    /// Says whether the game was part of any standing.
    pub fn undo(&mut self, game: GameId) -> bool {
        let undone: Vec<Entry> = self.entries.extract_if(.., |entry| entry.game == game).collect();
        for entry in &undone {
            let standing = self.standings.get_mut(&entry.person).unwrap();
            *tally(standing, entry.result) -= 1;
            standing.rated_games -= u64::from(entry.is_rated);
            standing.strength.rating -= entry.points;
        }
        self.standings.retain(|&person, _| self.entries.iter().any(|entry| entry.person == person));
        !undone.is_empty()
    }
}

fn tally(standing: &mut Standing, result: Outcomes) -> &mut u64 {
    match result {
        Outcomes::WIN => &mut standing.record.wins,
        Outcomes::LOSS => &mut standing.record.losses,
        Outcomes::DRAW => &mut standing.record.draws,
    }
}
