//! The checksum that each line carries.

use serde_json::{Map, Value as Json};

/// The running checksum. It is taken over each line's JSON with its keys sorted and no spaces, so
/// it survives a change of encoding, line ends, spacing or key order.
#[derive(Default)]
pub(super) struct Checksum(crc32fast::Hasher);

impl Checksum {
    /// Takes in the next line, without its own checksum. Returns that line's text and checksum.
    pub fn next(&mut self, line: Map<String, Json>) -> (String, String) {
        let mut line = Json::Object(line);
        line.sort_all_objects();
        let text = line.to_string();
        self.0.update(text.as_bytes());
        (text, format!("{:08x}", self.0.clone().finalize()))
    }
}
