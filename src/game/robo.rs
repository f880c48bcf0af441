//! ROBO COMPUTER.

use rand::{Rng, RngExt};
use strum::{Display, EnumString};

use crate::nim::{Move, Position, Rules, Solver};

/// Sloppy ROBO slips once in this many moves.
const SLIP_ODDS: u32 = 4;
/// A random move may be a best one by luck, so a slip draws again, up to this often.
const SLIP_TRIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mode {
    Stupid,
    Sloppy,
    Smart,
}

impl Mode {
    /// A move in this mode's manner, or `None` when no move is legal.
    pub fn choose(
        self,
        rules: Rules,
        solver: &Solver,
        position: &Position,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        // Smart and stupid do the same work, so that no delay tells them apart.
        let best = solver.best_move(position);
        let random = rules.random_move(position, rng);
        match self {
            Self::Stupid => random,
            Self::Sloppy if rng.random_ratio(1, SLIP_ODDS) => {
                slip(rules, solver, position, rng).or(random)
            }
            Self::Sloppy | Self::Smart => best.or(random),
        }
    }
}

fn slip(rules: Rules, solver: &Solver, position: &Position, rng: &mut impl Rng) -> Option<Move> {
    let held = solver.outcome(position);
    (0..SLIP_TRIES).filter_map(|_| rules.random_move(position, rng)).find(|&take| {
        rules.play(position, take).is_ok_and(|after| solver.outcome(&after).flipped() != held)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Robo {
    /// In the mode that its opponent asked for.
    Chosen(Mode),
    /// In a mode that a coin picked.
    Hidden(Mode),
    /// What [`Shown`](super::Shown) leaves of `Hidden` while the game runs.
    Concealed,
}

impl Robo {
    /// ROBO in the mode asked for, or else smart or stupid on the toss of a coin.
    pub fn new(mode: Option<Mode>, rng: &mut impl Rng) -> Self {
        let toss = || Self::Hidden(if rng.random() { Mode::Smart } else { Mode::Stupid });
        mode.map_or_else(toss, Self::Chosen)
    }

    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Chosen(mode) | Self::Hidden(mode) => Some(mode),
            Self::Concealed => None,
        }
    }

    pub fn chosen(self) -> Option<Mode> {
        match self {
            Self::Chosen(mode) => Some(mode),
            Self::Hidden(_) | Self::Concealed => None,
        }
    }
}
