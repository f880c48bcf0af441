//! How a game ended, and what that is worth to each player.

use strum::{Display, EnumString};

use super::{Game, Mode, Player, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Played to its end, with this winner.
    Won(Seat),
    Drawn,
    /// This seat gave up.
    Resigned(Seat),
    /// This seat ran out of time.
    TimedOut(Seat),
    /// A crowd game left idle, or a duel that timed out before both had moved.
    Abandoned,
    /// Ended by a moderator.
    Voided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Score {
    Win,
    Loss,
    Draw,
}

impl Ending {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(winner) => Some(winner),
            Self::Resigned(loser) | Self::TimedOut(loser) => Some(loser.other()),
            Self::Drawn | Self::Abandoned | Self::Voided => None,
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

/// What a finished game does to the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Weight {
    /// It goes in the record and moves ratings.
    Rated,
    /// It goes in the record only: the loser never held a winning position.
    Unwinnable,
    /// Nothing: it was not lost, and there was a hint.
    Hinted,
    Practice,
    NoResult,
}

impl Weight {
    pub fn of(game: &Game, ending: Ending) -> Self {
        let Some(score) = ending.score(Seat::Home) else { return Self::NoResult };
        if !game.is_ranked() {
            Self::Practice
        } else if game.hinted && score != Score::Loss {
            Self::Hinted
        } else if was_unwinnable(game, ending) {
            Self::Unwinnable
        } else {
            Self::Rated
        }
    }

    pub fn is_recorded(self) -> bool {
        matches!(self, Self::Rated | Self::Unwinnable)
    }
}

fn was_unwinnable(game: &Game, ending: Ending) -> bool {
    let Some(winner) = ending.winner() else { return false };
    // Anyone else might yet have erred, so giving up against them is a loss like any other.
    let faultless = match &game.players[winner] {
        Player::Robo(robo) => robo.mode() == Some(Mode::Smart),
        _ => game.robo().is_none() && ending == Ending::Won(winner),
    };
    faultless && !game.tallies[winner.other()].held_win
}
