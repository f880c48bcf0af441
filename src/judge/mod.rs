//! Marks pupils' own Nim players, by running each on many positions.

mod answer;
mod java;
mod positions;
mod process;
mod program;
mod score;

use std::{io, thread};

use futures_util::{StreamExt, stream};

pub(crate) use self::answer::Answer;
use self::process::Launch;
pub(crate) use self::process::{OUTPUT_LIMIT_MIB, TIME_TO_ANSWER};
pub(crate) use self::program::{Program, RunTemplate};
pub(crate) use self::score::{Failure, Fault, Score};
use crate::nim::{Outcome, Position, Rules, Sizes, Solver, Takes, Unplayable};

/// After this many hangs and floods, a program is run no more.
pub(crate) const MOST_RUNAWAYS: usize = 3;

/// What a move must be to count as right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expectation {
    /// A winning move wherever there is one, and elsewhere a legal one.
    Smart,
    Legal,
}

/// The positions on which every program is tried.
pub(crate) struct Exam {
    rules: Rules,
    solver: Solver,
    expectation: Expectation,
    positions: Vec<Position>,
}

impl Exam {
    pub fn new(rules: Rules, sizes: &Sizes, expectation: Expectation) -> Result<Self, Unplayable> {
        rules.check(sizes)?;
        let solver = Solver::new(rules, &sizes.largest())?;
        Ok(Self { rules, solver, expectation, positions: positions::to_try(rules.takes, sizes) })
    }

    pub fn takes(&self) -> Takes {
        self.rules.takes
    }

    pub fn position_count(&self) -> usize {
        self.positions.len()
    }

    /// `progress` hears of each position that has been tried.
    pub async fn mark(&self, program: &Program, progress: impl Fn()) -> io::Result<Score> {
        let mut score = Score { untried: self.positions.len(), ..Score::default() };
        let launch = match program.prepare().await? {
            Ok(launch) => launch,
            Err(failure) => return Ok(Score { failure: Some(failure), ..score }),
        };
        // Enough at once that a program which always hangs is waited for only once.
        let at_once = thread::available_parallelism().map_or(1, usize::from).max(MOST_RUNAWAYS);
        // They are counted in order, so the score does not depend on which process ends first.
        let mut faults =
            stream::iter(&self.positions).map(|it| self.fault_at(it, &launch)).buffered(at_once);
        let mut runaways = 0;
        for position in &self.positions {
            match faults.next().await.transpose()?.flatten() {
                None => score.right += 1,
                Some(fault) => {
                    runaways += usize::from(matches!(fault, Fault::Late | Fault::Flood));
                    score.failure.get_or_insert(Failure::At(position.clone(), fault));
                }
            }
            score.untried -= 1;
            progress();
            if runaways == MOST_RUNAWAYS {
                break;
            }
        }
        Ok(score)
    }

    async fn fault_at(&self, position: &Position, launch: &Launch) -> io::Result<Option<Fault>> {
        let answer = launch.ask(position).await?;
        Ok(answer.map_or_else(Some, |answer| self.fault_in(answer, position)))
    }

    fn fault_in(&self, answer: Answer, position: &Position) -> Option<Fault> {
        let played = answer.as_a_move().and_then(|take| self.rules.play(position, take).ok());
        let Some(after) = played else { return Some(Fault::Illegal(answer)) };
        let threw_a_win_away = self.expectation == Expectation::Smart
            && self.solver.outcome(position) == Outcome::Win
            && self.solver.outcome(&after) != Outcome::Loss;
        let winning = threw_a_win_away.then(|| self.solver.best_move(position))??;
        Some(Fault::Losing(answer, winning))
    }
}
