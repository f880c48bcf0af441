//! `robonim play`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::environment::{Environment, TERMINAL_DATABASE, data_folder};
use crate::host::Host;
use crate::terminal::{self, Screen};

/// The flags of `robonim play`.
#[derive(Default, clap::Args)]
#[command(next_help_heading = "Options for play")]
pub(crate) struct Options {
    /// Your name, so that it is not asked for
    #[arg(long)]
    name: Option<String>,
    /// Makes the same input give the same games
    #[arg(long)]
    seed: Option<u64>,
    /// Where to save pictures [default: in your data folder]
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

impl Options {
    pub fn or(self, other: Self) -> Self {
        Self {
            name: self.name.or(other.name),
            seed: self.seed.or(other.seed),
            pictures: self.pictures.or(other.pictures),
        }
    }
}

pub(crate) fn play(environment: &Environment, options: Options) -> Result<()> {
    let (config, runtime) = (environment.config()?, super::runtime::start()?);
    let store = runtime.block_on(environment.database(&config, TERMINAL_DATABASE)?.open())?;
    // The line editor reads Ctrl-C as a key. This is for when it comes as a signal.
    runtime.spawn(async {
        if tokio::signal::ctrl_c().await.is_ok() {
            std::process::exit(0);
        }
    });
    let pictures =
        options.pictures.unwrap_or_else(|| data_folder().unwrap_or_default().join("pictures"));
    let host = Host::new(store, Arc::new(config.play_settings()), options.seed);
    let screen = Screen::new(environment.style(), pictures);
    let played =
        terminal::play(&host, runtime.handle().clone(), screen, options.name, data_folder().ok());
    runtime.block_on(host.store().close());
    Ok(played?)
}
