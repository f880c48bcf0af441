//! The fatal close codes that serenity keeps to itself.
//!
//! After 4010, 4011 or 4012 it logs in again for ever, which would spend the day's logins and get the
//! token reset. Its log is the only place where it names them, so that is read, and never printed.

use tokio::sync::watch;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::ServeError;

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

pub(crate) struct CloseCodes(watch::Receiver<Option<&'static str>>);

impl CloseCodes {
    /// The layer must be part of the process's log subscriber.
    pub fn watch<S: Subscriber + for<'a> LookupSpan<'a>>() -> (Self, impl Layer<S>) {
        let (sender, receiver) = watch::channel(None);
        let is_a_warning_of_the_shard = |metadata: &Metadata<'_>| {
            metadata.is_event() && metadata.target() == "serenity::gateway::shard"
        };
        let filter = filter_fn(move |metadata| {
            *metadata.level() <= Level::WARN && is_a_warning_of_the_shard(metadata)
        });
        (Self(receiver), Reader(sender).with_filter(filter.with_max_level_hint(Level::WARN)))
    }

    pub(super) async fn fatal(&mut self) -> ServeError {
        let cause = self.0.wait_for(Option::is_some).await.ok().and_then(|cause| *cause);
        match cause {
            Some(cause) => ServeError::Gateway(cause.into()),
            None => std::future::pending().await,
        }
    }
}

struct Reader(watch::Sender<Option<&'static str>>);

impl<S: Subscriber> Layer<S> for Reader {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            let line = format!("{value:?}");
            if let Some((_, cause)) = FATAL.iter().find(|(words, _)| line.contains(words)) {
                self.0.send_replace(Some(cause));
            }
        });
    }
}
