//! PostgreSQL: a pool, shared out so that no server and no kind of work can take it all.

mod connect;
pub(in crate::store) mod locks;
mod session;

use std::time::Duration;

use sqlx::Connection as _;
use sqlx::postgres::{PgConnectOptions, PgPool, PgPoolOptions};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout, timeout_at};

use self::session::{Failure, Session, silent};
use super::driver::Work;
use crate::id::ServerId;
use crate::store::access::{Access, Lock, PATIENCE, Reach};
use crate::store::error::{OpenError, StoreError};
use crate::turns::{Turn, Turns};

/// Even work that has queued until its deadline gives a free connection this long to prove sound.
const LEAST_TIME_TO_CONNECT: Duration = Duration::from_millis(500);
/// A connection that has been idle for less than this is spared a round trip to test it.
const SURELY_SOUND: Duration = Duration::from_millis(500);

/// A pool of connections to one database.
///
/// Work queues here and not in the pool, which would not tell a long queue from a dead server.
pub(crate) struct Postgres {
    pool: PgPool,
    /// One connection is kept for this, since clocks stop if it has to wait.
    upkeep: Semaphore,
    others: Semaphore,
    reads: Semaphore,
    writes: Turns<ServerId>,
    /// Those of a server's writes that may wait for another channel.
    wide_writes: Turns<ServerId>,
}

/// Leave to use one connection.
type Share<'a> = (Vec<Turn<'a, ServerId>>, Vec<Option<SemaphorePermit<'a>>>);

impl Postgres {
    pub async fn connect(options: &PgConnectOptions, connections: u32) -> Result<Self, OpenError> {
        let pool = PgPoolOptions::new()
            .max_connections(connections)
            .test_before_acquire(false)
            .before_acquire(|connection, pooled| {
                Box::pin(async move {
                    if pooled.idle_for > SURELY_SOUND {
                        connection.ping().await?;
                    }
                    Ok(true)
                })
            })
            .connect_lazy_with(connect::suited_to_the_server(options).await?);
        let connections = connections as usize;
        let per_server = (connections - 1) * 4 / 5;
        Ok(Self {
            pool,
            upkeep: Semaphore::new(1),
            others: Semaphore::new(connections - 1),
            reads: Semaphore::new(connections / 4),
            writes: Turns::new(per_server),
            wide_writes: Turns::new(per_server * 4 / 5),
        })
    }

    pub(in crate::store) async fn run(
        &self,
        access: Access,
        deadline: Instant,
        mut work: Work,
    ) -> Result<(), StoreError> {
        let _share =
            timeout_at(deadline, self.share(access)).await.map_err(|_| StoreError::Overload)?;
        // After the server has restarted, every connection in the pool is broken.
        let mut suspects = self.pool.size();
        loop {
            match self.transact(access, deadline, work).await {
                Err(Failure { not_begun: Some(same), .. })
                    if suspects > 0 && Instant::now() < deadline =>
                {
                    (work, suspects) = (same, suspects - 1);
                }
                result => return result.map_err(|failure| failure.error),
            }
        }
    }

    async fn transact(&self, access: Access, deadline: Instant, work: Work) -> Result<(), Failure> {
        let time_left = deadline.saturating_duration_since(Instant::now());
        let connection = timeout(time_left.max(LEAST_TIME_TO_CONNECT), self.pool.acquire()).await;
        // Work that queued for most of its time has not given the server a fair chance.
        let too_slow = |_| if time_left < PATIENCE / 2 { StoreError::Overload } else { silent() };
        let session =
            Session::new(connection.map_err(too_slow)?.map_err(StoreError::from)?, access);
        let transaction = tokio::task::spawn_blocking(move || session.transact(deadline, work));
        transaction.await.unwrap_or_else(|_| Err(StoreError::panicked().into()))
    }

    /// Joins the narrowest queue first, so that whoever waits in one holds no place in a wider.
    async fn share(&self, access: Access) -> Share<'_> {
        let (mut turns, mut permits) = (Vec::new(), Vec::new());
        match access {
            Access::Write(Lock::Upkeep) => return (turns, vec![self.upkeep.acquire().await.ok()]),
            Access::Write(Lock::Play(place, _, reach)) => {
                if reach > Reach::Channel {
                    turns.push(self.wide_writes.take(place.server).await);
                }
                turns.push(self.writes.take(place.server).await);
            }
            Access::Read | Access::LongRead => permits.push(self.reads.acquire().await.ok()),
            Access::Write(Lock::Rows | Lock::Everything) | Access::Maintenance => {}
        }
        permits.push(self.others.acquire().await.ok());
        (turns, permits)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}
