//! The games with moves of their own, and the rule sets that came with them.

use std::collections::HashSet;

use super::Club;
use crate::command::{PlayButton, RecordsButton};
use crate::domain::{Mode, Practice, Variant};
use crate::host::{CommandOutcome, Refusal, RulesOutcome};
use crate::nim::{Last, Taking, Unplayable};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(each_game_keeps_what_its_sizes_do_not_say, shuffle_keeps_what_it_drew);

async fn each_game_keeps_what_its_sizes_do_not_say(database: Database) {
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    for (options, moves, left) in [
        ("takes:fibonacci sizes:20", ["take 3", "take 6"], &[11][..]),
        ("takes:wythoff sizes:9 7", ["take 3 both:true", "take 5"], &[1, 4]),
        ("takes:kayles sizes:9 2", ["take 2 pile:1 at:4", "take 1 pile:3"], &[3, 2, 3]),
        ("takes:2,100 sizes:150", ["take 100", "take 2"], &[48]),
    ] {
        let game = alice.starts(&*format!("coach bob {options}")).await;
        alice.does(moves[0]).await;
        alice.does("pause").await;
        alice.does(PlayButton::Resume(game.id())).await;
        let board = alice.sees(moves[1]).await;
        assert_eq!(board.piles(), left, "{options}");
        assert_eq!(club.game(game.id()).await.state(), board.game.state());
        alice.does("resign").await;
    }
}

async fn shuffle_keeps_what_it_drew(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    alice.does("rules save mine rules:shuffle last:wins first:me").await;
    let mut drawn = HashSet::new();
    for _ in 0..8 {
        let game = alice.starts("start rules:mine").await;
        let Variant { takes, last, .. } = game.rules();
        assert_eq!((last, club.game(game.id()).await.rules()), (Last::Wins, game.rules()));
        let line = format!("\nRules: takes:{takes} last:wins\n");
        assert!(alice.reads("board").await.contains(&line));
        drawn.insert(takes.to_string());
        alice.does("resign").await;
        assert!(alice.reads(RecordsButton::Review(game.id())).await.contains(&line));
    }
    assert!(drawn.len() > 1);
    assert!(alice.duels(&bob, "rules:shuffle").await.is_ranked());
}

#[tokio::test]
async fn what_shuffle_draws_cannot_be_chosen_or_solved() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for line in
        ["start takes:1-3", "start min:30", "match stuck:draw", "solve 9", "coach bob sizes:9"]
    {
        alice.is_refused(&*format!("{line} rules:shuffle"), "rules_are_drawn").await;
    }
    for option in ["last:wins", "sizes:20"] {
        assert!(!alice.starts(&*format!("start rules:shuffle {option}")).await.is_ranked());
        alice.does("resign").await;
    }
}

#[tokio::test]
async fn a_move_that_a_game_does_not_have_changes_nothing() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for (options, take, reason) in [
        ("sizes:9", "1 both:true", "no_both"),
        ("sizes:9", "1 at:2", "no_at"),
        ("takes:kayles sizes:5 3", "1 both:true", "no_both"),
        ("takes:kayles sizes:5 3", "1 pile:1 at:0", "off_the_row"),
        ("takes:kayles sizes:5 3", "2 pile:2 at:3", "off_the_row"),
        ("takes:kayles sizes:5 3", "1 at:6", "off_the_row"),
        ("takes:kayles sizes:5 3", "1 at:18446744073709551615", "off_the_row"),
        ("takes:kayles sizes:5 3", "1 at:2", "which_pile"),
        ("takes:kayles sizes:5 3", "3 pile:1 at:1", "illegal_take"),
        ("takes:kayles sizes:5 3", "1 pile:3", "no_such_pile"),
        ("takes:wythoff sizes:5 3", "1 at:1", "no_at"),
        ("takes:wythoff sizes:5 3", "4 both:true", "illegal_from_both"),
        ("takes:wythoff sizes:5 3", "0 both:true", "illegal_from_both"),
        ("takes:wythoff sizes:5 0", "1 both:true", "illegal_from_both"),
        ("takes:wythoff sizes:5 3", "1 both:true pile:1", "both_and_pile"),
        ("takes:wythoff sizes:5 3", "2", "which_pile"),
        ("takes:fibonacci sizes:9", "9", "illegal_take"),
        ("takes:fibonacci 2 sizes:9", "3", "illegal_take"),
    ] {
        alice.does(&*format!("start first:me {options}")).await;
        alice.is_refused(&*format!("take {take}"), reason).await;
        alice.does("resign").await;
    }
}

