//! A network with a certificate authority of its own.

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::cli::sandbox::{Sandbox, assert_says};
use crate::support::authority::Authority;
use crate::support::bot::Launch;
use crate::support::database::Database;
use crate::support::postgres::Setup;
use crate::support::standin::Discord;

fn vouched_for() -> Option<(Database, Authority)> {
    let database = Database::own_postgres(Setup { tls_only: true, ..Setup::default() })?;
    let authority = Authority::new();
    database.cluster().use_certificate_in(&authority.file(""));
    Some((database, authority))
}

/// What `check` says of the database, with these options in place of its URL's own.
fn check(database: &Database, options: &str) -> String {
    let url = database.url().replace("sslmode=require", options);
    Sandbox::new().env("ROBONIM_DATABASE_URL", &url).run(&["check"]).stdout
}

#[tokio::test]
async fn rest_the_gateway_and_postgres_all_trust_ssl_cert_file() {
    let Some((database, authority)) = vouched_for() else { return };
    let discord = Discord::start();
    let (port, url) =
        (authority.front(&discord).await, database.url().replace("require", "verify-full"));
    let secured = |launch: Launch| launch.through_tls(port).env("ROBONIM_DATABASE_URL", &url);

    // A file with no certificates in it is no error, and vouches for nobody.
    let distrusting = secured(Launch::new(&discord, &database)).env("SSL_CERT_FILE", "/dev/null");
    let report = distrusting.args(&["check"]).run().await.stdout;
    assert_says(&report, &["FIX   database", "FIX   Discord"]);
    assert_eq!(report.matches("UnknownIssuer").count(), 2, "{report}");

    let trusting = |launch| secured(launch).env("SSL_CERT_FILE", &authority.root());
    let stage = Stage::launched(discord, database, trusting).await;
    stage.alice_types(COUNTDOWN).await.shows_pile(40);
}

#[test]
fn certificates_that_cannot_be_read_are_named() {
    for (name, value) in
        [("SSL_CERT_FILE", "gone.pem"), ("SSL_CERT_FILE", ""), ("SSL_CERT_DIR", "gone")]
    {
        let sandbox = Sandbox::new().env("DISCORD_TOKEN", "any").env(name, value);
        sandbox.run(&["serve"]).fails_naming(&[name, "could not load"]);
        assert_says(&sandbox.run(&["check"]).stdout, &["FIX   Discord", name]);
    }
}

#[test]
fn sslmode_require_checks_a_root_certificate_that_is_there_as_psql_does() {
    let Some((database, authority)) = vouched_for() else { return };
    let with_root = |root: &str| check(&database, &format!("sslmode=require&sslrootcert={root}"));
    assert_says(&with_root(&authority.root()), &["ok    database"]);
    assert_says(&with_root(&Authority::new().root()), &["FIX   database", "certificate"]);
    assert_says(&with_root("gone.pem"), &["ok    database"]);
    assert_says(&check(&database, "sslmode=require"), &["ok    database"]);
}

#[test]
fn a_version_1_certificate_is_named_as_the_cause() {
    let Some((database, authority)) = vouched_for() else { return };
    if !authority.sign_as_version_1() {
        return crate::support::installed::say_skipped(
            "this OpenSSL makes no version 1 certificate",
        );
    }
    database.cluster().use_certificate_in(&authority.file(""));
    let verified = format!("sslmode=verify-ca&sslrootcert={}", authority.root());
    for options in ["", "sslmode=require", &verified] {
        assert_says(&check(&database, options), &["FIX   database", "version 1", "subjectAltName"]);
    }
}

#[test]
fn a_socket_or_an_odd_user_with_sslmode_require_is_no_panic() {
    for url in
        ["postgres:///nim?sslmode=require", "postgres://a%23b@127.0.0.1:1/nim?sslmode=require"]
    {
        let sandbox = Sandbox::new().env("ROBONIM_DATABASE_URL", url);
        let folder = sandbox.home().display().to_string();
        sandbox.env("PGHOST", &folder).run(&["export"]).fails_naming(&["cannot open the database"]);
    }
}
