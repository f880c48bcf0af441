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
}

impl Post {
    /// The same at every try, so that Discord can tell a second try from a second post.
    pub fn nonce(self) -> String {
        match self {
            Self::Ending(game) => format!("end-{game}"),
        }
    }
}
