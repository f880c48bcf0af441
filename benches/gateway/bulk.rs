//! Making a database huge, and running the program over all of it.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::database::Database;

/// Adds `copies` of some `rows`, which are a table with any `WHERE`, and makes `changes` to each.
/// In those, `n` counts from 1.
pub fn copy_rows(database: &Database, rows: &str, copies: u32, changes: &[(&str, &str)]) {
    let table = rows.split(' ').next().unwrap_or(rows);
    let names = database.sql(&if database.kind() == "SQLite" {
        format!("SELECT name FROM pragma_table_info('{table}')")
    } else {
        format!(
            "SELECT column_name FROM information_schema.columns \
             WHERE table_name = '{table}' ORDER BY ordinal_position"
        )
    });
    let value =
        |name| changes.iter().find(|change| change.0 == name).map_or(name, |change| change.1);
    let values = names.lines().map(value).collect::<Vec<_>>().join(", ");
    database.sql(&format!(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}), \
         originals AS MATERIALIZED (SELECT * FROM {rows}) \
         INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN originals"
    ));
}

/// The seconds that the program took, and its peak memory in MiB.
pub fn run_to_end(database: &Database, args: &[&str], stdin: Stdio, stdout: Stdio) -> (f64, f64) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_robonim"));
    command.args(args).env_clear().env("ROBONIM_DATABASE_URL", database.url());
    let began = Instant::now();
    let mut child =
        command.stdin(stdin).stdout(stdout).stderr(Stdio::null()).spawn().expect("the program");
    let mut peak_kib = 0.0;
    loop {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak_kib = peak.and_then(|kib| kib.trim().parse().ok()).unwrap_or(peak_kib);
        if let Some(status) = child.try_wait().expect("the program's status") {
            assert!(status.success(), "{args:?} failed");
            return (began.elapsed().as_secs_f64(), peak_kib / 1024.0);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}
