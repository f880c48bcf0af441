//! `y`, `n` and a bare Enter.

use super::pty::Pty;
use crate::cli::sandbox::{Sandbox, assert_says};

const NOT_UNDERSTOOD: &str = "“y” is neither a command nor a button";

#[test]
fn yes_and_no_answer_a_question() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::as_alice(&sandbox);
    for (yes, no) in [("y", "n"), ("YES", "No")] {
        assert_says(pty.enter(&["start", "Resign", no]), &["Cancelled"]);
        assert_says(pty.enter(&["Resign", yes]), &["alice resigns"]);
    }
}

#[test]
fn yes_and_no_answer_a_challenge() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::as_alice(&sandbox);
    assert_says(pty.enter(&["challenge", "/as bob", "y"]), &["bob accepted"]);
    assert_says(pty.enter(&["/as carol", "challenge dave", "/as dave", "n"]), &["dave declined"]);
}

#[test]
fn an_older_question_or_somebody_elses_is_not_answered() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::as_alice(&sandbox);
    for between in ["history", "help take", "start", "/as bob"] {
        assert_says(pty.enter(&["forget", between, "y"]), &[NOT_UNDERSTOOD]);
    }
}

#[test]
fn a_pipe_has_to_name_the_button() {
    assert_says(&Sandbox::new().play(1, &["forget", "y"]), &[NOT_UNDERSTOOD]);
}

#[test]
fn enter_goes_on_with_the_course_and_deals_no_ranked_game() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::as_alice(&sandbox);
    assert_says(&pty.said, &["New to Nim?"]);
    assert_says(pty.enter(&["learn", "2", ""]), &["part 1 of 3"]);
    assert_says(pty.enter(&["1", "2", ""]), &["part 2 of 3"]);
    assert!(!Pty::as_alice(&sandbox).said.contains("New to Nim?"));
}
