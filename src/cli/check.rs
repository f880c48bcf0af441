//! `robonim check`.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::net::TcpListener;

use super::environment::{BOT_DATABASE, Database, Environment};
use super::{logging, warnings};
use crate::name::one_line;
use crate::store::{FORMAT, Location, OpenError, Store};

/// Goes on past a failure, so that one run says all that there is to fix.
pub(crate) fn check(environment: &Environment) -> Result<ExitCode> {
    let config = environment.config()?;
    let runtime = super::runtime::start()?;
    let mut findings = vec![
        (
            "settings",
            logging::level(environment).map(|_| format!("{} rule sets", config.rules.len())),
        ),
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
    if let Some(address) = environment.metrics_address(&config).transpose() {
        findings.push(("metrics", address.and_then(|it| runtime.block_on(try_listening(it)))));
    }
    for warning in warnings::about(environment, &config) {
        writeln!(io::stdout(), "WARN  {warning}")?;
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
    logging::tell(&format!("Checking {}", database.location));
    // SQLite would settle for reading it, and then leave two files beside it.
    if let Location::Sqlite(file) = &database.location
        && file.is_file()
    {
        File::options().append(true).open(file).context("it cannot be written")?;
    }
    Ok(match (Store::try_opening(&database.location).await, &database.location) {
        (Ok(FORMAT), _) => "it can be read and written".into(),
        (Ok(0), _) => format!("{}; `robonim serve` will try to make them", OpenError::Unused),
        (Ok(older), _) => format!("it is in format {older}; `robonim serve` will upgrade it"),
        (Err(OpenError::Missing), Location::Sqlite(file)) => {
            try_creating(file, database.own_folder.is_some())
                .with_context(|| database.cannot_open())?;
            "it does not exist yet; `robonim serve` will try to create it".into()
        }
        (Err(error), _) => return Err(error).with_context(|| database.cannot_open()),
    })
}

/// Only writing shows what permissions, mounts and sandboxes add up to. The file has no name.
fn try_creating(file: &Path, may_make_folders: bool) -> Result<()> {
    let file = std::path::absolute(file)?;
    let nearest = file.ancestors().skip(1).find(|folder| folder.is_dir()).unwrap_or(&file);
    ensure!(may_make_folders || file.parent() == Some(nearest), "its folder does not exist");
    let written = tempfile::tempfile_in(nearest).and_then(|mut trial| trial.write_all(b"nim"));
    written.with_context(|| format!("{} cannot be written", nearest.display()))
}

async fn try_listening(address: SocketAddr) -> Result<String> {
    match TcpListener::bind(address).await {
        Ok(_) => Ok(format!("{address} is free")),
        Err(error)
            if error.kind() == ErrorKind::AddrInUse
                && metrics_at(address).await.is_ok_and(|text| text.contains("robonim_serving")) =>
        {
            Ok(format!("a robonim is serving them on {address}"))
        }
        Err(error) => Err(error).context(format!("metrics.listen: cannot listen on {address}")),
    }
}

async fn metrics_at(mut address: SocketAddr) -> reqwest::Result<String> {
    match address {
        _ if !address.ip().is_unspecified() => {}
        SocketAddr::V4(_) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        SocketAddr::V6(_) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
    }
    let client = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    let request = client.build()?.get(format!("http://{address}/metrics"));
    request.timeout(Duration::from_secs(2)).send().await?.text().await
}

async fn try_discord(environment: &Environment) -> Result<Vec<(&'static str, Result<String>)>> {
    let findings = crate::discord::check(&environment.discord()?).await?;
    Ok(findings.into_iter().map(|(what, found)| (what, found.map_err(Into::into))).collect())
}
