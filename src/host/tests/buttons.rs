//! Button ids that the bot never made.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::Club;
use crate::command::Button;
use crate::domain::tests::seeded;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(any_id_is_refused_or_answered);

/// Random text almost never reads as a button, so most ids are made of our own words.
fn ids() -> impl Strategy<Value = String> {
    const NUMBER: &str = "(:([0-3]|[0-3]|[0-9]{1,20}|922337203685477580[78]|18446744073709551615))";
    let of_one = "resign|again|deal|resume|delete|games|hint|rematch|accept|decline|withdraw|rules\
        |review|share|retry|replay|confirm|cancel|next-rules|learn-first|daily|share-daily|solution\
        |assignments|tournament:(join|leave|start|cancel|show)";
    let of_two = "other|undo|history|channel-board|server-board|robo-starts|lesson\
        |homework|solutions|results|refresh-results";
    let ours = format!("n1:(({of_one}){NUMBER}|({of_two}){NUMBER}{{2}}|take{NUMBER}{{4}})");
    prop_oneof![
        4 => proptest::string::string_regex(&ours).unwrap(),
        1 => "n1:(take|hint|board)?(:[-+0-9]{0,3}|:.{0,3}){0,5}",
        1 => r#"\{"n1":\[?[0-9]{1,3}\]?\}|(?s).*"#,
    ]
}

async fn any_id_is_refused_or_answered(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    alice.does("nim-admin tournament Cup").await;
    alice.duels(&bob, "").await;
    bob.does("resign").await;
    alice.does("coach Gran sizes:3 5 7").await;
    bob.does("nim-class assign Week 1 count:2").await;
    let (ids, mut runner, mut pressed) = (ids(), TestRunner::new(seeded(1)), 0);
    for _ in 0..600 {
        let Ok(button) = ids.new_tree(&mut runner).unwrap().current().parse::<Button>() else {
            continue;
        };
        assert_eq!(button.to_string().parse(), Ok(button));
        // The club fails on a panic, on any other bug, and on an answer that Discord would refuse.
        alice.tries(button).await;
        pressed += 1;
    }
    assert!(pressed > 200, "only {pressed} ids reached the host");
}
