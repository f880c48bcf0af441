//! Tests that need a program other than Rust are skipped where it is missing.

use std::env;
use std::io::{self, Write};

/// Whether a program is there to test with. If not, says so, or fails where it is required.
pub fn is_there(program: &str, was_found: bool) -> bool {
    if !was_found {
        let required = env::var("ROBONIM_TEST_REQUIRE_ALL").is_ok_and(|value| value == "1");
        assert!(!required, "{program} is required, and was not found");
        say_skipped(&format!("{program} is not installed"));
    }
    was_found
}

pub fn say_skipped(why: &str) {
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // The test harness would swallow `eprintln!`.
    let _ = writeln!(io::stderr(), "SKIPPED {test}: {why}");
}
