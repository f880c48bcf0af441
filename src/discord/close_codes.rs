//! The close codes that serenity keeps to itself, and gets wrong.
//!
//! After 4010, 4011 or 4012 it logs in again for ever, which would spend the day's logins and get the
//! token reset. After 4003 it hears nothing until its next heartbeat fails. Its log is the only place
//! where it names them, so that is read, and never printed.

use std::sync::Arc;

use serenity::all::{OnlineStatus, ShardId, ShardManager};
use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::error::ServeError;

const FATAL: [(&str, &str); 3] = [
    ("Sent invalid shard data", "the shard is invalid (close code 4010); check --shards"),
    (
        "Shard has too many guilds",
        "more shards are needed (close code 4011); raise the count in --shards, or leave it out",
    ),
    (
        "Unknown unclean close 4012",
        "this version of its API is gone (close code 4012); upgrade robonim",
    ),
];
const DISOWNED: &str = "Sent no authentication";

enum Close {
    Fatal(&'static str),
    /// 4003: this shard must log in again.
    Disowned(ShardId),
}

impl Close {
    fn read(line: &str) -> Option<Self> {
        if line.contains(DISOWNED) {
            let (shard, _) = line.split_once("ShardId(")?.1.split_once(')')?;
            return shard.parse().ok().map(ShardId).map(Self::Disowned);
        }
        FATAL.iter().find(|(words, _)| line.contains(words)).map(|(_, cause)| Self::Fatal(cause))
    }
}

/// The close codes that have been seen in serenity's log.
pub(crate) struct CloseCodes(mpsc::UnboundedReceiver<Close>);

impl CloseCodes {
    /// The layer must be part of the process's log subscriber.
    pub fn watch<S: Subscriber + for<'a> LookupSpan<'a>>() -> (Self, impl Layer<S>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        let is_a_warning_of_the_shard = |metadata: &Metadata<'_>| {
            metadata.is_event() && metadata.target() == "serenity::gateway::shard"
        };
        let filter = filter_fn(move |metadata| {
            *metadata.level() <= Level::WARN && is_a_warning_of_the_shard(metadata)
        });
        (Self(receiver), CloseLayer(sender).with_filter(filter.with_max_level_hint(Level::WARN)))
    }

    /// Runs until a fatal one.
    pub(super) async fn attend(&mut self, manager: &Arc<ShardManager>) -> ServeError {
        while let Some(close) = self.0.recv().await {
            match close {
                Close::Fatal(cause) => return ServeError::Gateway(cause.into()),
                Close::Disowned(shard) => drop(tokio::spawn(replace(Arc::clone(manager), shard))),
            }
        }
        std::future::pending().await
    }
}

async fn replace(manager: Arc<ShardManager>, shard: ShardId) {
    // Asked to shut down, a runner with a dead socket spins for ever. A send that fails does end it.
    let Some(runner) = manager.runners.lock().await.remove(&shard) else { return };
    runner.runner_tx.set_status(OnlineStatus::Online);
    manager.restart(shard).await;
}

struct CloseLayer(mpsc::UnboundedSender<Close>);

impl<S: Subscriber> Layer<S> for CloseLayer {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            if let Some(close) = Close::read(&format!("{value:?}")) {
                let _ = self.0.send(close);
            }
        });
    }
}
