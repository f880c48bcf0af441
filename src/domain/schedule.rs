//! What the bot does and says without being asked.

use super::reminder::Reminder;
use crate::id::{ChallengeId, ChannelId, GameId, MessageId, PairingId, TournamentId};

/// Something to look at when it falls due. It may find that there is nothing to do yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    TimeOut(GameId),
    Remind(GameId, Reminder),
    DeleteChallenge(ChallengeId),
    Daily(ChannelId),
    /// Starts the channel's tournament, pairs its players or ends it.
    Tournament(ChannelId),
}

/// Something to post in a channel. It is worded only when it is sent, so it holds nobody's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Post {
    /// The last board of a game that ended with nobody watching.
    Ending(GameId),
    /// A duel's board, whose reply was lost.
    Board(GameId),
    /// A duel's board again, for a player who has not moved.
    Reminder(GameId, Reminder),
    /// An edit, which takes the buttons off a board that has had its day.
    OldBoard(MessageId),
    /// The latest daily puzzle that has fallen due there.
    Daily(ChannelId),
    Tournament(TournamentPost),
}

/// What a tournament says by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TournamentPost {
    /// An edit, which brings the sign-up post up to date.
    SignUp(TournamentId),
    /// A ping for the entrants, shortly before the start.
    Reminder(TournamentId),
    /// A pairing's message, or an edit to it once it has one.
    Pairing(PairingId),
    /// One ping for all who are slow to move.
    Nudge(TournamentId),
    End(TournamentId),
}
