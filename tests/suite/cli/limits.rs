//! Input past its size limit.

use super::format_1::EXPORT;
use super::sandbox::{Sandbox, assert_says};

const LIMIT: usize = 256 * 1024;
const NAMED: &str = "longer than the limit of 256 KiB";

fn too_long() -> String {
    "7".repeat(3 * LIMIT)
}

#[test]
fn a_settings_file_and_a_dot_env_may_reach_the_limit_and_no_more() {
    for (file, flags) in [("nim.toml", &["--config", "nim.toml"][..]), (".env", &[])] {
        let (sandbox, args) = (Sandbox::new(), [flags, &["solve", "4"]].concat());
        sandbox.write(file, "#".repeat(LIMIT));
        assert_says(&sandbox.run(&args).success(), &["Best move: take 1"]);
        sandbox.write(file, "#".repeat(LIMIT + 1));
        sandbox.run(&args).fails_naming(&[file, NAMED]);
    }
}

#[test]
fn an_import_stops_at_a_line_past_the_limit() {
    let lines: Vec<&str> = EXPORT.lines().collect();
    for good in [0, 5, lines.len()] {
        let sandbox = Sandbox::new();
        sandbox.write("backup", [&lines[..good], &[&too_long()]].concat().join("\n"));
        let complaint = format!("line {}: {NAMED}", good + 1);
        sandbox.run(&["import", "backup"]).fails_naming(&["was not imported", &complaint]);
    }
}

#[test]
fn solving_in_bulk_carries_on_after_a_line_past_the_limit() {
    let question = r#"{"takes":"any","last":"wins","piles":[3,4,5]}"#;
    let ran = Sandbox::new().feed(&["solve", "--json"], format!("{}\n{question}\n", too_long()));
    let error = format!(r#"{{"error":"line 1: {NAMED}"}}"#);
    assert_eq!(
        ran.stdout.lines().collect::<Vec<_>>(),
        [&error, r#"{"outcome":"win","move":[1,2]}"#]
    );
    assert_eq!(ran.code, Some(1));
}

#[test]
fn the_terminal_carries_on_after_a_line_past_the_limit_and_does_not_echo_it() {
    let transcript = Sandbox::new().play(1, &["start sizes:40 first:me", &too_long(), "2"]);
    assert_says(&transcript, &[NAMED, "alice takes 2"]);
    assert!(!transcript.contains("777"));
}

#[test]
fn a_notation_past_its_own_limit_names_that() {
    Sandbox::new().run(&["solve", &"7".repeat(10_001)]).fails_naming(&["10000 bytes"]);
}
