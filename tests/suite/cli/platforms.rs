//! The variables that hosting platforms and Docker set, and what `.env` does to a value.

use super::sandbox::{Sandbox, assert_says};
use crate::support::database::Database;
use crate::support::standin::{BOT_TOKEN, Discord};

#[test]
fn database_url_alone_is_warned_of_and_never_repeated() {
    let discord = Discord::start();
    let sandbox = Sandbox::new().env("DATABASE_URL", "postgresql://nim:hunter2@127.0.0.1:1/nim");
    let names = ["WARN", " DATABASE_URL", "ROBONIM_DATABASE_URL"];
    let served = sandbox.run(&["serve"]).stderr;
    assert_says(&served, &names);

    let sandbox = sandbox.env("DISCORD_API_URL", &discord.url()).env("DISCORD_TOKEN", BOT_TOKEN);
    let checked = sandbox.run(&["check"]).success();
    assert_says(&checked, &names);
    assert!(!(served + &checked).contains("hunter2"));

    sandbox.write("nim.toml", "database.url = 'sqlite://nim.db'");
    assert!(!sandbox.run(&["check", "--config", "nim.toml"]).success().contains("WARN"));
    let sandbox = sandbox.env("ROBONIM_DATABASE_URL", "sqlite://nim.db");
    assert!(!sandbox.run(&["check"]).success().contains("WARN"));
}

#[test]
fn a_port_that_is_not_listened_on_is_warned_of() {
    let sandbox = Sandbox::new().env("PORT", "8080");
    let advice = ["worker", "/healthz", "ROBONIM_METRICS_LISTEN=0.0.0.0:$PORT"];
    assert_says(&sandbox.run(&["serve"]).stderr, &advice);
    let sandbox = sandbox.env("ROBONIM_METRICS_LISTEN", "127.0.0.1:8081");
    assert_says(&sandbox.run(&["serve"]).stderr, &advice);
    let sandbox = sandbox.env("ROBONIM_METRICS_LISTEN", "127.0.0.1:8080");
    sandbox.run(&["serve"]).fails_naming(&["DISCORD_TOKEN is not set"]);
}

#[test]
fn quotes_around_a_variable_are_named_when_it_is_needed() {
    for name in [
        "DISCORD_TOKEN",
        "DISCORD_API_URL",
        "ROBONIM_DATABASE_URL",
        "ROBONIM_CONFIG",
        "ROBONIM_METRICS_LISTEN",
        "RUST_LOG",
    ] {
        for value in ["\"hunter2\"", "'hunter2'"] {
            let sandbox = Sandbox::new().env("DISCORD_TOKEN", "any").env(name, value);
            for action in ["check", "serve"] {
                let said = format!("{:?}", sandbox.run(&[action]));
                assert_says(&said, &[&format!("{name} has quotes around it")]);
                assert!(!said.contains("hunter2"), "{said}");
            }
            sandbox.write("nim.toml", "");
            sandbox.run(&["--config", "nim.toml", "solve", "5"]).success();
        }
    }
}

#[test]
fn with_no_token_the_file_that_was_looked_for_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write(".env.txt", format!("DISCORD_TOKEN={BOT_TOKEN}"));
    let file = sandbox.home().canonicalize().unwrap().join(".env").display().to_string();
    sandbox.run(&["serve"]).fails_naming(&["DISCORD_TOKEN is not set", &file]);
}

#[test]
fn a_password_cut_short_at_a_dollar_is_explained() {
    let Some(database) = Database::postgres() else { return };
    let (sandbox, url) = (Sandbox::new(), database.url_as_new_role("pa$word"));
    let check = |value: String| {
        sandbox.write(".env", format!("ROBONIM_DATABASE_URL={value}"));
        sandbox.run(&["check"]).stdout
    };
    for value in [url.clone(), format!("\"{url}\"")] {
        assert_says(&check(value), &["password authentication failed", "$", "single quotes"]);
    }
    assert!(!check(format!("'{url}'")).contains("authentication"));
    let wrong = check(format!("'{}'", url.replace("$word", "$sword")));
    assert!(wrong.contains("authentication failed") && !wrong.contains("quotes"), "{wrong}");
}
