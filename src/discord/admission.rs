//! Which interactions are worked on: each event once, each person at a fair pace, and only so much work at a time.

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::config::Limits;
use crate::host::Refusal;
use crate::id::{InteractionId, ServerId, UserId};
use crate::turns::{Turn, Turns};

/// Repeats come soon after their originals. One that comes later meets its receipt.
const REMEMBERED: usize = 4096;

/// Decides whether an interaction is worked on.
pub(crate) struct Admission {
    recent: Mutex<(HashSet<InteractionId>, VecDeque<InteractionId>)>,
    pace: DefaultKeyedRateLimiter<UserId>,
    room: Semaphore,
    capacity: u32,
    servers: Turns<ServerId>,
    closing: AtomicBool,
}

impl Admission {
    pub fn new(limits: &Limits) -> Self {
        let capacity = limits.in_flight.get();
        Self {
            recent: Mutex::default(),
            pace: DefaultKeyedRateLimiter::keyed(Quota::per_minute(limits.actions_per_minute)),
            room: Semaphore::new(capacity as usize),
            capacity,
            // A server that is overloaded must leave room for the others.
            servers: Turns::new((capacity - capacity / 4) as usize),
            closing: AtomicBool::new(false),
        }
    }

    pub fn is_new(&self, id: InteractionId) -> bool {
        let (seen, in_order) = &mut *self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if !seen.insert(id) {
            return false;
        }
        if in_order.len() == REMEMBERED {
            in_order.pop_front().map(|oldest| seen.remove(&oldest));
        }
        in_order.push_back(id);
        true
    }

    /// `person` is `None` for work that counts against nobody's pace.
    pub fn admit(
        &self,
        server: ServerId,
        person: Option<UserId>,
    ) -> Result<(Turn<'_, ServerId>, SemaphorePermit<'_>), Refusal> {
        if let Some(Err(too_soon)) = person.map(|person| self.pace.check_key(&person)) {
            let wait = too_soon.wait_time_from(self.pace.clock().now());
            return Err(Refusal::TooFast { wait_seconds: wait.as_secs() + 1 });
        }
        self.servers.try_take(server).zip(self.room.try_acquire().ok()).ok_or(Refusal::Busy)
    }

    pub fn in_flight(&self) -> usize {
        self.capacity as usize - self.room.available_permits()
    }

    pub fn forget_idle_people(&self) {
        self.pace.retain_recent();
    }

    pub fn is_closing(&self) -> bool {
        self.closing.load(Ordering::Relaxed)
    }

    /// Lets nobody else in, and waits for those inside to finish.
    pub async fn close(&self) {
        self.closing.store(true, Ordering::Relaxed);
        // Waiting for every permit is what turns newcomers away meanwhile.
        let _all = self.room.acquire_many(self.capacity).await;
        self.room.close();
    }
}
