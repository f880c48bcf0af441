//! The program in a folder of its own, cut off from the developer's environment.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::database::Database;

/// An empty folder, which is both `HOME` and the working folder of each run.
pub struct Sandbox {
    home: TempDir,
    pub variables: Vec<(String, String)>,
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self { home: tempfile::tempdir().unwrap(), variables: Vec::new() };
        // Nothing listens here, so no test can reach Discord, whatever token it sets.
        sandbox.env("DISCORD_API_URL", "http://127.0.0.1:1")
    }

    pub fn on(database: &Database) -> Self {
        Self::new().env("ROBONIM_DATABASE_URL", database.url())
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn data_folder(&self) -> PathBuf {
        self.home().join(".local/share/robonim")
    }

    pub fn is_untouched(&self) -> bool {
        fs::read_dir(self.home()).unwrap().next().is_none()
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.home().join(file), bytes).unwrap();
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.feed(args, "")
    }

    pub fn feed(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
        let output = Command::new(env!("CARGO_BIN_EXE_robonim"))
            .args(args)
            .current_dir(self.home())
            .env_clear()
            .env("HOME", self.home())
            .envs(self.variables.clone())
            .timeout(Duration::from_mins(2))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// The transcript of alice typing these lines in the terminal.
    pub fn play(&self, seed: u64, lines: &[&str]) -> String {
        let args = ["--name", "alice", "--seed", &seed.to_string()];
        let ran = self.feed(&args, lines.iter().flat_map(|line| [line, "\n"]).collect::<String>());
        assert_eq!(ran.stderr, "");
        ran.success()
    }

    pub fn export(&self) -> String {
        self.run(&["export"]).success()
    }

    pub fn import(&self, export: impl Into<Vec<u8>>) -> Ran {
        self.feed(&["import", "-"], export)
    }
}

#[derive(Debug)]
#[must_use]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// Asserts that the run failed with one line that holds each of `parts`, and returns the line.
    #[track_caller]
    pub fn fails_naming(self, parts: &[&str]) -> String {
        assert_eq!(
            (self.code, &*self.stdout, self.stderr.lines().count()),
            (Some(1), "", 1),
            "{self:?}"
        );
        assert_says(&self.stderr, parts);
        self.stderr
    }
}

/// Checks that a SQLite file and an export, of any format, hold the same.
pub fn assert_same_once_upgraded(file: &[u8], export: &str) {
    let (copied, imported) = (Database::sqlite_holding(file), Database::sqlite());
    // Playing brings an old database up to date, which exporting never does.
    Sandbox::on(&copied).play(1, &[]);
    Sandbox::on(&imported).import(export).success();
    Sandbox::on(&imported).play(1, &[]);
    assert_eq!(Sandbox::on(&copied).export(), Sandbox::on(&imported).export());
}

#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// `text` in each form that Windows editors and shells save.
pub fn as_windows_saves(text: &str) -> [Vec<u8>; 4] {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{crlf}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [crlf.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}
