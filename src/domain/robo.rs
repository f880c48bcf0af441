//! ROBO COMPUTER.

use rand::{Rng, RngExt};

use super::variant::{Move, State};

/// Sloppy ROBO slips once in this many moves.
const SLIP_ODDS: u32 = 4;
/// A random move may be a best one by luck, so a slip draws again, up to this often.
const SLIP_TRIES: usize = 8;

/// How well ROBO plays. It is read from the `robo` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mode {
    Stupid,
    Sloppy,
    Smart,
}

impl Mode {
    /// A move in this mode's manner, or `None` when no move is legal.
    pub fn choose(self, state: &State, rng: &mut impl Rng) -> Option<Move> {
        // Smart and stupid do the same work, so that no delay tells them apart.
        let (best, random) = (state.best_move(), state.random_move(rng));
        match self {
            Self::Stupid => random,
            Self::Sloppy if rng.random_ratio(1, SLIP_ODDS) => slip(state, rng).or(random),
            Self::Sloppy | Self::Smart => best.or(random),
        }
    }
}

fn slip(state: &State, rng: &mut impl Rng) -> Option<Move> {
    let held = state.outcome();
    (0..SLIP_TRIES)
        .filter_map(|_| state.random_move(rng))
        .find(|&take| state.after(take).is_ok_and(|after| after.outcome().flipped() != held))
}

/// ROBO in one game, and who knows its mode.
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
