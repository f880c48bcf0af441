//! The async runtime that every action uses.

use std::io;

/// Two workers at least: serenity can spin on one after its socket dies.
pub(super) fn start() -> io::Result<tokio::runtime::Runtime> {
    let workers = std::thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 8));
    tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()
}
