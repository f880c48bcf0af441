//! The log, on standard error. A thread of its own writes it, so nothing else waits for its reader.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, OnceLock, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use super::environment::Environment;
use crate::config::LogFormat;
use crate::discord::CloseCodes;

/// The queue takes its memory at once, whether or not it is ever used.
const QUEUED_LINES: usize = 1024;
const TIME_TO_FINISH: Duration = Duration::from_millis(1500);

static DROPPED: OnceLock<ErrorCounter> = OnceLock::new();
static WRITER: Mutex<Option<WorkerGuard>> = Mutex::new(None);

/// Only robonim's own lines are ever printed: at some level, each library logs tokens or people's data.
pub(super) fn start(environment: &Environment, format: LogFormat) -> Result<CloseCodes> {
    let filter = Targets::new().with_target("robonim", level(environment)?);
    let (queue, writer) =
        NonBlockingBuilder::default().buffered_lines_limit(QUEUED_LINES).finish(Stderr::default());
    DROPPED.get_or_init(|| queue.error_counter());
    *WRITER.lock().expect("nothing panics with this lock") = Some(writer);
    let lines = tracing_subscriber::fmt::layer().with_writer(queue).with_target(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let (close_codes, reader) = CloseCodes::watch();
    tracing_subscriber::registry().with(lines.with_filter(filter)).with(reader).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a bug")));
    Ok(close_codes)
}

pub(super) fn level(environment: &Environment) -> Result<LevelFilter> {
    // One in quotes gets a warning, and does not stop the bot.
    let filter = environment.setting("RUST_LOG").unwrap_or_default();
    let asked: Targets = filter.map_or(Ok(Targets::new()), |it| it.parse()).context("RUST_LOG")?;
    let own = asked.iter().find(|(target, _)| *target == "robonim").map(|(_, level)| level);
    Ok(own.or(asked.default_level()).unwrap_or(LevelFilter::INFO))
}

pub(super) fn dropped_lines() -> u64 {
    DROPPED.get().map_or(0, |dropped| dropped.dropped_lines() as u64)
}

/// Writes a line that is no part of the log. If that fails, there is nowhere left to say so.
pub(super) fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Writes what is left of the log and then `last_line`, unless nobody is reading them.
pub(super) fn finish(last_line: Option<String>) {
    let say_last = move || last_line.iter().for_each(|line| tell(line));
    let Some(writer) = WRITER.lock().expect("nothing panics with this lock").take() else {
        return say_last();
    };
    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        drop(writer);
        say_last();
        done.send(())
    });
    let _ = finished.recv_timeout(TIME_TO_FINISH);
}

/// Standard error, which owns up to the lines that it has missed.
#[derive(Default)]
struct Stderr {
    reported: u64,
}

impl Write for Stderr {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        io::stderr().write(line)
    }

    /// Called whenever the queue has emptied, so there is room for this line.
    fn flush(&mut self) -> io::Result<()> {
        let lines = dropped_lines() - self.reported;
        if lines > 0 {
            self.reported += lines;
            tracing::warn!(lines, "log lines were dropped, as standard error was not being read");
        }
        Ok(())
    }
}
