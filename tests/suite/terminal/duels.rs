//! The keyboard follows a duel.

use super::pty::Pty;
use crate::cli::sandbox::{Sandbox, assert_says};

const CHALLENGE: &str = "challenge bob sizes:9 first:me";

#[test]
fn the_keyboard_goes_to_whoever_is_awaited() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::as_alice(&sandbox);
    for (line, next) in [
        (CHALLENGE, "bob"),
        ("Decline", "alice"),
        (CHALLENGE, "bob"),
        ("Accept", "alice"),
        ("1", "bob"),
        ("1", "alice"),
    ] {
        assert_says(pty.enter(&[line]), &[&format!("{next} has the keyboard.")]);
        assert_eq!(pty.prompt, format!("{next}>"));
    }
    assert!(!pty.enter(&["resign"]).contains("has the keyboard"));
}

#[test]
fn handing_it_over_holds_until_the_next_move() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::as_alice(&sandbox);
    pty.enter(&[CHALLENGE, "Accept"]);
    for line in ["/as bob", "", "board", "stats", "1", "Resign", "Cancel"] {
        pty.enter(&[line]);
        assert_eq!(pty.prompt, "bob>", "{line}");
    }
    pty.enter(&["/as alice", "1"]);
    assert_eq!(pty.prompt, "bob>");
}

#[test]
fn the_next_run_carries_on_with_whoever_is_to_move() {
    let sandbox = Sandbox::new();
    Pty::as_alice(&sandbox).enter(&[CHALLENGE, "Accept", "1"]);
    let pty = Pty::open(&sandbox, 80, &[]);
    assert_says(&pty.said, &["Welcome to Nim, alice.", "bob has the keyboard."]);
}

#[test]
fn other_games_leave_it_where_it_is() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::as_alice(&sandbox);
    pty.enter(&["start crowd:true sizes:40", "/as bob", "1", "coach joe sizes:9", "1"]);
    assert_eq!(pty.prompt, "bob>");
}
