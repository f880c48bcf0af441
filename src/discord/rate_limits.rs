//! The waits that Discord has asked for, kept so that no call is made during one.

use std::time::Duration;

use dashmap::DashMap;
use reqwest::header::HeaderMap;
use serenity::http::{RatelimitingBucket, Route};
use tokio::time::Instant;

const LONGEST_WAIT: Duration = Duration::from_hours(24);

/// What a wait applies to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    Global,
    /// A kind of call, and its channel if it has one.
    Route(RatelimitingBucket),
}

impl Scope {
    /// `None` for an interaction's own calls, which have its token's limit and no other.
    pub fn of(route: &Route<'_>) -> Option<Self> {
        match route {
            Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. } => None,
            _ => Some(Self::Route(route.ratelimiting_bucket())),
        }
    }
}

/// When each wait ends.
#[derive(Default)]
pub(super) struct RateLimits(DashMap<Scope, Instant>);

impl RateLimits {
    /// How long a call must still wait.
    pub fn wait_for(&self, scope: Option<Scope>) -> Option<Duration> {
        let ends = [scope?, Scope::Global].map(|scope| self.0.get(&scope).map(|end| *end));
        ends.into_iter().max()??.checked_duration_since(Instant::now())
    }

    /// For any answer, whose headers may say that it used up the route's last call.
    pub fn note_answer(&self, scope: Option<Scope>, headers: &HeaderMap) {
        if let (Some(scope), Some(Duration::ZERO), Some(wait)) = (
            scope,
            seconds(headers, "x-ratelimit-remaining"),
            seconds(headers, "x-ratelimit-reset-after"),
        ) {
            self.close(scope, wait);
        }
    }

    /// For a 429.
    pub fn note_refusal(&self, scope: Option<Scope>, wait: Duration, is_global: bool) {
        if let Some(scope) = if is_global { Some(Scope::Global) } else { scope } {
            self.close(scope, wait);
        }
    }

    fn close(&self, scope: Scope, wait: Duration) {
        let now = Instant::now();
        self.0.retain(|_, end| *end > now);
        let mut end = self.0.entry(scope).or_insert(now);
        *end = (now + wait.min(LONGEST_WAIT)).max(*end);
    }
}

pub(super) fn seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(headers.get(name)?.to_str().ok()?.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WAIT: Duration = Duration::from_millis(2500);

    fn post(channel: u64) -> Option<Scope> {
        Scope::of(&Route::ChannelMessages { channel_id: channel.into() })
    }

    #[tokio::test(start_paused = true)]
    async fn a_wait_holds_for_its_channel_or_for_all_but_never_for_a_reply() {
        let limits = RateLimits::default();
        let reply = Scope::of(&Route::InteractionResponse { interaction_id: 1.into(), token: "" });
        let waits = || [post(1), post(2), reply].map(|scope| limits.wait_for(scope));
        let headers = |remaining: &str| {
            let pairs = [("x-ratelimit-remaining", remaining), ("x-ratelimit-reset-after", "2.5")];
            pairs
                .into_iter()
                .map(|(name, it)| (name.parse().unwrap(), it.parse().unwrap()))
                .collect()
        };
        limits.note_answer(post(1), &headers("1"));
        assert_eq!(waits(), [None; 3]);
        limits.note_answer(post(1), &headers("0"));
        assert_eq!(waits(), [Some(WAIT), None, None]);
        limits.note_refusal(post(3), WAIT / 2, true);
        assert_eq!(waits(), [Some(WAIT), Some(WAIT / 2), None]);
        tokio::time::advance(WAIT * 2).await;
        assert_eq!(waits(), [None; 3]);
    }
}
