//! Everything stored, as JSON lines, and back.
//!
//! A header, a line per row in the order of its table's key, and a trailer. Each line carries a
//! checksum of all the lines so far, so a changed, missing or misplaced line is caught where it is.

mod export;
mod import;
mod tables;

use serde_json::{Map, Value as Json};

pub(crate) use self::import::Backup;
use super::StoreError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("line {line}: {problem}")]
    Line { line: u64, problem: String },
    #[error("the database is not empty; import into a new one")]
    NotEmpty,
}

/// The running checksum. It is taken over each line's JSON with its keys sorted and no spaces, so
/// it survives a change of encoding, line ends, spacing or key order.
#[derive(Default)]
struct Checksum(crc32fast::Hasher);

impl Checksum {
    /// Takes in the next line, without its own checksum. Returns that line's text and checksum.
    fn next(&mut self, line: Map<String, Json>) -> (String, String) {
        let mut line = Json::Object(line);
        line.sort_all_objects();
        let text = line.to_string();
        self.0.update(text.as_bytes());
        (text, format!("{:08x}", self.0.clone().finalize()))
    }
}
