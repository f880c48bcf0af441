//! `robonim serve`: signals and the bot.

use std::io;
use std::sync::Arc;
use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tokio::runtime::{self, Handle};
use tokio::time::{sleep, timeout};

use super::environment::{BOT_DATABASE, Database, Environment};
use super::runtime::stop_signal;
use super::{logging, warnings};
use crate::config::Config;
use crate::discord::{Server, Shards};
use crate::host::Host;
use crate::metrics::Metrics;

pub(crate) fn serve(environment: &Environment, shards: Option<Shards>) -> Result<()> {
    let config = environment.config()?;
    let close_codes = logging::start(environment, config.log.format)?;
    for warning in warnings::about(environment, &config) {
        tracing::warn!("{warning}");
    }
    let database = environment.database(&config, BOT_DATABASE)?;
    let metrics = Arc::new(Metrics::new().with_dropped_lines(logging::dropped_lines));
    let runtime = super::runtime::start()?;
    watch_over(runtime.handle().clone())?;
    let ending = runtime.block_on(async {
        let mut stop = std::pin::pin!(stop_signal()?);
        let server = tokio::select! {
            server = set_up(environment, &config, &database, metrics) => server?,
            () = &mut stop => return Ok(()),
        };
        let ending = tokio::select! {
            ending = server.run(shards, close_codes, &database.location) => ending,
            () = stop => {
                tracing::info!("stopping");
                Ok(())
            }
        };
        server.stop().await;
        ending.inspect(|()| tracing::info!("stopped")).map_err(Into::into)
    });
    // serenity's tasks may be spinning, and would be waited on for ever.
    runtime.shutdown_timeout(Duration::from_millis(100));
    ending
}

/// serenity can spin on a dead socket without yielding, so a thread outside `watched` looks after it.
fn watch_over(watched: Handle) -> io::Result<()> {
    /// Each wake-up costs CPU, and a reply can wait three times this long before it is deferred.
    const WAKE_EVERY: Duration = Duration::from_millis(500);
    /// Longer than an orderly stop takes, and shorter than the five seconds that are promised.
    const TIME_TO_STOP: Duration = Duration::from_millis(4600);

    let own = runtime::Builder::new_current_thread().enable_all().build()?;
    let mut stop = Box::pin(own.block_on(async { stop_signal() })?);
    let watch = async move {
        // The worker that spins is the one that was watching every socket, timer and signal.
        // An idle worker takes that over only once something wakes it.
        while timeout(WAKE_EVERY, &mut stop).await.is_err() {
            watched.spawn(async {});
        }
        watched.spawn(async {});
        sleep(TIME_TO_STOP).await;
        // Every worker is spinning. All that anyone has seen is on disk, so nothing is lost.
        process::exit(0);
    };
    thread::Builder::new().name("watcher".into()).spawn(move || own.block_on(watch)).map(drop)
}

async fn set_up(
    environment: &Environment,
    config: &Config,
    database: &Database,
    metrics: Arc<Metrics>,
) -> Result<Server> {
    let access = environment.discord()?;
    let store = database.open().await?;
    if let Some(address) = environment.metrics_address(config)? {
        let listener = TcpListener::bind(address)
            .await
            .with_context(|| format!("metrics.listen: cannot listen on {address}"))?;
        tracing::debug!("metrics are at http://{}/metrics", listener.local_addr()?);
        tokio::spawn(Arc::clone(&metrics).serve(listener));
    }
    Ok(Server::new(
        Host::new(store, Arc::new(config.play_settings()), None),
        &access,
        &config.limits,
        metrics,
    )?)
}
