//! What is said in the games that have moves of their own.

use crate::host::tests::Club;

#[tokio::test]
async fn a_refused_move_is_shown_its_limit_or_its_own_right_form() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for (options, take, expected) in [
        ("sizes:9", "3 both:true", "`count:3`"),
        ("sizes:9", "3 both:true at:2", "`count:3`"),
        ("sizes:9", "8 at:2", "`count:1`"),
        ("takes:kayles sizes:5 3", "2 at:3 both:true", "`count:2 pile:1 at:3`"),
        ("takes:wythoff sizes:5 3", "2 at:1", "`count:2 pile:1`"),
        ("takes:wythoff sizes:5 3", "2 at:1 both:true", "`count:2 both:true`"),
        ("takes:wythoff sizes:5 3", "6", "1 to 5"),
    ] {
        alice.does(&*format!("start first:me {options}")).await;
        let said = alice.tries(&*format!("take {take}")).await.outcome.text();
        assert!(said.contains(expected), "{options}, {take}: {said}");
        alice.does("resign").await;
    }
}

#[tokio::test]
async fn an_explanation_says_only_what_holds_in_its_position() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for (line, phrase, holds) in [
        ("solve 20 takes:fibonacci", "take all but one", true),
        ("solve 20 takes:fibonacci 4", "take all but one", false),
        ("solve 4 takes:fibonacci 4 last:wins", "All 4 are in reach", true),
        ("solve 4 takes:fibonacci 3 last:wins", "The 1 is in reach", true),
        ("table takes:1-3", "not simply those of value 0", true),
        ("table takes:1-3 last:wins", "not simply those of value 0", false),
    ] {
        let said = alice.reads(line).await;
        assert_eq!(said.contains(phrase), holds, "{line}: {said}");
    }
}

#[tokio::test]
async fn the_tip_on_both_piles_needs_two_piles_to_take_from() {
    let club = Club::new().await;
    for (name, sizes, has_tip) in [("alice", "5 3", true), ("bob", "5 0", false)] {
        let line = format!("start takes:wythoff first:me sizes:{sizes}");
        let said = club.visitor(name).reads(&*line).await;
        assert_eq!(said.contains("To take from both piles"), has_tip, "{said}");
    }
}
