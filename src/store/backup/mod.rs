//! Everything stored, as JSON lines, and back.
//!
//! A header, a line per row in the order of its table's key, and a trailer. Each line carries a
//! checksum of all the lines so far, so a changed, missing or misplaced line is caught where it is.

mod checksum;
mod error;
mod export;
mod import;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use self::export::export;
pub(crate) use self::import::Backup;
