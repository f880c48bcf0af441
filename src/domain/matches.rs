//! A match: two games, of which each player starts one, with thinking time to settle a level score.

use std::cmp::Ordering;
use std::time::Duration;

use rand::Rng;

use super::ending::{Ending, Score};
use super::player::Seat;
use super::setup::Setup;
use super::variant::State;
use crate::id::GameId;
use crate::nim::{Outcome, Unplayable};
use crate::time::Time;

/// A player may have looked away while their challenge waited, so their first move counts no more.
const LONGEST_FIRST_MOVE: Duration = Duration::from_secs(15);
/// Each player's time for the whole of a tournament's match.
pub(crate) const TURNS_FOR_A_MATCH: u32 = 3;
/// How many deals the two are chosen from.
const DEALS_DRAWN: usize = 32;
/// Deals whose marbles differ by no more than this percentage are about equally long.
const ALIKE_WITHIN: u128 = 12;

/// What one game of a match knows of the whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub stage: Stage,
    /// Over both games. `None` for somebody who has yet to move.
    pub thinking: [Option<Duration>; 2],
    /// When the present position was first shown. Nobody thinks about one that has not been.
    pub shown_at: Option<Time>,
}

/// Which of the two games it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    First { next_deal: State },
    Second { first_game: GameId, first_winner: Option<Seat> },
}

/// How a match ended. Each seat is the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatchEnding {
    OnGames(Seat),
    OnTime(Seat),
    ByForfeit(Seat),
    /// Level in time too, as where no clocks run.
    Drawn,
    NoResult,
}

impl Match {
    /// A new match, and its first deal.
    pub(super) fn deal(setup: &Setup, rng: &mut impl Rng) -> Result<(Self, State), Unplayable> {
        let (rules, sizes) = setup.recipe.settle(rng)?;
        let draw = |_| rules.start(sizes.deal(rng));
        let [first, next_deal] =
            fairest_pair((0..DEALS_DRAWN).map(draw).collect::<Result<_, _>>()?);
        Ok((Self { stage: Stage::First { next_deal }, thinking: [None; 2], shown_at: None }, first))
    }

    pub fn game_number(&self) -> u64 {
        match self.stage {
            Stage::First { .. } => 1,
            Stage::Second { .. } => 2,
        }
    }

    /// Counts a move, which `seat` thought about for this long.
    pub(super) fn charge(&mut self, seat: Seat, thought: Duration) {
        let total =
            self.thinking[seat].map_or(thought.min(LONGEST_FIRST_MOVE), |sum| sum + thought);
        (self.thinking[seat], self.shown_at) = (Some(total), None);
    }

    /// A `turn`, or what is left of this seat's ration if that is less. A clock needs some time.
    pub(super) fn rationed(&self, seat: Seat, turn: Duration) -> Duration {
        let left =
            (turn * TURNS_FOR_A_MATCH).saturating_sub(self.thinking[seat].unwrap_or_default());
        left.clamp(Duration::from_millis(1), turn)
    }

    /// The games that each has played out and won, given how this one has ended.
    pub fn wins(&self, ending: Option<Ending>) -> [u64; 2] {
        let earlier = match self.stage {
            Stage::First { .. } => None,
            Stage::Second { first_winner, .. } => first_winner,
        };
        Seat::BOTH.map(|seat| {
            u64::from(earlier == Some(seat)) + u64::from(ending == Some(Ending::Won(seat)))
        })
    }

    /// What this game's `ending` makes of the match. `None` if it goes on.
    pub fn ending(&self, ending: Ending) -> Option<MatchEnding> {
        if !ending.is_played_out() {
            return Some(ending.winner().map_or(MatchEnding::NoResult, MatchEnding::ByForfeit));
        }
        let ([home, away], [home_time, away_time]) = (self.wins(Some(ending)), self.thinking);
        let on_games = ahead(home.cmp(&away)).map(MatchEnding::OnGames);
        let on_time = ahead(away_time.cmp(&home_time)).map(MatchEnding::OnTime);
        (self.game_number() == 2).then(|| on_games.or(on_time).unwrap_or(MatchEnding::Drawn))
    }
}

impl MatchEnding {
    /// `None` when the match has no result.
    pub fn score(self, seat: Seat) -> Option<Score> {
        match self {
            Self::OnGames(winner) | Self::OnTime(winner) | Self::ByForfeit(winner) => {
                Ending::Won(winner).score(seat)
            }
            Self::Drawn => Some(Score::Draw),
            Self::NoResult => None,
        }
    }
}

fn ahead(home_against_away: Ordering) -> Option<Seat> {
    match home_against_away {
        Ordering::Greater => Some(Seat::Home),
        Ordering::Less => Some(Seat::Away),
        Ordering::Equal => None,
    }
}

/// Two deals of one outcome, which is a win for the starter if any is. They differ if any do, and
/// are the first that are about equally long, or else the nearest to that.
fn fairest_pair(mut deals: Vec<State>) -> [State; 2] {
    let can_be_won = deals.iter().any(|deal| deal.outcome() == Outcome::Win);
    let outcome = if can_be_won { Outcome::Win } else { deals[0].outcome() };
    deals.retain(|deal| deal.outcome() == outcome);
    let pairs = (0..deals.len()).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
    let gap = |pair: &[usize; 2]| {
        let [one, other] = pair.map(|at| u128::from(deals[at].position().total()));
        (100 * one.abs_diff(other) / one.max(other).max(1)).max(ALIKE_WITHIN)
    };
    let differing = pairs.filter(|&[one, other]| sorted(&deals[one]) != sorted(&deals[other]));
    differing.min_by_key(gap).unwrap_or([0, 0]).map(|at| deals[at].clone())
}

/// The same piles in another order are the same deal.
fn sorted(deal: &State) -> Vec<u64> {
    let mut piles = deal.position().piles().to_vec();
    piles.sort_unstable();
    piles
}