#[tokio::test]
async fn piles_past_a_games_limit_are_refused() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for (line, expected) in [
        ("start rules:wythoff sizes:5", Unplayable::NeedsTwoPiles),
        ("start rules:classic takes:wythoff", Unplayable::NeedsTwoPiles),
        ("solve 3 4 5 takes:wythoff", Unplayable::NeedsTwoPiles),
        ("challenge rules:fibonacci sizes:5 5", Unplayable::NeedsOnePile),
        ("start rules:fibonacci min:1", Unplayable::NeedsOnePile),
        ("start rules:kayles sizes:25", Unplayable::TooManySplits),
        ("start takes:kayles min:26", Unplayable::TooManySplits),
        ("coach bob rules:kayles sizes:23 0", Unplayable::TooManySplits),
        ("rules save big rules:squares max:10001", Unplayable::PileTooLarge),
        ("match rules:primes stuck:draw", Unplayable::UnsolvedDraws),
    ] {
        let refusal = alice.is_refused(line, "unplayable").await;
        assert!(
            matches!(refusal, Refusal::Unplayable(why) if why == expected),
            "{line}: {refusal:?}"
        );
    }
    alice.does("solve 1000000000000000 25 takes:kayles").await;
    alice.does("start rules:kayles sizes:24 first:me").await;
}

#[tokio::test]
async fn takes_alone_deals_piles_that_suit_the_game() {
    let club = Club::new().await;
    for takes in ["wythoff", "kayles"] {
        let game = club.visitor("alice").starts(&*format!("start takes:{takes}")).await;
        assert_eq!((game.start().position().piles().len(), game.is_ranked()), (2, false));
    }
}

#[tokio::test]
async fn somebodys_own_set_comes_before_a_built_in_one_of_its_name() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    alice.does("rules save Kayles sizes:2 takes:1-2 last:wins first:me").await;
    alice.is_refused("rules save kayles", "rules_name_taken").await;
    let CommandOutcome::Rules(RulesOutcome::Listed { sets, .. }) = alice.does("rules list").await
    else {
        panic!("no list")
    };
    let named_so = sets.iter().filter(|rules| rules.name.key() == "kayles");
    assert_eq!(named_so.map(|rules| rules.built_in).collect::<Vec<_>>(), [false]);

    let own = alice.starts("start rules:kayles robo:smart").await;
    assert_eq!(
        (own.start().position().piles(), own.setup().practice),
        (&[2][..], Some(Practice::UnrankedRules))
    );
    alice.finishes(Mode::Smart).await;
    assert_eq!(bob.starts(PlayButton::PlayAgain(own.id())).await.setup().name, None);
    let built_in = bob.starts("start rules:kayles").await;
    assert_eq!((Variant::of(built_in.start()).takes, built_in.is_ranked()), (Taking::Kayles, true));
}

#[tokio::test]
async fn a_retry_in_fibonacci_keeps_the_limit() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    let game = alice.starts("coach bob takes:fibonacci last:wins sizes:21").await;
    for line in ["take 2", "take 4", "resign"] {
        alice.does(line).await;
    }
    let retry = alice.starts(RecordsButton::Retry(game.id())).await;
    assert_eq!(retry.state().notation(), "15/8");
}
