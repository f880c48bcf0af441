//! Which wins over ROBO are firsts, and what is offered after them.

use super::{Club, ELSEWHERE, Visitor};
use crate::command::PlayButton;
use crate::domain::{Ending, Mode, Robo, Seat};
use crate::host::Board;
use crate::name::Name;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(each_set_is_celebrated_once_and_leads_to_one_that_is_unbeaten);

/// Starts games with these options until one is won.
async fn wins(player: &Visitor<'_>, options: &str) -> Board {
    loop {
        player.does(&*format!("start {options}")).await;
        let board = player.finishes(Mode::Smart).await;
        if board.game.ending() == Some(Ending::Won(Seat::Home)) {
            return board;
        }
    }
}

async fn each_set_is_celebrated_once_and_leads_to_one_that_is_unbeaten(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    // A win in a set of one's own is none in the built-in set of that name.
    alice.does("rules save kayles sizes:2 first:me").await;
    wins(&alice, "rules:kayles robo:smart").await;
    alice.confirms("rules delete kayles").await;
    let mut offers = Vec::new();
    for (rules, next) in [
        ("twenty-one", Some("classic")),
        ("marbles", Some("classic")),
        ("chips", Some("powers")),
        ("powers", Some("squares")),
        ("squares", Some("primes")),
        ("primes", Some("fibonacci")),
        ("fibonacci", Some("wythoff")),
        ("wythoff", Some("kayles")),
        ("kayles", Some("shuffle")),
        ("shuffle", Some("classic")),
        ("classic", Some("marienbad")),
        ("marienbad", None),
    ] {
        let options = format!("rules:{rules} robo:smart");
        let board = wins(&alice, &options).await;
        assert_eq!(board.first_win.unwrap().next, next.map(Name::new));
        assert_eq!(wins(&alice, &options).await.first_win, None);
        offers.extend(next.map(|next| (board.game.id(), next)));
    }
    assert!(wins(&alice.at(ELSEWHERE), "robo:smart").await.first_win.is_some());

    // Each button still deals what it named, for anyone.
    for (game, next) in offers {
        let dealt = bob.starts(PlayButton::PlayNextRules(game)).await;
        assert_eq!(dealt.setup().name, Some(Name::new(next)));
        assert_eq!(dealt.robo(), Some(Robo::Chosen(Mode::Smart)));
    }
}

#[tokio::test]
async fn only_a_win_of_ones_own_over_smart_robo_in_a_rule_set_is_a_first() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for options in ["robo:sloppy", "robo:smart sizes:40", "robo:smart min:2 max:2"] {
        assert_eq!(wins(&alice, options).await.first_win, None, "{options}");
    }
    alice.does("start min:2 max:2 first:me robo:smart crowd:true").await;
    assert_eq!(alice.sees("take 1").await.first_win, None);
    alice.does("start rules:twenty-one first:opponent robo:smart").await;
    alice.does("hint").await;
    assert_eq!(alice.finishes(Mode::Smart).await.first_win, None);

    let voided = alice.starts_ranked(Mode::Smart, Seat::Home).await;
    alice.finishes(Mode::Smart).await;
    let void = format!("nim-admin void game:{}", voided.id());
    club.visitor("mod").managing_the_server().confirms(&*void).await;

    alice.starts_ranked(Mode::Smart, Seat::Home).await;
    let board = alice.finishes(Mode::Smart).await;
    assert!(board.first_win.is_some());
    assert!(alice.starts(PlayButton::PlayNextRules(board.game.id())).await.is_ranked());
}
