//! Reads text as editors and shells really save it, and only so much of it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::iter;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most of a file or a line that is read. Parsed, it can take a hundred times the room.
pub(crate) const LIMIT_KIB: usize = 256;
const LIMIT: usize = LIMIT_KIB * 1024;

/// A file or a line that is past the limit.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("longer than the limit of {LIMIT_KIB} KiB")]
pub(crate) struct TooLong;

/// A line's text, unless there was too much of it.
pub(crate) type Line = Result<String, TooLong>;

/// Drops a byte order mark, and turns the UTF-16 that one announces into UTF-8.
fn decoded(bytes: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// A whole file, with Unix line ends.
pub(crate) fn read(path: &Path) -> io::Result<String> {
    let text = String::from_utf8(whole(path)?).map_err(|error| {
        let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = good.split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not UTF-8; save the file as UTF-8"))
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A whole file, in which bytes that are not UTF-8 become U+FFFD.
pub(crate) fn read_lossily(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&whole(path)?).into_owned())
}

fn whole(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if decoded(File::open(path)?).take(LIMIT as u64 + 1).read_to_end(&mut bytes)? > LIMIT {
        return Err(io::Error::other(TooLong));
    }
    Ok(bytes)
}

/// Each line that is not blank, trimmed, with its number from 1.
pub(crate) fn lines(bytes: impl Read) -> impl Iterator<Item = io::Result<(u64, Line)>> {
    (1..)
        .zip(every_line(decoded(bytes)))
        .map(|(number, line)| line.map(|line| (number, line)))
        .filter(|line| !matches!(line, Ok((_, Ok(text))) if text.is_empty()))
}

/// Each line, trimmed. Bytes that are not UTF-8 become U+FFFD, and so spoil only their own line.
pub(crate) fn every_line(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    let mut was_too_long = false;
    let mut next = move || {
        // A line is refused before the rest of it is skipped, since it may never end.
        if was_too_long {
            input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let count = input.by_ref().take(LIMIT as u64 + 1).read_until(b'\n', &mut bytes)?;
        was_too_long = count > LIMIT && !bytes.ends_with(b"\n");
        Ok((count > 0).then(|| if was_too_long { Err(TooLong) } else { Ok(trimmed(&bytes)) }))
    };
    iter::from_fn(move || next().transpose())
}

fn trimmed(line: &[u8]) -> String {
    // Files that were joined have a byte order mark in the middle.
    String::from_utf8_lossy(line).trim().trim_start_matches('\u{FEFF}').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_may_reach_the_limit_and_one_past_it_spoils_no_other() {
        let longest = "x".repeat(LIMIT);
        let text = format!("{longest}\n{longest}y\n\nz\n{longest}{longest}");
        let read: Vec<_> = lines(text.as_bytes()).map(Result::unwrap).collect();
        let expected =
            [(1, Ok(longest)), (2, Err(TooLong)), (4, Ok("z".into())), (5, Err(TooLong))];
        assert_eq!(read, expected);
    }

    #[test]
    fn a_line_that_never_ends_is_refused() {
        assert_eq!(lines(io::repeat(b'x')).next().unwrap().unwrap(), (1, Err(TooLong)));
    }
}
