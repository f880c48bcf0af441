//! A channel's turn to write.

use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, timeout_at};

use super::Host;
use super::scene::Stop;
use super::tables::Table;
use crate::id::{ChannelId, Shard};
use crate::store::{Db, Lock, StoreError};

pub(super) struct Turn<'a> {
    host: &'a Host,
    table: OwnedMutexGuard<Table>,
    shard: Option<Shard>,
    deadline: Instant,
}

impl Host {
    pub(super) async fn turn(
        &self,
        channel: ChannelId,
        shard: Option<Shard>,
        deadline: Instant,
    ) -> Result<Turn<'_>, StoreError> {
        let table = timeout_at(deadline, self.tables.lock(channel)).await;
        Ok(Turn { host: self, table: table.map_err(|_| StoreError::Busy)?, shard, deadline })
    }
}

impl Turn<'_> {
    /// The table keeps what `work` does to it only once that is on disk, and is otherwise emptied.
    pub async fn write<T: Send + 'static>(
        mut self,
        lock: Lock,
        work: impl FnOnce(&mut Db<'_>, &mut Table) -> Result<T, Stop> + Send + 'static,
    ) -> Result<T, Stop> {
        let mut table = std::mem::take(&mut *self.table);
        let write = move |db: &mut Db<'_>| work(db, &mut table).map(|value| (value, table));
        let written = self.host.store.write(lock, self.deadline, write).await;
        // Nobody can move while the database is failing, so that time is charged to nobody.
        if let (Err(Stop::Store(error)), Some(shard)) = (&written, self.shard)
            && error.is_an_outage()
        {
            self.host.watch.lapse(shard);
        }
        let (value, table) = written?;
        *self.table = table;
        Ok(value)
    }
}
