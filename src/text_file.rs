//! Reads text as editors and shells really save it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a byte order mark, and turns the UTF-16 that one announces into UTF-8.
pub(crate) fn decoded(bytes: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// A whole file, with Unix line ends.
pub(crate) fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    decoded(File::open(path)?).read_to_end(&mut bytes)?;
    let text = String::from_utf8(bytes).map_err(|error| {
        let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = good.split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not UTF-8; save the file as UTF-8"))
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Each line that is not blank, trimmed, with its number from 1.
///
/// Bytes that are not UTF-8 become U+FFFD, so that they spoil only their own line.
pub(crate) fn lines(bytes: impl Read) -> impl Iterator<Item = io::Result<(u64, String)>> {
    let text = |line: &[u8]| {
        // Files that were joined have a byte order mark in the middle.
        String::from_utf8_lossy(line).trim().trim_start_matches('\u{FEFF}').to_owned()
    };
    (1..)
        .zip(decoded(bytes).split(b'\n'))
        .map(move |(number, line)| line.map(|line| (number, text(&line))))
        .filter(|line| !matches!(line, Ok((_, text)) if text.is_empty()))
}
