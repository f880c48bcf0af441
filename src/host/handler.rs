//! The function that answers a command. Its type says whether the command writes.

use super::context::{Actor, Context, Transaction};
use super::outcome::CommandOutcome;
use super::stop::Stop;

/// What a command comes to.
pub(crate) type Decision = Result<CommandOutcome, Stop>;

type Look<'a> = Box<dyn FnOnce(&Context<'_>, &Actor) -> Decision + 'a>;
type Change<'a> = Box<dyn FnOnce(&mut Transaction<'_>, &Actor) -> Decision + 'a>;
type LookIfEnough<'a> =
    Box<dyn FnOnce(&Context<'_>, &Actor) -> Result<Option<CommandOutcome>, Stop> + 'a>;

/// A command, ready to run.
pub(crate) enum Handler<'a> {
    /// It runs on a snapshot, with no lock and no receipt.
    Look(Look<'a>),
    Change(Change<'a>),
    /// The second runs if the first has no answer.
    LookOrChange(LookIfEnough<'a>, Change<'a>),
}

pub(crate) fn look<'a>(run: impl FnOnce(&Context<'_>, &Actor) -> Decision + 'a) -> Handler<'a> {
    Handler::Look(Box::new(run))
}

pub(crate) fn change<'a>(
    run: impl FnOnce(&mut Transaction<'_>, &Actor) -> Decision + 'a,
) -> Handler<'a> {
    Handler::Change(Box::new(run))
}

impl Handler<'_> {
    pub fn always_writes(&self) -> bool {
        matches!(self, Self::Change(_))
    }

    /// `None` if it needs a transaction.
    pub fn try_looking(
        self,
        cx: &Context<'_>,
        actor: &Actor,
    ) -> Result<Option<CommandOutcome>, Stop> {
        match self {
            Self::Look(look) => look(cx, actor).map(Some),
            Self::LookOrChange(look, _) => look(cx, actor),
            Self::Change(_) => Ok(None),
        }
    }

    pub fn run(self, tx: &mut Transaction<'_>, actor: &Actor) -> Decision {
        match self {
            Self::Look(look) => look(tx, actor),
            Self::Change(change) | Self::LookOrChange(_, change) => change(tx, actor),
        }
    }
}
