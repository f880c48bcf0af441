//! What comes of a tournament's commands, and what it has to say by itself.

use crate::command::TournamentAction;
use crate::domain::{Contest, Pairing, Permission, Phase, Tournament};
use crate::id::{MessageId, UserId};
use crate::name::{Person, Title};
use crate::time::Time;

/// A tournament as it stands.
#[derive(Debug)]
pub(crate) struct TournamentState {
    pub tournament: Tournament,
    pub contest: Contest,
    /// For an arena that is still pairing.
    pub ends_at: Option<Time>,
}

impl TournamentState {
    pub fn takes_entrants(&self) -> bool {
        self.tournament.phase == Phase::SignUp || self.ends_at.is_some()
    }
}

/// The same, for one person to see.
#[derive(Debug)]
pub(crate) struct TournamentPage {
    pub state: TournamentState,
    pub reader: UserId,
    pub may_run_it: bool,
}

/// What somebody has done to a tournament, or has asked to see of it.
#[derive(Debug)]
pub(crate) enum TournamentOutcome {
    Opened(Box<TournamentState>),
    Shown(Box<TournamentPage>),
    /// They have joined, left or started it there, and not on a page of their own.
    PressedOnThePost(TournamentAction, Box<TournamentPage>),
    Cancelled {
        by: Person,
        name: Title,
    },
    Withdrawn {
        by: Person,
        player: Person,
        name: Title,
    },
}

/// What one of a tournament's posts is to say, unless it is a board.
#[derive(Debug)]
pub(crate) enum TournamentNews {
    SignUp(TournamentState),
    Reminder(Tournament, Vec<Person>),
    Undealt(UndealtPairing),
    /// Who is slow to move, each with their board.
    Nudge(Tournament, Vec<(Person, Option<MessageId>)>),
    End(TournamentState),
}

/// A pairing, with the tournament that it belongs to.
#[derive(Clone, Debug)]
pub(crate) struct PairingReport {
    pub tournament: Tournament,
    pub pairing: Pairing,
    /// Whether it is over, in an arena that still takes entrants.
    pub may_rejoin: bool,
}

/// A pairing that has no match, since it waits for another game to end or has been forfeited.
#[derive(Debug)]
pub(crate) struct UndealtPairing {
    pub report: PairingReport,
    pub players: [Option<Person>; 2],
    /// Those of them who are in another game, which must end by the `deadline`.
    pub busy: Vec<Person>,
    pub deadline: Time,
}

/// Why a tournament was not opened, joined, left or changed.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TournamentRefusal {
    TournamentNeedsClocks,
    TournamentNeedsPosting(Vec<Permission>),
    SecondTournament(Title),
    NoTournament,
    TournamentIsOver,
    TournamentHasBegun,
    TournamentIsClosed,
    TournamentIsFull,
    AlreadyEntered,
    NotEntered,
    BannedFromTournaments,
    TooFewEntrants,
    NotAnOrganiser,
}
