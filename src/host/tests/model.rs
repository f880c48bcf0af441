//! The rules of `docs/ranked.md`, written a second time. It shares no logic with the host or the
//! solver: who wins comes from trying every move.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::domain::tests::brute_force::BruteForce;
use crate::domain::tests::rules_of;
use crate::domain::{Ending, Game, Mode, Move, Played, Player, Robo, Seat, Standing};
use crate::id::UserId;
use crate::nim::Outcome;

/// One season of one leaderboard.
pub(super) type Standings = HashMap<UserId, Standing>;

/// What a finished game should do to a leaderboard.
pub(super) struct Verdict {
    /// For the home seat and the away seat.
    results: [Outcomes; 2],
    is_rated: bool,
}

/// Plays the moves again, and checks what is stored of the game against that. `None` if the game
/// should leave no mark.
pub(super) fn judge(game: &Game, moves: &[Played]) -> Option<Verdict> {
    let mut rules = BruteForce::new(rules_of(game.setup()));
    let (mut piles, mut to_move) =
        (game.start().position().piles().to_vec(), game.first() as usize);
    // What best play would have brought the home seat, at the deal and after each move.
    let mut prospects = vec![for_home(rules.outcome(&piles), to_move)];
    for &Played { take: Move::FromPile(take), .. } in moves {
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
        Ending::Abandoned | Ending::Voided => return None,
        ending => panic!("{ending:?} with moves left on {piles:?}"),
    };
    if game.setup().practice.is_some() || (game.is_hinted() && home != Outcome::Loss) {
        return None;
    }
    let loser_had_a_win = prospects.contains(&home.flipped());
    let is_rated = match (game.robo().and_then(Robo::mode), home) {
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

fn for_home(outcome: Outcome, seat: usize) -> Outcome {
    if seat == 0 { outcome } else { outcome.flipped() }
}

pub(super) fn apply(standings: &mut Standings, game: &Game, verdict: &Verdict) {
    let robo = |rating| Glicko2Rating { rating, deviation: 50.0, volatility: 0.06 };
    let before = Seat::BOTH.map(|seat| match game.player(seat) {
        Player::Person(person) => standings.entry(person.id).or_default().strength,
        Player::Robo(Robo::Hidden(Mode::Smart)) => robo(2000.0),
        Player::Robo(Robo::Hidden(Mode::Stupid)) => robo(1400.0),
        other => panic!("{other:?} is in a ranked game"),
    });
    for (seat, person) in game.people() {
        let (standing, result) = (standings.get_mut(&person.id).unwrap(), verdict.results[seat]);
        match result {
            Outcomes::WIN => standing.record.wins += 1,
            Outcomes::LOSS => standing.record.losses += 1,
            Outcomes::DRAW => standing.record.draws += 1,
        }
        if verdict.is_rated {
            let config = Glicko2Config::new();
            standing.strength = glicko2(&before[seat], &before[seat.other()], &result, &config).0;
            standing.rated_games += 1;
        }
    }
}
