//! One interaction, from its arrival to its answer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep, timeout_at};

use super::door::Door;
use super::incoming::{Incoming, Origin};
use super::lateness::Lateness;
use super::payload::Body;
use super::responder::Responder;
use super::rest::{Patience, Rest, RestError};
use super::studio::{Studio, Upload};
use crate::host::{Board, Handled, Host, Outcome, RECEIPT_LIFE, Refusal, Request};
use crate::id::{ChannelId, InteractionId, Shard};
use crate::language::Language;
use crate::metrics::Metrics;
use crate::time::Time;
use crate::view::{self, Message, Reply, Style};

/// An answer that is not ready by then is deferred.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A process that is stopping lets the one that replaces it answer first.
const TIME_FOR_A_SUCCESSOR: Duration = Duration::from_millis(500);

pub(crate) struct Bot {
    pub host: Host,
    pub rest: Rest,
    pub door: Door,
    pub lateness: Lateness,
    pub studio: Studio,
    pub metrics: Arc<Metrics>,
}

/// An answer that is ready to send.
struct Prepared {
    reply: Reply,
    upload: Option<Upload>,
    /// Whether this process, and so no other, did what was asked.
    made_a_change: bool,
    /// Games that ended in other channels.
    elsewhere: Vec<Board>,
}

impl Bot {
    pub async fn interact(&self, incoming: Incoming, shard: Shard) {
        let (arrived, at) = (Instant::now(), Time::now());
        let Incoming { address, who, manages_server, place, command } = incoming;
        if address.id < InteractionId::first_at(at - RECEIPT_LIFE) {
            return tracing::warn!(
                "ignored an interaction over an hour old; is this machine's clock right?"
            );
        }
        if !self.door.is_new(address.id) {
            return;
        }
        let mut responder = Responder::new(&self.rest, &address, arrived);
        if self.lateness.is_suspected(address.id, at) {
            if !responder.is_still_awaited().await {
                return tracing::warn!("ignored an interaction that came too late to answer");
            }
            self.lateness.acquit(address.id, at);
        }
        let admission = self.door.admit((address.origin != Origin::Autocomplete).then_some(who.id));
        let (_permit, command) = match admission {
            Ok(permit) => (Some(permit), command.map_err(Refusal::from)),
            Err(refusal) => {
                if self.door.is_closing() {
                    sleep(TIME_FOR_A_SUCCESSOR).await;
                }
                (None, Err(refusal))
            }
        };
        let request = command.map(|command| Request {
            id: Some(address.id),
            who,
            manages_server,
            place,
            shard: Some(shard),
            at,
            command,
        });

        let mut preparing = pin!(self.prepare(request, place.channel));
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

    async fn prepare(
        &self,
        request: Result<Request, Refusal>,
        here: ChannelId,
    ) -> Option<Prepared> {
        let may_change = request.as_ref().is_ok_and(|request| !request.command.only_reads());
        let Handled { outcome, news } = match request {
            Ok(request) => self.host.handle(request).await?,
            Err(refusal) => refusal.into(),
        };
        if let Outcome::Refused(refusal) = &outcome {
            self.metrics.count_refusal(refusal.into());
        }
        let (news, elsewhere): (Vec<Board>, _) =
            news.into_iter().partition(|board| board.game.place.channel == here);
        let rendered = catch_unwind(AssertUnwindSafe(|| {
            view::render(Style::discord(Language::English), &outcome, &news)
        }));
        let mut reply = rendered.unwrap_or_else(|_| {
            view::refusal(Style::discord(Language::English), &Refusal::Bug).into()
        });
        let upload = self.studio.prepare(reply.answer.take_attachment()).await;
        let made_a_change = may_change && !matches!(outcome, Outcome::Refused(_));
        Some(Prepared { reply, upload, made_a_change, elsewhere })
    }

    async fn deliver(
        &self,
        mut responder: Responder<'_>,
        acknowledged: Result<(), RestError>,
        prepared: Prepared,
        here: ChannelId,
    ) {
        let Prepared { reply, upload, made_a_change, elsewhere } = prepared;
        let mut sent = match acknowledged {
            Ok(()) => responder.answer(&reply.answer, upload.as_ref()).await,
            failed => failed,
        };
        // A second process on this shard may have said "busy", so the change must still be shown.
        if let Err(RestError::AnsweredElsewhere) = sent {
            sent = match reply.answer.message().filter(|_| made_a_change) {
                Some(message) => responder.follow_up(message, None).await,
                None => Ok(()),
            };
        }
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
        for board in elsewhere {
            self.announce(board).await;
        }
    }

    async fn post_if_lost(&self, sent: &Result<(), RestError>, here: ChannelId, message: &Message) {
        if sent.as_ref().is_err_and(|error| !error.is_channel_gone()) {
            self.post(here, message, rand::random::<u64>().to_string()).await;
        }
    }

    /// Tells a channel that a duel has ended. If that fails, its players are told at their next command.
    pub async fn announce(&self, board: Board) {
        let (channel, nonce) = (board.game.place.channel, format!("end-{}", board.game.id));
        if self.post(channel, &view::news(Style::discord(Language::English), &board), nonce).await
            && let Err(error) = self.host.announced(&board).await
        {
            tracing::warn!(%error, "could not note an announcement, so it will be repeated");
        }
    }

    /// Needs no interaction's token, but does need leave to send messages there. Says whether it worked.
    async fn post(&self, channel: ChannelId, message: &Message, nonce: String) -> bool {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let request = Body::for_new(message, None)
            .once(nonce)
            .in_request(serenity::http::Request::new(route, LightMethod::Post));
        let posted = self.rest.send(request, Patience::usual()).await;
        if let Err(error) = &posted {
            let needs = "View Channel and Send Messages";
            tracing::warn!(%error, channel = channel.0, needs, "could not post");
        }
        posted.is_ok()
    }
}
