//! The log, on standard error.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use super::environment::Environment;
use crate::config::LogFormat;
use crate::discord::CloseCodes;

/// Only robonim's own lines are ever printed: at some level, each library logs tokens or people's data.
pub(super) fn start(environment: &Environment, format: LogFormat) -> Result<CloseCodes> {
    let asked: Targets = environment
        .variable("RUST_LOG")
        .map_or(Ok(Targets::new()), |filter| filter.parse())
        .context("RUST_LOG")?;
    let own = asked.iter().find(|(target, _)| *target == "robonim").map(|(_, level)| level);
    let filter = Targets::new()
        .with_target("robonim", own.or(asked.default_level()).unwrap_or(LevelFilter::INFO));
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let (close_codes, reader) = CloseCodes::watch();
    tracing_subscriber::registry().with(lines.with_filter(filter)).with(reader).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a bug")));
    Ok(close_codes)
}
