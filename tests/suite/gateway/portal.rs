//! What is set in the Developer Portal, and what Discord makes of our commands.

use serde_json::json;

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::support::bot::Launch;
use crate::support::database::Database;
use crate::support::standin::{BOT_ID, Discord, Fault, Route};

#[tokio::test]
async fn check_prints_the_invite_link_without_spending_a_login() {
    let discord = Discord::start();
    let checked = Launch::new(&discord, &Database::sqlite()).args(&["check"]).run().await;
    assert!(checked.status.success(), "{checked:?}");
    assert!(checked.stdout.contains(&format!("authorize?client_id={BOT_ID}")), "{checked:?}");
    assert_eq!(discord.traffic().identifies, 0);
}

#[tokio::test]
async fn a_setting_that_would_swallow_commands_is_named_by_check_and_by_serve() {
    for (field, value, words) in [
        ("interactions_endpoint_url", json!("https://example.org"), "Interactions Endpoint URL"),
        ("bot_require_code_grant", json!(true), "Code Grant"),
        ("integration_types_config", json!({ "1": {} }), "Guild Install"),
    ] {
        let (discord, database) = (Discord::start(), Database::sqlite());
        discord.set_in_portal(field, value);
        let checked = Launch::new(&discord, &database).args(&["check"]).run().await;
        assert!(!checked.status.success() && checked.stdout.contains(words), "{checked:?}");
        Launch::new(&discord, &database).start().await.wait_for_output(words).await;
    }
}

#[tokio::test]
async fn an_activitys_entry_point_is_kept() {
    let discord = Discord::start();
    discord.add_an_activity();
    let stage = Stage::launched(discord, Database::sqlite(), |launch| launch).await;
    stage.alice_types(COUNTDOWN).await.shows_pile(40);
}

#[tokio::test]
async fn a_refusal_of_the_commands_names_the_field_and_the_reason() {
    let discord = Discord::start();
    discord.fail(Route::RegisterCommands, Fault::invalid_name());
    let ended = Launch::new(&discord, &Database::sqlite()).run().await;
    assert!(ended.stderr.contains("Invalid Form Body; 0.name: It is taken."), "{ended:?}");
}
