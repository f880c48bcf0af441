//! Taking turns by key, so that one person or one server queues behind itself and not in front of others.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A queue for each key that is in use.
pub(crate) struct Turns<K> {
    queues: DashMap<K, Arc<Semaphore>>,
    at_once: usize,
}

/// Gives way to the next in its queue when it is dropped.
pub(crate) struct Turn<'a, K: Eq + Hash> {
    turns: &'a Turns<K>,
    key: K,
    permit: Option<OwnedSemaphorePermit>,
}

impl<K: Copy + Eq + Hash> Turns<K> {
    /// Each key may have this many turns at once, and always at least one.
    pub fn new(at_once: usize) -> Self {
        Self { queues: DashMap::new(), at_once: at_once.max(1) }
    }

    pub async fn take(&self, key: K) -> Turn<'_, K> {
        // Made first, so that it clears up after a wait that is given up too.
        let mut turn = Turn { turns: self, key, permit: None };
        turn.permit = self.queue(key).acquire_owned().await.ok();
        turn
    }

    /// `None` if it would have to wait.
    pub fn try_take(&self, key: K) -> Option<Turn<'_, K>> {
        let turn = Turn { turns: self, key, permit: self.queue(key).try_acquire_owned().ok() };
        turn.permit.is_some().then_some(turn)
    }

    fn queue(&self, key: K) -> Arc<Semaphore> {
        let new = || Arc::new(Semaphore::new(self.at_once));
        Arc::clone(&self.queues.entry(key).or_insert_with(new))
    }
}

impl<K: Eq + Hash> Drop for Turn<'_, K> {
    fn drop(&mut self) {
        self.permit = None;
        self.turns.queues.remove_if(&self.key, |_, queue| Arc::strong_count(queue) == 1);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_key_waits_only_for_itself_and_leaves_nothing_behind() {
        let turns = Turns::new(2);
        let mut held = vec![turns.try_take('a'), turns.take('a').now_or_never()];
        assert!(held.iter().all(Option::is_some));
        assert!(turns.try_take('a').is_none() && turns.take('a').now_or_never().is_none());
        assert!(turns.try_take('b').is_some());
        held.pop();
        assert!(turns.try_take('a').is_some());
        held.clear();
        assert!(turns.queues.is_empty());
    }
}
