//! One interaction, from its arrival to its answer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use super::admission::Admission;
use super::incoming::{Incoming, Origin, Unreadable};
use super::lateness::Lateness;
use super::pictures::{PictureQueue, Upload};
use super::posts::{self, OutboxSender};
use super::responder::Responder;
use super::rest::{Patience, Rest};
use super::rest_error::RestError;
use crate::host::{CommandOutcome, Handled, Host, RECEIPT_LIFE, Refusal, Request};
use crate::id::{ChannelId, InteractionId, Shard, random_id};
use crate::language::Language;
use crate::metrics::Metrics;
use crate::time::Time;
use crate::view::{self, Answer, Message, Reply, Style};

/// An answer that is not ready by then is deferred.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A process that is stopping lets the one that replaces it answer first.
const TIME_FOR_A_SUCCESSOR: Duration = Duration::from_millis(500);

/// All that the tasks of a running bot share.
pub(crate) struct Bot {
    pub host: Host,
    pub rest: Rest,
    pub admission: Admission,
    pub lateness: Lateness,
    pub pictures: PictureQueue,
    pub outbox: OutboxSender,
    pub metrics: Arc<Metrics>,
}

/// An answer that is ready to send.
struct Prepared {
    reply: Reply,
    upload: Option<Upload>,
    involvement: Involvement,
}

/// What this process has done about an interaction that another may have been sent too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Involvement {
    /// It holds the receipt, so no other process will act.
    Decided {
        made_a_change: bool,
    },
    /// It gave an answer that any process would give.
    Looked,
    Failed,
}

impl Bot {
    pub async fn interact(&self, incoming: Incoming, shard: Shard) {
        let (arrived, at) = (Instant::now(), Time::now());
        let Incoming { address, actor, place, command } = incoming;
        if address.id < InteractionId::first_at(at - RECEIPT_LIFE) {
            return tracing::warn!(
                "ignored an interaction over an hour old; is this machine's clock right?"
            );
        }
        if !self.admission.is_new(address.id) {
            return;
        }
        let mut responder = Responder::new(&self.rest, &address, arrived);
        if self.lateness.seems_late(address.id, at) {
            if !responder.is_still_awaited().await {
                return tracing::warn!("ignored an interaction that came too late to answer");
            }
            self.lateness.note_in_time(address.id, at);
        }
        let admission = self
            .admission
            .admit(place.server, (address.origin != Origin::Autocomplete).then_some(actor.id()));
        let (_permit, command) = match admission {
            Ok(permit) => (Some(permit), command.map_err(Refusal::from)),
            Err(refusal) => {
                if self.admission.is_closing() {
                    sleep(TIME_FOR_A_SUCCESSOR).await;
                }
                (None, Err(refusal))
            }
        };
        let request =
            command.map(|command| Request { actor, place, shard: Some(shard), at, command });

        let mut preparing = pin!(self.prepare(request));
        let (prepared, acknowledged) =
            if let Ok(prepared) = timeout_at(arrived + DEFER_AFTER, &mut preparing).await {
                (prepared, Ok(()))
            } else {
                self.metrics.deferrals.inc();
                tokio::join!(preparing, responder.defer())
            };
        // Otherwise it is a repeat, and has been answered before.
        if let Some(prepared) = prepared {
            self.deliver(responder, acknowledged, prepared, place.channel).await;
        }
        self.metrics.count_interaction(address.origin.into(), arrived.elapsed());
        let (interaction, channel) = (address.id.0, place.channel.0);
        tracing::debug!(interaction, channel, took = ?arrived.elapsed(), "answered");
    }

    pub async fn apologise(&self, Unreadable { field, address }: Unreadable) {
        tracing::warn!(field, "Discord sent an interaction that could not be read");
        self.metrics.count_refusal("unreadable");
        let Some(address) = address.filter(|it| self.admission.is_new(it.id)) else { return };
        let apology = Answer::New(view::unreadable(Language::English));
        let mut responder = Responder::new(&self.rest, &address, Instant::now());
        if let Err(error) = responder.answer(&apology, None).await {
            tracing::warn!(%error, "a reply was lost");
        }
    }

    async fn prepare(&self, request: Result<Request, Refusal>) -> Option<Prepared> {
        let Handled { outcome, news, has_receipt } = match request {
            Ok(request) => self.host.handle(request).await?,
            Err(refusal) => refusal.into(),
        };
        if let CommandOutcome::Refused(refusal) = &outcome {
            self.metrics.count_refusal(refusal.into());
        }
        let rendered = catch_unwind(AssertUnwindSafe(|| {
            view::render(Style::discord(Language::English), &outcome, &news)
        }));
        let mut reply = rendered.unwrap_or_else(|_| {
            view::refusal(Style::discord(Language::English), &Refusal::Bug).into()
        });
        let upload = self.pictures.prepare(reply.answer.take_attachment()).await;
        let involvement = match outcome {
            CommandOutcome::Refused(_) if has_receipt => {
                Involvement::Decided { made_a_change: false }
            }
            _ if has_receipt => Involvement::Decided { made_a_change: true },
            CommandOutcome::Refused(refusal) if refusal.is_a_failure() => Involvement::Failed,
            _ => Involvement::Looked,
        };
        Some(Prepared { reply, upload, involvement })
    }

    async fn deliver(
        &self,
        mut responder: Responder<'_>,
        acknowledged: Result<(), RestError>,
        prepared: Prepared,
        here: ChannelId,
    ) {
        let Prepared { reply, upload, involvement } = prepared;
        let mut sent = match acknowledged {
            Ok(()) if involvement == Involvement::Failed => {
                responder.report_failure(&reply.answer).await
            }
            Ok(()) => responder.answer(&reply.answer, upload.as_ref()).await,
            failed => failed,
        };
        // The other process may have said "busy", or only deferred, so a decision must still be shown.
        if let Err(RestError::AnsweredElsewhere) = sent {
            sent = match involvement {
                Involvement::Decided { .. } => {
                    responder.take_over(&reply.answer, upload.as_ref()).await
                }
                _ => Ok(()),
            };
        }
        let made_a_change = involvement == Involvement::Decided { made_a_change: true };
        if let Some(awaited) = reply.answer.message().filter(|it| it.is_awaited && made_a_change) {
            self.post_if_lost(&sent, here, awaited).await;
        }
        for message in &reply.follow_ups {
            if sent.is_ok() {
                sent = responder.follow_up(message, None).await;
            }
            // Other people wait on a public follow-up, such as a duel's first board.
            if !message.private {
                self.post_if_lost(&sent, here, message).await;
            }
        }
        if let Err(error) = sent {
            tracing::warn!(%error, channel = here.0, "a reply was lost");
        }
    }

    /// Goes straight to the channel, ahead of the outbox, since somebody's clock may be running.
    async fn post_if_lost(&self, sent: &Result<(), RestError>, here: ChannelId, message: &Message) {
        if sent.as_ref().is_err_and(|error| !error.is_channel_gone()) {
            let request = posts::request(here, message, random_id().to_string());
            if let Err(error) = self.rest.send(request, Patience::usual()).await {
                posts::log_failure(here, &error);
            }
        }
    }
}
