//! What the bot does and says without being asked.

use crate::id::{ChallengeId, GameId};

/// Something to look at when it falls due. It may find that there is nothing to do yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    TimeOut(GameId),
    DeleteChallenge(ChallengeId),
}

/// Something to post in a channel. It is worded only when it is sent, so it holds nobody's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Post {
    /// The last board of a game that ended with nobody watching.
    Ending(GameId),
    /// A duel's board, whose reply was lost.
    Board(GameId),
}
