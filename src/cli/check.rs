//! `robonim check`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::environment::{BOT_DATABASE, Database, Environment};
use crate::name::one_line;
use crate::store::{FORMAT, Location, OpenError, Store};

/// Goes on past a failure, so that one run says all that there is to fix.
pub(crate) fn check(environment: &Environment) -> Result<ExitCode> {
    let config = environment.config()?;
    let runtime = super::runtime::start()?;
    let mut findings = vec![
        ("settings", Ok(format!("{} rule sets", config.rules.len()))),
        (
            "database",
            environment
                .database(&config, BOT_DATABASE)
                .and_then(|database| runtime.block_on(try_database(&database))),
        ),
    ];
    match runtime.block_on(try_discord(environment)) {
        Ok(found) => findings.extend(found),
        Err(error) => findings.push(("Discord", Err(error))),
    }
    for (what, finding) in &findings {
        match finding {
            Ok(detail) => writeln!(io::stdout(), "ok    {what}: {detail}")?,
            Err(error) => {
                writeln!(io::stdout(), "FIX   {what}: {}", one_line(&format!("{error:#}")))?;
            }
        }
    }
    Ok(if findings.iter().all(|(_, finding)| finding.is_ok()) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

async fn try_database(database: &Database) -> Result<String> {
    eprintln!("Checking {}", database.location);
    match (Store::open_existing(&database.location).await, &database.location) {
        (Ok((store, format)), _) => {
            let writable = store.try_writing().await;
            store.close().await;
            writable.context("it cannot be written")?;
            Ok(match format {
                FORMAT => "it can be read and written".into(),
                older => format!("it is in format {older}; `robonim serve` will upgrade it"),
            })
        }
        (Err(OpenError::Missing), Location::Sqlite(path))
            if database.own_folder.is_none()
                && path.parent().is_some_and(|folder| !folder.join(".").is_dir()) =>
        {
            bail!("{}: its folder does not exist", database.cannot_open())
        }
        (Err(OpenError::Missing), _) => {
            Ok("it does not exist yet; `robonim serve` will try to create it".into())
        }
        (Err(unused @ OpenError::Unused), _) => {
            Ok(format!("{unused}; `robonim serve` will try to make them"))
        }
        (Err(error), _) => Err(error).with_context(|| database.cannot_open()),
    }
}

async fn try_discord(environment: &Environment) -> Result<Vec<(&'static str, Result<String>)>> {
    let findings = crate::discord::check(&environment.discord()?).await?;
    Ok(findings.into_iter().map(|(what, found)| (what, found.map_err(Into::into))).collect())
}
