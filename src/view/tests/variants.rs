//! What is said in the games that have moves of their own.

use crate::host::tests::Club;

#[tokio::test]
async fn a_refused_move_is_shown_its_limit_or_its_own_right_form() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for (options, take, expected) in [
        ("sizes:9", "3 both:true", "take count:3`"),
        ("sizes:9", "3 both:true at:2", "take count:3`"),
        ("sizes:9", "8 at:2", "take count:1`"),
        ("takes:kayles sizes:5 3", "2 at:3 both:true", "take count:2 pile:1 at:3`"),
        ("takes:wythoff sizes:5 3", "2 at:1", "take count:2 pile:1`"),
        ("takes:wythoff sizes:5 3", "2 at:1 both:true", "take count:2 both:true`"),
        ("takes:wythoff sizes:5 3", "6", "1 to 5"),
    ] {
        alice.does(&*format!("start first:me {options}")).await;
        let said = alice.reads(&*format!("take {take}")).await;
        assert!(said.contains(expected), "{options}, {take}: {said}");
        alice.does("resign").await;
    }
}
