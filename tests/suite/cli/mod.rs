//! The program's commands, run as a person would run them.

#![allow(clippy::unwrap_used, reason = "a panic in a test's helper is that test's failure")]

mod backup;
mod check;
mod format_1;
mod format_2;
mod judge;
mod limits;
mod platforms;
pub mod sandbox;
mod settings;
mod solve;
mod table;
mod upgrade;

use self::sandbox::Sandbox;

#[test]
fn each_shell_gets_completions_whatever_the_folder_holds() {
    let sandbox = Sandbox::new();
    sandbox.write(".env", "this belongs to another program");
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = sandbox.run(&["completions", shell]).success();
        assert!(script.contains("robonim") && script.contains("shards"), "{shell}");
    }
}
