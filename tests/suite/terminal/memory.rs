//! The name and the history that one run leaves for the next.

use std::fs;

use super::pty::Pty;
use crate::cli::sandbox::{Sandbox, as_windows_saves, assert_says};

const UP: &str = "\x1b[A";

fn first_prompt(sandbox: &Sandbox, args: &[&str]) -> String {
    Pty::open(sandbox, 80, args).prompt
}

#[test]
fn the_last_runs_name_is_used_unless_another_is_given() {
    let sandbox = Sandbox::new();
    Pty::open(&sandbox, 80, &[]).enter(&["alice", "/as bob"]);
    assert_says(&Pty::open(&sandbox, 80, &[]).said, &["Welcome to Nim, alice.", "/as NAME"]);
    assert_eq!(first_prompt(&sandbox, &["--name", "carol"]), "carol>");
    assert_eq!(first_prompt(&sandbox, &[]), "carol>");
}

#[test]
fn somebody_who_gave_no_name_is_asked_again() {
    let sandbox = Sandbox::new();
    Pty::open(&sandbox, 80, &[]).enter(&[""]);
    assert_eq!(first_prompt(&sandbox, &[]), "name?");
}

#[test]
fn the_last_runs_lines_come_back() {
    let sandbox = Sandbox::new();
    Pty::as_alice(&sandbox).enter(&["stats bob"]);
    assert_says(Pty::as_alice(&sandbox).enter(&[UP]), &["bob"]);
}

#[test]
fn the_history_keeps_its_newest_thousand_lines() {
    let sandbox = Sandbox::new();
    let file = sandbox.data_folder().join("history.txt");
    fs::create_dir_all(sandbox.data_folder()).unwrap();
    fs::write(&file, (1..=1000).map(|n| n.to_string() + "\n").collect::<String>()).unwrap();
    Pty::as_alice(&sandbox).enter(&["games"]);
    let kept = fs::read_to_string(file).unwrap();
    assert!(kept.starts_with("#V2\n2\n") && kept.ends_with("\n1000\ngames\n"), "{kept}");
}

#[test]
fn a_pipe_neither_uses_nor_changes_them() {
    let sandbox = Sandbox::new();
    Pty::as_alice(&sandbox);
    Pty::open(&sandbox, 80, &[]).enter(&["games"]);
    assert_says(&sandbox.feed(&[], "bob\nstats\n").success(), &["What is your name? bob"]);
    let read = |file| fs::read_to_string(sandbox.data_folder().join(file)).unwrap();
    assert_eq!([read("name.txt"), read("history.txt")], ["alice\n", "#V2\ngames\n"]);
}

#[test]
fn forgetting_erases_the_history_and_only_that_persons_name() {
    let sandbox = Sandbox::new();
    let is_kept = |file| sandbox.data_folder().join(file).exists();
    let mut pty = Pty::as_alice(&sandbox);
    pty.enter(&["/as bob", "forget", "Confirm"]);
    assert!(is_kept("name.txt") && !is_kept("history.txt"));
    assert_says(pty.enter(&[UP]), &["Ranked game for bob"]);
    pty.enter(&["/as alice", "forget", "Confirm"]);
    assert!(!is_kept("name.txt") && !is_kept("history.txt"));
}

#[test]
fn forgetting_through_a_pipe_erases_them_too() {
    let sandbox = Sandbox::new();
    Pty::as_alice(&sandbox).enter(&["games"]);
    sandbox.play(1, &["forget", "Confirm"]);
    assert!(!sandbox.data_folder().join("history.txt").exists());
    assert_eq!(first_prompt(&sandbox, &[]), "name?");
}

#[test]
fn files_saved_by_windows_do_no_harm() {
    for (name, history) in as_windows_saves("alice\n").into_iter().zip(as_windows_saves("5\n")) {
        let sandbox = Sandbox::new();
        fs::create_dir_all(sandbox.data_folder()).unwrap();
        fs::write(sandbox.data_folder().join("name.txt"), name).unwrap();
        fs::write(sandbox.data_folder().join("history.txt"), history).unwrap();
        Pty::open(&sandbox, 80, &[]).enter(&["stats bob"]);
        let mut pty = Pty::open(&sandbox, 80, &[]);
        assert_says(pty.enter(&[UP]), &["bob"]);
        assert_eq!(pty.prompt, "alice>");
    }
}

#[test]
fn files_that_cannot_be_used_do_not_stop_play() {
    let sandbox = Sandbox::new();
    for file in ["name.txt", "history.txt"] {
        fs::create_dir_all(sandbox.data_folder().join(file)).unwrap();
    }
    assert_says(Pty::open(&sandbox, 80, &[]).enter(&["alice", "start"]), &["Your turn, alice"]);
}
