//! Whole games against ROBO, by every means and in every kind of place.

use tokio::task::JoinSet;

use super::stage::{COUNTDOWN, Expect, Stage, play_out};
use crate::cli::sandbox::Sandbox;
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::Callback;
use crate::support::wording;

on_both_databases!(
    a_game_by_commands_posts_a_board_for_each_move,
    a_game_by_buttons_stays_in_one_message,
    moves_without_a_button_are_in_a_menu_or_a_form,
    thirty_people_play_in_one_channel_at_once,
);

async fn a_game_by_commands_posts_a_board_for_each_move(database: Database) {
    let stage = Stage::on(database).await;
    let mut board = stage.alice_types("/nim start").await.publicly().says("Ranked");
    let mut boards = 1;
    while let Some(pile) = wording::pile(&board.text()).filter(|&pile| pile > 0) {
        assert!(!board.text().contains("was playing"), "the mode is a secret: {board:?}");
        let count = (pile / 2).max(1);
        board = stage.alice_types(&format!("/nim take count:{count}")).await;
        board = board.publicly().says(&format!("alice takes {count}"));
        boards += 1;
    }
    board.says("Game over:").says("ROBO COMPUTER was playing");
    assert_eq!(stage.discord.messages(stage.general).len(), boards);
    stage.alice_types("/nim leaderboard").await.publicly().says("#1 alice");
}

async fn a_game_by_buttons_stays_in_one_message(database: Database) {
    let stage = Stage::on(database).await;
    let last = play_out(&stage.alice, stage.alice_types("/nim start").await).await;
    assert_eq!(last.labels(), ["Play again", "Review"]);
    assert_eq!(stage.discord.messages(stage.general).len(), 1);

    stage.bob.click(&last, "Play again").await.publicly().says("Ranked game for bob");
    assert_eq!(stage.discord.messages(stage.general).len(), 2);
}

async fn moves_without_a_button_are_in_a_menu_or_a_form(database: Database) {
    let Stage { alice, bob, general, .. } = &Stage::on(database).await;
    let board = alice.slash(*general, "/nim start sizes:100000 first:me").await;
    let board = alice.select(&board, "Take 40").await.says("alice takes 40");
    let form = alice.click(&board, "Other…").await;
    alice.submit(&form, &["a few"]).await.privately();
    alice.submit(&form, &["99999"]).await.privately().says("You cannot take 99999");
    let moved = alice.submit(&form, &[" １２３４ "]).await.says("alice takes 1234");
    assert_eq!((moved.callback, moved.message().id), (Some(Callback::Update), board.message().id));
    alice.submit(&form, &["1"]).await.privately().says("out of date");

    let board = bob.slash(*general, "/nim start sizes:500 600 700 takes:any first:me").await;
    let form = bob.click(&board, "Other…").await;
    bob.submit(&form, &["5", "4"]).await.privately().says("There is no pile 4");
    bob.submit(&form, &["555", "2"]).await.publicly().says("bob takes 555 from pile 2");

    let board = bob.slash(*general, "/nim start sizes:500 900 takes:wythoff first:me").await;
    let form = bob.click(&board, "Other…").await;
    bob.submit(&form, &["7 from both", "2"]).await.privately().says("one pile or from both");
    bob.submit(&form, &["7", "both"]).await.publicly().says("bob takes 7 from both piles");
}

async fn thirty_people_play_in_one_channel_at_once(database: Database) {
    let stage = Stage::on(database).await;
    let mut games = JoinSet::new();
    for number in 0..30 {
        let (player, general) = (stage.discord.person(&format!("pupil{number}")), stage.general);
        games.spawn(async move {
            let last = play_out(&player, player.slash(general, "/nim start max:20").await).await;
            last.says(&format!("game for pupil{number}."));
        });
    }
    games.join_all().await;
    assert_eq!(stage.database.count("results"), 30);

    let first = stage.alice_types("/nim leaderboard").await.says("Page 1 of 3");
    let second = stage.bob.click(&first, "Next").await.says("Page 2 of 3");
    assert_eq!(second.text().matches("pupil").count(), 10);
    assert_eq!(second.message().id, first.message().id);
}

