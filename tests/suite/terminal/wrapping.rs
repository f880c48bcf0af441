//! Lines that fit the terminal.

use super::pty::Pty;
use crate::cli::sandbox::{Sandbox, assert_says};

#[test]
fn every_line_fits_and_every_word_is_whole() {
    let words = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
    let wide = words(Pty::as_alice(&Sandbox::new()).enter(&["help"]));
    for width in [40, 80] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::open(&sandbox, width, &["--name", "alice"]);
        let help = pty.enter(&["help"]);
        assert!(help.lines().all(|line| line.chars().count() <= width), "{help}");
        assert_eq!(words(help), wide);
    }
}

#[test]
fn labels_and_paths_stay_whole() {
    let sandbox = Sandbox::new();
    let folder = "a folder with a long name and spaces in it";
    let mut pty = Pty::open(&sandbox, 40, &["--name", "alice", "--pictures", folder]);
    let board = pty.enter(&["start sizes:9 9 takes:any first:me", "board"]);
    let labels = "[Take 1 from pile 1]\n… [Take 9 from pile 2] [Hint] [Resign]\n[Play this deal]";
    assert_says(board, &[&format!("Saved {folder}/board.png\n"), labels]);
}
