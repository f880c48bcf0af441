//! Where settings come from, and what a mistake in them says.

use super::sandbox::{Ran, Sandbox, as_windows_saves, assert_says};

/// A settings file whose rule set `mine` shows which file was read.
fn with_pile(size: u64) -> String {
    format!("# Zoë's\n[rules.mine]\nsizes = \"{size}\"\ntakes = \"1–3\"\nlast = \"wins\"\n")
}

fn solve_mine(sandbox: &Sandbox, flags: &[&str]) -> Ran {
    sandbox.run(&[&["solve", "--rules", "mine"], flags].concat())
}

#[test]
fn the_flag_wins_over_the_variable_and_the_variable_over_dot_env() {
    let sandbox = Sandbox::new();
    for size in [5, 6, 7] {
        sandbox.write(&format!("{size}.toml"), with_pile(size));
    }
    sandbox.write(".env", "ROBONIM_CONFIG=5.toml");
    let sandbox = sandbox.env("ROBONIM_CONFIG", "");
    assert_says(&solve_mine(&sandbox, &[]).success(), &["Pile: 5"]);
    let sandbox = sandbox.env("ROBONIM_CONFIG", "6.toml");
    assert_says(&solve_mine(&sandbox, &[]).success(), &["Pile: 6"]);
    assert_says(&solve_mine(&sandbox, &["--config", "7.toml"]).success(), &["Pile: 7"]);
}

#[test]
fn files_read_the_same_as_windows_editors_save_them() {
    let dot_envs = as_windows_saves("ROBONIM_CONFIG = 'my nim.toml'\n\n# The end\n");
    for (dot_env, settings) in dot_envs.into_iter().zip(as_windows_saves(&with_pile(9))) {
        let sandbox = Sandbox::new();
        sandbox.write(".env", dot_env);
        sandbox.write("my nim.toml", settings);
        assert_says(&solve_mine(&sandbox, &[]).success(), &["Pile: 9", "Best move: take 1"]);
    }
}

#[test]
fn a_bad_settings_file_is_named_with_its_fault() {
    let faults: [(&[u8], &str); 4] = [
        (b"[clock]\nduel = '5m'", "unknown key `duel`"),
        (b"[clock]\nduel_turn = 'soon'", "clock.duel_turn"),
        (b"\n[clock", "line 2"),
        (b"\n# Zo\xeb", "line 2 is not UTF-8"),
    ];
    let sandbox = Sandbox::new();
    sandbox.run(&["--config", "nim.toml"]).fails_naming(&["nim.toml"]);
    for (text, fault) in faults {
        sandbox.write("nim.toml", text);
        sandbox.run(&["--config", "nim.toml"]).fails_naming(&["nim.toml", fault]);
    }
    assert!(!sandbox.data_folder().exists());
}

#[test]
fn a_bad_line_of_dot_env_is_named_and_never_quoted() {
    for line in ["DISCORD_TOKEN secret", "DISCORD_TOKEN=Bot secret", r"ROBONIM_CONFIG=C:\secret"] {
        let sandbox = Sandbox::new();
        sandbox.write(".env", format!("RUST_LOG=info\n{line}\n"));
        let complaint = sandbox.run(&["check"]).fails_naming(&[".env: line 2", "single quotes"]);
        assert!(!complaint.contains("secret"), "{complaint}");
    }
}

#[test]
fn the_database_is_the_variables_or_else_the_files_or_else_the_default() {
    let sandbox = Sandbox::new();
    sandbox.play(1, &[]);
    assert!(sandbox.data_folder().join("terminal.db").exists());
    assert!(!sandbox.data_folder().join("robonim.db").exists());

    sandbox.write("nim.toml", "database.url = 'sqlite://from-file.db'");
    let sandbox = sandbox.env("ROBONIM_CONFIG", "nim.toml");
    sandbox.play(1, &[]);
    assert!(sandbox.home().join("from-file.db").exists());

    let sandbox = sandbox.env("ROBONIM_DATABASE_URL", "sqlite://from-variable.db");
    sandbox.play(1, &[]);
    assert!(sandbox.home().join("from-variable.db").exists());
}
