//! `robonim export` and `robonim import`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use super::environment::{BOT_DATABASE, Environment};
use super::logging;
use super::progress::progress;
use crate::store::Store;
use crate::store::backup::{self, Backup};

pub(crate) fn export(environment: &Environment) -> Result<()> {
    let database = environment.database(&environment.config()?, BOT_DATABASE)?;
    let rows = super::runtime::start()?.block_on(async {
        let (store, _) = Store::open_existing(&database.location)
            .await
            .with_context(|| database.cannot_open())?;
        let bar = progress(None, "{spinner} {human_pos} rows")?;
        let exported = backup::export(&store, io::stdout(), move |rows| bar.inc(rows)).await;
        store.close().await;
        exported.with_context(|| format!("the export of {} is incomplete", database.location))
    })?;
    logging::tell(&format!("Exported {rows} rows from {}", database.location));
    Ok(())
}

pub(crate) fn import(environment: &Environment, file: &Path) -> Result<()> {
    let config = environment.config()?;
    // An older export is migrated, and that logs its progress.
    logging::start(environment, config.log.format)?;
    let database = environment.database(&config, BOT_DATABASE)?;
    let is_piped = file == Path::new("-");
    let input: Box<dyn Read + Send> = if is_piped {
        Box::new(progress(None, "{spinner} {bytes}")?.wrap_read(io::stdin()))
    } else {
        let opened = File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
        Box::new(
            progress(Some(opened.metadata()?.len()), "{wide_bar} {bytes} of {total_bytes}")?
                .wrap_read(opened),
        )
    };
    let source = if is_piped { "standard input".into() } else { file.to_string_lossy() };
    let not_imported = || format!("{source} was not imported into {}", database.location);
    let backup = Backup::open(input).with_context(not_imported)?;
    let rows = super::runtime::start()?.block_on(async {
        let store = database.open_for_import().await?;
        let imported = backup.import(&store).await;
        store.close().await;
        imported.with_context(not_imported)
    })?;
    logging::finish(Some(format!("Imported {rows} rows into {}", database.location)));
    Ok(())
}
