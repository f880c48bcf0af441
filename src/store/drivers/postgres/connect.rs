//! The first connection, which finds out whether the server will do and how to talk to it.

use std::path::Path;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgConnection, PgSslMode};
use sqlx::{ConnectOptions, Connection as _, Row as _};
use tokio::time::timeout;

use super::session::silent;
use crate::store::error::{OpenError, StoreError};

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// Enough that a busy pooler will not, by chance, keep two clients apart throughout.
const LOOKS_FOR_A_POOLER: usize = 5;

/// The ways in which psql takes a certificate that rustls does not, and what to do about each.
const CERTIFICATE_ADVICE: [(&str, &str); 3] = [
    (
        "UnsupportedCertVersion",
        "the server's certificate is X.509 version 1; make one with a subjectAltName, \
         or use sslmode=disable on a network that you trust",
    ),
    (
        "CaUsedAsEndEntity",
        "the server's certificate is marked as an authority's; make one with \
         basicConstraints=CA:FALSE, or leave sslrootcert out and use sslmode=require",
    ),
    (
        "UnknownIssuer",
        "the server's certificate is signed by no authority in sslrootcert or in the system's store",
    ),
];

/// The options for every later connection.
///
/// The pool is not used for this, as it would keep trying and then report a time-out in place of the cause.
pub(super) async fn suited_to_the_server(
    options: &PgConnectOptions,
) -> Result<PgConnectOptions, OpenError> {
    // Numbers travel in binary, and PgBouncer refuses the setting for their digits.
    let mut options = options
        .clone()
        .application_name("robonim")
        .extra_float_digits(None)
        .disable_statement_logging();
    // As in psql.
    if matches!(options.get_ssl_mode(), PgSslMode::Require) && has_root_certificate(&options) {
        options = options.ssl_mode(PgSslMode::VerifyCa);
    }
    let found = timeout(TIME_TO_CONNECT, look(&options)).await.map_err(|_| silent())?;
    let (encoding, shares_sessions) = found.map_err(explained)?;
    // The second keeps whatever bytes it is given.
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Err(OpenError::Unsuitable(format!(
            "its encoding is {encoding}, which cannot hold every name; create it with ENCODING 'UTF8'"
        )));
    }
    Ok(if shares_sessions { options.statement_cache_capacity(0) } else { options })
}

fn has_root_certificate(options: &PgConnectOptions) -> bool {
    // sqlx tells only in a URL, and panics if the user or the host would not fit in one.
    let url = options.clone().username("user").host("host").to_url_lossy();
    url.query_pairs().any(|(name, root)| {
        name == "sslrootcert" && root.strip_prefix("file: ").is_none_or(|it| Path::new(it).exists())
    })
}

/// The encoding, and whether a pooler passes sessions from one client to another.
///
/// Behind one that does, a statement that one client has prepared could run for another.
async fn look(options: &PgConnectOptions) -> Result<(String, bool), sqlx::Error> {
    let (mut one, mut other) = tokio::try_join!(options.connect(), options.connect())?;
    let encoding = ask(&mut one, "SHOW server_encoding").await?;
    let session = async |connection: &mut _| ask(connection, "SELECT pg_backend_pid()::text").await;
    let first = session(&mut one).await?;
    let mut shares_sessions = false;
    // If sessions go round in turn, `one` gets another. If the last is reused, `other` gets its.
    for _ in 0..LOOKS_FOR_A_POOLER {
        shares_sessions |= session(&mut one).await? != first || session(&mut other).await? == first;
    }
    tokio::try_join!(one.close(), other.close())?;
    Ok((encoding, shares_sessions))
}

async fn ask(connection: &mut PgConnection, sql: &'static str) -> Result<String, sqlx::Error> {
    sqlx::raw_sql(sql).fetch_one(connection).await?.try_get(0)
}

fn explained(error: sqlx::Error) -> OpenError {
    let cause = error.to_string();
    match CERTIFICATE_ADVICE.iter().find(|(sign, _)| cause.contains(sign)) {
        Some((sign, advice)) => OpenError::Unsuitable(format!("{advice} ({sign})")),
        None => StoreError::from(error).into(),
    }
}
