//! `/nim-admin`, and who may use it.

use super::stage::{Expect, Stage};
use crate::support::standin::{Fault, Person, Route, permission};

fn moderator(stage: &Stage) -> Person {
    stage.discord.person("mod").with_permissions(permission::MANAGE_MESSAGES)
}

#[tokio::test]
async fn a_moderator_voids_removes_and_closes_a_season_in_public() {
    let stage = Stage::new().await;
    let (Stage { alice, bob, general, .. }, moderator) = (&stage, moderator(&stage));
    stage.lose_a_ranked_game(alice, *general).await;
    stage.lose_a_ranked_game(bob, *general).await;
    stage.alice_types("/nim start").await;
    let void = moderator.slash(*general, "/nim-admin void").naming("player", alice);
    void.await.publicly().says("mod voided the game played by alice");

    let question = moderator.slash(*general, "/nim-admin remove").naming("player", bob).await;
    let removed = moderator.click(&question.privately(), "Confirm").await.followed_up().await;
    removed.publicly().says("mod removed bob");

    let question = moderator.slash(*general, "/nim-admin season").await.privately();
    let closed = moderator.click(&question, "Confirm").await.followed_up().await;
    closed.publicly().says("mod closed season 1").says("#1 alice");
    stage.alice_types("/nim leaderboard").await.says("season 2").says("Nobody");
    assert!(!stage.alice_types("/nim leaderboard season:1").await.text().contains("bob"));
}

#[tokio::test]
async fn the_servers_board_needs_manage_server_when_asked_and_when_confirmed() {
    let stage = Stage::new().await;
    let moderator = moderator(&stage);
    stage.lose_a_ranked_game(&stage.alice, stage.general).await;
    let close = |by: &Person| by.slash(stage.general, "/nim-admin season scope:server");
    close(&moderator).await.privately().says("Manage Server");

    let promoted = moderator.clone().with_permissions(permission::MANAGE_SERVER);
    let question = close(&promoted).await.says("Close season 1");
    moderator.click(&question, "Confirm").await.privately().says("Manage Server");

    let owner = stage.discord.person("owner").with_permissions(permission::ADMINISTRATOR);
    let closed = owner.click(&close(&owner).await, "Confirm").await.followed_up().await;
    closed.says("owner closed season 1");
}

#[tokio::test]
async fn a_server_may_offer_the_commands_to_someone_else() {
    let stage = Stage::new().await;
    stage.alice_types("/nim start").await;
    let void = stage.bob.slash(stage.general, "/nim-admin void").naming("player", &stage.alice);
    void.unchecked().await.publicly().says("bob voided");
}

#[tokio::test]
async fn the_standings_come_as_a_spreadsheet_or_with_word_of_why_not() {
    let stage = Stage::new().await;
    let trickster = stage.bob.clone().with_nickname("=1+1,\"é\"");
    stage.lose_a_ranked_game(&trickster, stage.general).await;
    let export = || moderator(&stage).slash(stage.general, "/nim-admin export");

    let reply = export().await.privately();
    let [file] = reply.files()[..] else { panic!("{reply:?}") };
    assert_eq!(file.name, "standings-channel-season-1.csv");
    let rows: Vec<_> = csv::Reader::from_reader(&*file.bytes).records().flatten().collect();
    assert_eq!((rows.len(), &rows[0][1]), (1, "'=1+1,\"é\""));

    stage.discord.fail(Route::Callback, Fault::status(403).on_uploads());
    export().await.privately().says("Attach Files");
}
