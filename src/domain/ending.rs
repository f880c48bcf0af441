//! Whether a game is over, and how it ended.

use super::player::Seat;

/// Where a game is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Live,
    Paused,
    Over(Ending),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Played to its end, with this winner.
    Won(Seat),
    Drawn,
    /// This seat gave up.
    Resigned(Seat),
    /// This seat ran out of time.
    TimedOut(Seat),
    /// A crowd game left idle, a duel that timed out before both had moved, or a try that lapsed.
    Abandoned,
    /// A match that was given up before both had moved, or a first game that was left for a lesson.
    CalledOff,
    /// A try in which the win was thrown away.
    Missed,
    /// Ended by a moderator.
    Voided,
}

/// An ending as one player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Win,
    Loss,
    Draw,
}

impl Ending {
    pub fn is_played_out(self) -> bool {
        matches!(self, Self::Won(_) | Self::Drawn)
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(winner) => Some(winner),
            Self::Resigned(loser) | Self::TimedOut(loser) => Some(loser.other()),
            Self::Drawn | Self::Abandoned | Self::CalledOff | Self::Missed | Self::Voided => None,
        }
    }

    /// `None` when the game has no result.
    pub fn score(self, seat: Seat) -> Option<Score> {
        match self.winner() {
            Some(winner) if winner == seat => Some(Score::Win),
            Some(_) => Some(Score::Loss),
            None => (self == Self::Drawn).then_some(Score::Draw),
        }
    }
}
