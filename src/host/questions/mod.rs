//! Asking before anything is destroyed or closed, and acting on the answer.

pub(super) mod ask;
pub(super) mod question;

use std::time::Duration;

use super::admin::{leaderboards, void};
use super::class::teaching;
use super::context::{Actor, Transaction};
use super::handler::{Decision, Handler, change};
use super::outcome::CommandOutcome;
use super::play::{resign, saved};
use super::refusal::Refusal;
use super::stop::Stop;
use super::tournaments::organising;
use super::{advice, privacy, rules};
use crate::command::QuestionButton;
use crate::domain::PendingAction;
use crate::id::QuestionId;
use crate::store::questions::{self, QuestionKey};

const TIME_TO_ANSWER: Duration = Duration::from_mins(5);

pub(super) fn button(button: QuestionButton) -> Handler<'static> {
    change(move |tx, actor| match button {
        QuestionButton::Confirm(id) => confirm(tx, actor, id),
        QuestionButton::Cancel(id) => use_up(tx, actor, id).map(|_| CommandOutcome::Cancelled),
    })
}

/// Time has passed, so each action makes again every check that came before its question.
fn confirm(tx: &mut Transaction<'_>, actor: &Actor, id: QuestionId) -> Decision {
    let outcome = match use_up(tx, actor, id)? {
        PendingAction::Resign(game) => resign::resign(tx, actor, Some(game)),
        PendingAction::CallOff(game) => resign::call_off(tx, actor, game),
        PendingAction::Hint(game) => advice::costly_hint(tx, actor, game),
        PendingAction::DeleteGame(game) => saved::delete(tx, actor, game),
        PendingAction::DeleteRules(name) => rules::delete(tx, actor, &name),
        PendingAction::DeleteAssignment(id) => teaching::delete(tx, id),
        PendingAction::CancelTournament(id) => organising::cancel(tx, actor, id),
        PendingAction::Forget => privacy::forget(tx, actor),
        PendingAction::VoidResult(game) => void::result(tx, actor, game),
        PendingAction::Remove { scope, season, player } => {
            leaderboards::remove(tx, actor, scope, season, player)
        }
        PendingAction::CloseSeason { scope, season } => {
            leaderboards::close_season(tx, actor, scope, season)
        }
    };
    Ok(CommandOutcome::Confirmed(Box::new(outcome?)))
}

fn use_up(tx: &Transaction<'_>, actor: &Actor, id: QuestionId) -> Result<PendingAction, Stop> {
    let key = QuestionKey { id, person: actor.id(), channel: tx.place.channel };
    Ok(questions::take(tx.db, key, tx.now - TIME_TO_ANSWER)?.ok_or(Refusal::QuestionClosed)?)
}
