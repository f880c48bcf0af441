//! What a game is for, and all that follows from that.

/// Why a game is being played. It is fixed at the deal, and stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// One person against the hidden ROBO, for a rating.
    RankedSolo,
    /// One person against ROBO, with nothing at stake.
    PracticeSolo,
    /// Two people, whether for a rating or not.
    Duel,
    /// One of the two duels of a match.
    Match,
    /// The same, in a match that a tournament has paired.
    Tournament,
    /// Everyone in a channel against ROBO.
    Crowd,
    /// One person follows a game against somebody who is not on Discord.
    Coached,
    /// One try at a lesson's exercise, a puzzle, a daily or homework.
    Task,
}

/// What a game allows and what it leads to. Code asks this, and not which purpose a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate rule")]
pub(crate) struct Policy {
    pub movers: Movers,
    pub hints: Hints,
    pub can_undo: bool,
    /// Whether it can be put aside: nobody else waits on it, and no rating hangs on it.
    pub can_pause: bool,
    /// Whether it can be made as if it had never been played, by deleting or voiding it.
    pub can_be_discarded: bool,
    pub turn_length: TurnLength,
    pub time_out: TimeOut,
    /// How its players learn of an ending that they were not there to see.
    pub telling: Telling,
    /// Whether it goes on the leaderboards, unless its setup makes it practice.
    pub can_be_ranked: bool,
    /// Whether it has a result, and so a place in history and a review.
    pub is_recorded: bool,
    pub counts_in_stats: bool,
    /// Whether only its owner may list it or look back at it.
    pub is_personal: bool,
}

/// Who may make the next move that is not ROBO's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Movers {
    Owner,
    /// The person whose turn it is, while the other waits on the board.
    EachInTurn,
    /// Anyone in the channel who has no game of their own there.
    Anyone,
}

/// What advice a player can get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hints {
    Refused,
    /// The first must be confirmed, since a win then counts for nothing.
    AtACost,
    Free,
    /// Free, and every board carries advice unasked.
    OnEveryBoard,
}

/// Which setting gives a turn its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnLength {
    Duel,
    /// The same, out of a few turns' time for the whole match.
    Rationed,
    AgainstRobo,
}

/// What happens when a turn's time runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeOut {
    Pause,
    NoResult,
    Loss,
    /// Until both have moved there is no result, since one may never have seen the board.
    LossOnceBothHaveMoved,
}

/// How an ending reaches players who were away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Telling {
    AtNextCommand,
    /// Posted with a ping, or shown at the next command if that comes first.
    Posted,
    /// Posted with no ping, since the game was everyone's.
    ToTheChannel,
    /// On the match's one public message, which is edited after every change.
    OnItsOneBoard,
}

impl Purpose {
    pub fn is_a_match(self) -> bool {
        matches!(self, Self::Match | Self::Tournament)
    }

    pub const fn policy(self) -> Policy {
        const PRACTICE: Policy = Policy {
            movers: Movers::Owner,
            hints: Hints::Free,
            can_undo: false,
            can_pause: true,
            can_be_discarded: true,
            turn_length: TurnLength::AgainstRobo,
            time_out: TimeOut::Pause,
            telling: Telling::AtNextCommand,
            can_be_ranked: false,
            is_recorded: true,
            counts_in_stats: true,
            is_personal: false,
        };
        const DUEL: Policy = Policy {
            movers: Movers::EachInTurn,
            hints: Hints::Refused,
            can_pause: false,
            turn_length: TurnLength::Duel,
            time_out: TimeOut::LossOnceBothHaveMoved,
            telling: Telling::Posted,
            can_be_ranked: true,
            ..PRACTICE
        };
        match self {
            Self::PracticeSolo => PRACTICE,
            Self::RankedSolo => Policy {
                hints: Hints::AtACost,
                can_pause: false,
                time_out: TimeOut::Loss,
                can_be_ranked: true,
                ..PRACTICE
            },
            Self::Duel | Self::Match => DUEL,
            Self::Tournament => Policy {
                turn_length: TurnLength::Rationed,
                time_out: TimeOut::Loss,
                telling: Telling::OnItsOneBoard,
                can_be_ranked: false,
                ..DUEL
            },
            Self::Crowd => Policy {
                movers: Movers::Anyone,
                can_pause: false,
                time_out: TimeOut::NoResult,
                telling: Telling::ToTheChannel,
                counts_in_stats: false,
                ..PRACTICE
            },
            Self::Coached => Policy {
                hints: Hints::OnEveryBoard,
                can_undo: true,
                counts_in_stats: false,
                is_personal: true,
                ..PRACTICE
            },
            Self::Task => Policy { can_be_discarded: false, is_recorded: false, ..PRACTICE },
        }
    }
}
