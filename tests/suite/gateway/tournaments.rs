//! A whole knockout, through a crash.

use std::collections::HashSet;
use std::time::Duration;

use super::stage::{Expect, Stage};
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{Message, Person, permission};
use crate::support::wait::within;

on_both_databases!(thirty_two_players_get_one_champion_through_a_kill);

/// A post whose process died is tried again after 15 s, and boards queue at one a second.
const TIME_FOR_A_BOARD: Duration = Duration::from_mins(1);

fn saying(stage: &Stage, words: &str) -> Vec<Message> {
    let mut all = stage.discord.messages(stage.general);
    all.retain(|message| !message.private() && message.text.contains(words));
    all
}

async fn thirty_two_players_get_one_champion_through_a_kill(database: Database) {
    let mut stage = Stage::on(database).await;
    let referee = stage.discord.person("referee").with_permissions(permission::MANAGE_MESSAGES);
    referee.slash(stage.general, "/nim rules save name:quick sizes:2 takes:exactly 1").await;
    let opening = "/nim-admin tournament name:Cup rules:quick turn:10m";
    let post = referee.slash(stage.general, opening).await.publicly();
    let players: Vec<Person> = (0..32).map(|it| stage.discord.person(&format!("p{it}"))).collect();
    for player in &players {
        player.click(&post, "Join").await;
    }
    players[0].click(&post, "Start now").await.privately();
    referee.click(&post, "Start now").await.says("under way, with 32 players");

    for moves in 0.. {
        let has_news =
            || !saying(&stage, "Your turn").is_empty() || !saying(&stage, "Champion:").is_empty();
        assert!(within(TIME_FOR_A_BOARD, has_news).await, "{:#?}", saying(&stage, ""));
        let Some(board) = saying(&stage, "Your turn").pop() else { break };
        let is_to_move = |it: &usize| board.text.contains(&format!("Your turn, p{it}:"));
        let mover = &players[(0..32).find(is_to_move).expect(&board.text)];
        if moves == 30 {
            let click = mover.click(&[board], "Take 1").may_go_unanswered().send().await;
            stage.bot.kill();
            stage.bot.restart().await;
            drop(click);
        } else {
            mover.click(&[board], "Take 1").await;
        }
    }

    assert!(within(TIME_FOR_A_BOARD, || stage.database.count("outbox") == 0).await);
    let boards = saying(&stage, "Match over");
    let pairs: HashSet<&str> = boards.iter().filter_map(|it| it.text.lines().next()).collect();
    assert_eq!((boards.len(), pairs.len()), (31, 31));
    assert!(saying(&stage, "forfeit").is_empty());
    let [end] = &saying(&stage, "Champion:")[..] else { panic!("not one champion") };
    let champion =
        end.text.split(['\n', '*']).find_map(|it| it.strip_prefix("Champion: ")).expect("a line");
    assert_eq!(saying(&stage, &format!("Match over: {champion} wins")).len(), 5);
    assert_eq!(String::from_utf8_lossy(&end.files[0].bytes).lines().count(), 33);
    assert_eq!(saying(&stage, "").len(), 33, "the sign-up, the boards and the podium");
    assert_eq!(saying(&stage, "It is over.")[0].id, post.message().id);
    let page = players[0].slash(stage.general, "/nim tournament").await.privately();
    assert!(page.files()[0].alt_text.as_ref().is_some_and(|alt| alt.contains(champion)));
}
