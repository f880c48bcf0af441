//! The slash commands: how they are registered, and one pass through each.

use serde_json::json;

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{BOT_ID, Reply, Route, permission};

on_both_databases!(a_person_keeps_rules_and_games_and_is_then_forgotten);

#[tokio::test]
async fn the_bot_registers_its_commands_and_logs_its_invite_link() {
    let stage = Stage::new().await;
    let commands = stage.discord.commands().await;
    let outline: Vec<_> = commands
        .iter()
        .map(|it| json!([it["name"], it["contexts"], it["default_member_permissions"]]))
        .collect();
    let moderators = permission::MANAGE_MESSAGES.to_string();
    let for_everyone = |name| json!([name, [0, 1], null]);
    assert_eq!(
        outline,
        [
            for_everyone("nim"),
            json!(["nim-class", [0], moderators]),
            json!(["nim-admin", [0], moderators]),
            for_everyone("Challenge to Nim")
        ]
    );
    assert_eq!(stage.discord.calls(Route::RegisterCommands), 1);

    let invite = format!(
        "https://discord.com/oauth2/authorize?client_id={BOT_ID}\
         &scope=bot%20applications.commands&permissions={}",
        permission::OF_THE_BOT
    );
    assert!(stage.bot.stderr().contains(&invite));
}

#[tokio::test]
async fn a_command_is_mentioned_by_the_id_that_it_was_registered_under() {
    let stage = Stage::new().await;
    let commands = stage.discord.commands().await;
    let id = commands[0]["id"].as_str().unwrap();
    stage.alice_types("/nim board").await.says(&format!("</nim start:{id}> deals one"));
}

async fn a_person_keeps_rules_and_games_and_is_then_forgotten(database: Database) {
    let stage = Stage::on(database).await;
    let alice = &stage.alice;
    let types = async |line| stage.alice_types(line).await;
    let confirm = async |question: Reply| alice.click(&question.privately(), "Confirm").await;

    types("/nim rules save name:Duo sizes:4 6 takes:1-3 last:wins stuck:draw first:me")
        .await
        .says("Saved");
    types("/nim rules list").await.privately().says("Duo").says("marienbad");
    types("/nim rules show name:duo").await.privately().says("You start");
    types("/nim start rules:Duo robo:sloppy").await.says("Practice").says("Piles: 4 · 6");
    types("/nim take count:1").await.privately().says("pile 1 or 2");
    types("/nim take count:1 pile:2").await.says("alice takes 1 from pile 2");
    confirm(types("/nim rules delete name:Duo").await).await.says("is deleted");

    types("/nim pause").await.privately().says("is paused");
    let saved = types("/nim games").await.privately().says("2 moves");
    alice.click(&saved, "Resume #1").await.publicly().says("Resumed");
    types(COUNTDOWN).await.says("is paused");
    confirm(alice.click(&saved, "Delete #1").await).await.says("Game #1 is deleted");

    types("/nim resign").await.says("Game over");
    let history = types("/nim history").await.privately().says("Lost to ROBO COMPUTER");
    alice.click(&history, "Review #2").await.privately().says("Review of game #2");
    types("/nim review game:2").await.privately().says("alice resigned");
    stage.bob.slash(stage.general, "/nim stats").naming("player", alice).await.says("1 game");

    confirm(types("/nim forget").await).await.privately().says("is erased");
    assert_eq!(stage.database.count("members") + stage.database.count("games"), 0);
}

#[tokio::test]
async fn advice_is_private() {
    let stage = Stage::with_settings("about.contact = 'host@example.org'").await;
    let types = async |line| stage.alice_types(line).await.privately();
    types("/nim help").await.says("/nim match").says("host@example.org");
    types("/nim solve sizes:31").await.says("No winning move");
    types("/nim solve rules:classic sizes:3 4 5").await.says("Best move: take 2 from pile 1");

    let board = types("/nim coach opponent:Gran sizes:20").await.says("Best move: take 5");
    let board = stage.alice.click(&board, "Take 5").await.privately().says("Your turn, Gran");
    stage.alice.click(&board, "Undo").await.privately().shows_pile(20);
    types("/nim hint").await.says("Best move: take 5");

    stage.alice_types("/nim start").await.says("Ranked");
    types("/nim solve sizes:31").await.says("in a ranked game");
    let question = types("/nim hint").await.says("Take a hint?");
    let hint = stage.alice.click(&question, "Confirm").await.privately().text();
    assert!(hint.contains("Best move") || hint.contains("No winning move"), "{hint}");
}

#[tokio::test]
async fn bad_options_are_refused_privately() {
    let stage = Stage::new().await;
    let types = async |line| stage.alice_types(line).await.privately();
    types("/nim take count:1").await.says("You have no game");
    types("/nim start min:50 max:20").await.says("min");
    types("/nim start sizes:1,000").await.says("1000");
    types("/nim leaderboard season:9007199254740991").await.says("no such season");
    for option in ["rules", "sizes", "takes"] {
        let start = stage.alice.slash(stage.general, "/nim start");
        start.with(option, &"*😀".repeat(3000)).await.privately();
    }
    assert_eq!(stage.database.count("games"), 0);

    stage.alice_types("/nim start sizes:40 first:me").await;
    types("/nim take count:0").await.says("You cannot take 0");
    types("/nim take count:21").await.says("1 to 20");
    types("/nim take count:-1").await;
    assert_eq!(stage.database.count("moves"), 0);
}

#[tokio::test]
async fn a_command_from_an_older_list_is_refused() {
    let stage = Stage::new().await;
    let retired = stage.alice.slash(stage.general, "/nim help");
    let retired = retired.altered(|event| event["data"]["options"][0]["name"] = json!("retired"));
    retired.await.privately().says("I do not know that command");
}

#[tokio::test]
async fn autocomplete_offers_built_in_rules_and_your_own() {
    let stage = Stage::new().await;
    let Stage { alice, bob, general, .. } = &stage;
    let values = |reply: Reply| reply.choices.iter().map(|(_, it)| it.clone()).collect::<Vec<_>>();
    stage.alice_types("/nim rules save name:marathon sizes:999").await;

    let mut offered = values(alice.autocomplete(*general, "/nim start rules:MAR").await);
    offered.sort();
    assert_eq!(offered, ["marathon", "marbles", "marienbad"]);
    assert!(values(bob.autocomplete(*general, "/nim start rules:marat").await).is_empty());
    assert_eq!(values(alice.autocomplete(*general, "/nim rules delete name:").await), ["marathon"]);
    assert!(
        values(alice.autocomplete(*general, "/nim solve takes:").await).contains(&"half".into())
    );

    let endless = alice.autocomplete(*general, "/nim start").with("takes", &"1,".repeat(3000));
    assert!(endless.await.callback.is_some());
}