#[tokio::test]
async fn a_thread_is_a_table_of_its_own_that_counts_for_its_parent() {
    let stage = Stage::new().await;
    let Stage { discord, alice, general, .. } = &stage;
    stage.alice_types(COUNTDOWN).await;
    stage.lose_a_ranked_game(alice, discord.thread(*general, "side")).await;
    stage.alice_types("/nim take count:1").await.shows_pile(38);
    stage.alice_types("/nim leaderboard").await.says("#1 alice");

    let sibling = discord.channel(general.server.unwrap(), "random");
    alice.slash(sibling, "/nim leaderboard").await.says("Nobody is on this board");
    alice.slash(sibling, "/nim leaderboard scope:server").await.says("#1 alice");
    let abroad = discord.channel(discord.server(), "general");
    alice.slash(abroad, "/nim leaderboard scope:server").await.says("Nobody is on this board");
}

#[tokio::test]
async fn a_direct_message_holds_practice_games() {
    let Stage { discord, alice, .. } = &Stage::new().await;
    let dm = discord.dm(alice);
    let last = play_out(alice, alice.slash(dm, "/nim start").await.says("Practice")).await;
    alice.click(&last, "Review").await.says("Review of game");
    alice.slash(dm, "/nim challenge").await.privately().says("only in a server");
}

#[tokio::test]
async fn a_private_game_leaves_nothing_in_the_channel() {
    let stage = Stage::new().await;
    stage.alice_types("/nim start min:90 private:true").await.privately();
    stage.alice_types("/nim take count:1").await.privately().says("alice takes 1");
    let board = stage.alice_types("/nim board").await.privately();
    let last = play_out(&stage.alice, board).await.privately();
    stage.alice.click(&last, "Play again").await.privately().says("Your turn, alice");
    assert!(stage.discord.seen_by(&stage.bob, stage.general).is_empty());
}

#[tokio::test]
async fn anyone_may_move_in_a_crowd_game() {
    let stage = Stage::new().await;
    let board = stage.alice_types(&format!("{COUNTDOWN} crowd:true")).await;
    stage.bob.click(&board, "Take 1").await.says("bob takes 1").shows_pile(38);
    stage.bob.slash(stage.general, "/nim resign").await.privately().says("Only alice");
    stage.alice_types("/nim resign").await.publicly().says("Game over");
}

#[tokio::test]
async fn awkward_names_show_as_typed_and_ping_nobody() {
    let stage = Stage::new().await;
    let mention = format!("<@{}>", stage.bob.id);
    let escaped_mention = format!(r"\<@{}\>", stage.bob.id);
    for (name, shown) in [
        ("@everyone", "@everyone"),
        (&mention, &escaped_mention),
        ("<@&1> @here", r"\<@&1\> @here"),
        ("||_sly_|| `x`", r"\|\|\_sly\_\|\| \`x\`"),
        ("ROBO COMPUTER", "mallory"),
    ] {
        let person = stage.discord.person("mallory").with_nickname(name);
        stage.lose_a_ranked_game(&person, stage.general).await.says(&format!("{shown} resigns"));
        person.slash(stage.general, "/nim challenge").await.says(&format!("{shown} challenges"));
    }
    stage.alice_types("/nim leaderboard").await.says("@everyone");
    for message in stage.discord.messages(stage.general) {
        assert!(message.pinged.is_empty() && !message.pinged_many, "{message:?}");
    }
}

#[tokio::test]
async fn people_go_by_their_latest_nickname_or_else_their_display_name() {
    let stage = Stage::new().await;
    let alice = stage.alice.clone().with_display_name("Alice L.");
    stage.lose_a_ranked_game(&alice, stage.general).await.says("Alice L. resigns");
    let renamed = alice.with_nickname("Ally");
    renamed.slash(stage.general, "/nim leaderboard").await.says("#1 Ally");
}

#[tokio::test]
async fn two_people_of_one_nickname_are_shown_with_their_usernames() {
    let stage = Stage::new().await;
    for person in [&stage.alice, &stage.bob] {
        stage.lose_a_ranked_game(&person.clone().with_nickname("Sam"), stage.general).await;
    }
    let leaderboard = stage.discord.person("eve").slash(stage.general, "/nim leaderboard").await;
    leaderboard.says("Sam (@alice) ·").says("Sam (@bob) ·");
    let export = Sandbox::on(&stage.database).export();
    assert!(export.contains(r#""username":"alice""#), "{export}");
    let restored = Sandbox::new();
    restored.import(&*export).success();
    assert_eq!(restored.export(), export);
}
