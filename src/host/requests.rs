//! One request, from its receipt to its outcome.

use std::sync::Arc;

use super::admin::play_off;
use super::context::{Actor, Context, Transaction};
use super::games::board::Board;
use super::games::unseen;
use super::handler::Decision;
use super::languages::{self, Languages};
use super::outcome::CommandOutcome;
use super::refusal::Refusal;
use super::runner::{Host, Moment};
use super::showings::Showing;
use super::stop::Stop;
use super::{catch_up, help, play, route};
use crate::command::Command;
use crate::id::{Place, Shard};
use crate::store::{self, Reach, StoreError};
use crate::time::Time;

/// A command, with who gave it, where and when.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub actor: Actor,
    pub place: Place,
    /// `None` where no clocks run.
    pub shard: Option<Shard>,
    pub at: Time,
    pub command: Command,
}

/// All that there is to say in answer to a request.
#[derive(Debug)]
pub(crate) struct Handled {
    pub outcome: CommandOutcome,
    /// Games here that have ended without their players seeing it.
    pub news: Vec<Board>,
    /// One for each board in all that which nobody has seen yet.
    pub showings: Vec<Showing>,
    /// Whether this process stored the request's receipt, so that no other will act on it.
    pub has_receipt: bool,
    pub languages: Languages,
}

impl Handled {
    /// For an outcome that has changed nothing.
    fn unwritten(outcome: CommandOutcome, languages: Languages) -> Self {
        Self { outcome, news: Vec::new(), showings: Vec::new(), has_receipt: false, languages }
    }
}

impl Host {
    /// `None` for an interaction that has been handled before.
    pub async fn handle(&self, request: Request) -> Option<Handled> {
        let (request, begun) = (Arc::new(request), self.transactions_begun());
        let Request { ref actor, place, shard, ref command, .. } = *request;
        let error = match self.decide(&request).await {
            Ok(handled) => return Some(handled),
            Err(Stop::Repeat) => return None,
            Err(Stop::Refused(refusal)) => {
                return Some(self.refuse(actor, place, shard, *refusal).await);
            }
            Err(Stop::Waits(_)) => StoreError::Conflict,
            Err(Stop::Failed(error)) => error,
        };
        tracing::error!(%error, channel = place.channel.0, "a command failed");
        if let Some(page) = help::page_asked_for(command) {
            let page = help::help(&self.settings.local(shard.is_some()), page);
            return Some(Handled::unwritten(page, self.guess_languages(actor, place)));
        }
        let was_to_change = route::handler(command).always_writes();
        let refusal = match error {
            StoreError::Bug(_) => Refusal::Bug,
            StoreError::Unconfirmed(_) => Refusal::Unconfirmed,
            StoreError::Outage(_) => Refusal::Unavailable { was_to_change },
            // What it queued behind never began either.
            _ if self.transactions_begun() == begun => Refusal::Unavailable { was_to_change },
            StoreError::Overload | StoreError::Conflict | StoreError::NeedsReach(_) => {
                Refusal::Overloaded { was_to_change }
            }
        };
        Some(self.refuse(actor, place, shard, refusal).await)
    }

    /// Finds the language for a refusal. A failure spares the database, and a terminal has its own.
    pub async fn refuse(
        &self,
        actor: &Actor,
        place: Place,
        shard: Option<Shard>,
        refusal: Refusal,
    ) -> Handled {
        let mut languages = self.guess_languages(actor, place);
        if shard.is_some() && !refusal.is_a_failure() {
            let (moment, asker) = (Moment { place, shard, now: Time::now() }, actor.clone());
            let look = move |cx: &Context<'_>| Ok(languages::of_reply(cx, &asker)?);
            languages = self.look(moment, actor.id(), look).await.unwrap_or(languages);
        }
        Handled::unwritten(refusal.into(), languages)
    }

    fn guess_languages(&self, actor: &Actor, place: Place) -> Languages {
        Languages::new(actor, place, self.language(), None)
    }

