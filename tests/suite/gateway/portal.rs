//! What is set in the Developer Portal, and what Discord makes of our commands.

use serde_json::json;

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::support::bot::Launch;
use crate::support::database::Database;
use crate::support::standin::{BOT_ID, Discord, Fault, Route, permission};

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

#[tokio::test]
async fn commands_are_offered_to_user_installs_only_if_the_application_allows_them() {
    for (allowed, installs, state) in [
        (json!({ "0": {} }), json!([0]), "user installs: off"),
        (json!({ "0": {}, "1": {} }), json!([0, 1]), "integration_type=1"),
    ] {
        let (discord, database) = (Discord::start(), Database::sqlite());
        discord.set_in_portal("integration_types_config", allowed);
        let checked = Launch::new(&discord, &database).args(&["check"]).run().await;
        assert!(checked.status.success() && checked.stdout.contains(state), "{checked:?}");
        let _bot = Launch::new(&discord, &database).start().await;
        for command in &*discord.commands().await {
            let needs_a_server = command["name"] == "nim-admin" || command["name"] == "nim-class";
            let expected = if needs_a_server { &json!([0]) } else { &installs };
            assert_eq!(&command["integration_types"], expected);
        }
    }
}

#[tokio::test]
async fn a_file_that_is_over_the_servers_limit_is_not_sent() {
    let stage = Stage::new().await;
    let moderator = stage.alice.clone().with_permissions(permission::MANAGE_MESSAGES);
    let within_10_bytes = |line| {
        moderator.slash(stage.general, line).altered(|it| it["attachment_size_limit"] = 10.into())
    };
    let solved = within_10_bytes("/nim solve sizes:9").await.says("Best move");
    let exported = within_10_bytes("/nim-admin export").await.says("Discord takes at most");
    assert!(solved.message().files.is_empty() && exported.message().files.is_empty());
}
