//! Waiting for something to happen, never for ever.

use std::time::{Duration, Instant};

/// The longest wait for anything that is expected to happen. Only a failing test spends it.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// Whether `condition` comes to hold within `limit`.
pub async fn within(limit: Duration, mut condition: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while !condition() {
        if began.elapsed() > limit {
            return false;
        }
        // Prompt at first, and ever cheaper as the wait grows.
        tokio::time::sleep(began.elapsed() / 50).await;
    }
    true
}

/// Waits for `condition`, and panics naming `what` if it never holds.
pub async fn eventually(what: &str, condition: impl FnMut() -> bool) {
    assert!(within(PATIENCE, condition).await, "waited in vain for {what}");
}