    /// Starts with the least that the command could need, and starts over if it needs more.
    async fn decide(&self, request: &Arc<Request>) -> Result<Handled, Stop> {
        let moment = Moment { place: request.place, shard: request.shard, now: request.at };
        let person = request.actor.id();
        if !route::handler(&request.command).always_writes() {
            let request = Arc::clone(request);
            let look = move |cx: &Context<'_>| try_looking(cx, &request);
            if let Some(handled) = self.look(moment, person, look).await? {
                return Ok(handled);
            }
        }
        let reach = if play::is_a_move(&request.command) { Reach::Channel } else { Reach::Person };
        let request = Arc::clone(request);
        let work = move |tx: &mut Transaction<'_>| transact(tx, &request);
        loop {
            match self.change(moment, Some(person), reach, work.clone()).await {
                // A board that is sent from now on came after the request, so this ends.
                Err(Stop::Waits(board)) => board.settled().await,
                result => return result,
            }
        }
    }
}

/// `None` if the request needs a transaction after all.
fn try_looking(cx: &Context<'_>, request: &Request) -> Result<Option<Handled>, Stop> {
    let outcome = match outcome_of_a_look(cx, request) {
        Ok(None) => return Ok(None),
        Ok(Some(outcome)) => outcome,
        Err(Stop::Refused(refusal)) => (*refusal).into(),
        Err(stop) => return Err(stop),
    };
    Ok(Some(Handled::unwritten(outcome, languages::of_reply(cx, &request.actor)?)))
}

fn outcome_of_a_look(cx: &Context<'_>, request: &Request) -> Result<Option<CommandOutcome>, Stop> {
    let Request { actor, command, .. } = request;
    // Autocompletion has no way to show news.
    if !matches!(command, Command::Suggest(..)) && catch_up::is_needed(cx, actor)? {
        return Ok(None);
    }
    if play::meant::needs_noting(cx, actor, command)? {
        return Ok(None);
    }
    play_off::check(cx, actor, command)?;
    route::handler(command).try_looking(cx, actor)
}

fn transact(tx: &mut Transaction<'_>, request: &Request) -> Result<Handled, Stop> {
    if let Some(id) = request.actor.interaction
        && !store::receipts::add(tx.db, id)?
    {
        return Err(Stop::Repeat);
    }
    let outcome = match play::move_from_memory(tx, &request.actor, &request.command)? {
        Some(outcome) => outcome,
        None => from_the_database(tx, request)?,
    };
    let news = std::mem::take(&mut tx.news);
    // At a terminal nothing is ever lost.
    let boards = outcome.new_boards().chain(&news).filter(|_| request.shard.is_some());
    let showings = boards.map(|board| tx.showings.begin(&board.game)).collect();
    let languages = languages::of_reply(tx, &request.actor)?;
    Ok(Handled { outcome, news, showings, has_receipt: true, languages })
}

fn from_the_database(tx: &mut Transaction<'_>, request: &Request) -> Decision {
    catch_up::catch_up(tx, &request.actor)?;
    match play::meant::instead_of(tx, &request.actor, &request.command)? {
        Some(outcome) => Ok(outcome),
        None => attempt(tx, request),
    }
}

/// Runs the command. A refusal undoes its writes, but keeps the receipt and the catching up.
fn attempt(tx: &mut Transaction<'_>, request: &Request) -> Decision {
    tx.db.mark()?;
    let earlier_news = tx.news.len();
    let Request { actor, command, .. } = request;
    let decision =
        play_off::check(tx, actor, command).and_then(|()| route::handler(command).run(tx, actor));
    let refusal = match decision {
        Err(Stop::Refused(refusal)) => *refusal,
        result => return result,
    };
    tx.db.undo_to_mark()?;
    tx.recent_games.clear();
    tx.news.truncate(earlier_news);
    unseen::note_refusal(tx, &refusal, actor.id())?;
    Ok(catch_up::news_in_place_of(tx, refusal))
}
