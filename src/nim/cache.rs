//! Keeps the results of slow work for reuse, in bounded memory.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Something that knows how much memory it holds.
pub(super) trait Weigh {
    fn bytes(&self) -> usize;
}

/// The most recently used values, limited both in number and in total size.
///
/// Values are built outside the lock, so a slow build delays nobody else. Two threads may
/// therefore build the same value; the spare copy ages out like any other.
pub(super) struct Cache<T> {
    max_entries: usize,
    max_bytes: usize,
    newest_first: Mutex<VecDeque<Arc<T>>>,
}

impl<T: Weigh> Cache<T> {
    pub const fn new(max_entries: usize, max_bytes: usize) -> Self {
        Self { max_entries, max_bytes, newest_first: Mutex::new(VecDeque::new()) }
    }

    /// A value that `suits` the caller, which now counts as the most recently used.
    pub fn find(&self, suits: impl Fn(&T) -> bool) -> Option<Arc<T>> {
        let mut entries = self.lock();
        let index = entries.iter().position(|entry| suits(entry))?;
        let found = entries.remove(index)?;
        entries.push_front(Arc::clone(&found));
        Some(found)
    }

    /// Adds a value, and drops the least recently used ones that no longer fit.
    pub fn insert(&self, value: T) -> Arc<T> {
        let value = Arc::new(value);
        let mut entries = self.lock();
        entries.push_front(Arc::clone(&value));
        entries.truncate(self.max_entries);
        let mut bytes = 0;
        entries.retain(|entry| {
            bytes += entry.bytes();
            bytes <= self.max_bytes
        });
        value
    }

    /// How many values are held, and in how many bytes.
    #[cfg(test)]
    pub fn usage(&self) -> (usize, usize) {
        let entries = self.lock();
        (entries.len(), entries.iter().map(|entry| entry.bytes()).sum())
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Arc<T>>> {
        // Entries never change, so a panic elsewhere cannot have left one half made.
        self.newest_first.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Weigh for &str {
        fn bytes(&self) -> usize {
            self.len()
        }
    }

    #[test]
    fn the_least_recently_used_entry_makes_room() {
        let cache = Cache::new(2, 100);
        cache.insert("old");
        cache.insert("idle");
        cache.find(|&entry| entry == "old");
        cache.insert("new");
        let held = ["old", "idle", "new"].map(|name| cache.find(|&entry| entry == name).is_some());
        assert_eq!(held, [true, false, true]);
    }

    #[test]
    fn the_entries_never_outweigh_the_limit() {
        let cache = Cache::new(100, 10);
        for _ in 0..50 {
            cache.insert("four");
        }
        assert_eq!(cache.usage(), (2, 8));
        assert_eq!(*cache.insert("too heavy to keep"), "too heavy to keep");
        assert_eq!(cache.usage(), (0, 0));
    }
}
