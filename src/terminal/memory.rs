//! What one run leaves for the next: who played, and the lines that were typed.
//!
//! Neither is worth stopping a game for, so a file that cannot be used is passed over.

use std::fs;
use std::path::PathBuf;

use rustyline::history::History;

use super::people;
use crate::id::UserId;
use crate::text_file;

const NAME: &str = "name.txt";
const HISTORY: &str = "history.txt";

/// The folder that holds both files. It may not exist yet.
pub(super) struct Memory(pub PathBuf);

impl Memory {
    pub fn name(&self) -> Option<String> {
        let text = text_file::read(&self.0.join(NAME)).ok()?;
        Some(text.trim().to_owned()).filter(|name| !name.is_empty())
    }

    pub fn keep_name(&self, name: &str) {
        fs::create_dir_all(&self.0)
            .and_then(|()| fs::write(self.0.join(NAME), format!("{name}\n")))
            .ok();
    }

    pub fn load_history(&self, history: &mut impl History) {
        history.load(&self.0.join(HISTORY)).ok();
    }

    /// Appending keeps another terminal's lines. A file that cannot be read has to be replaced.
    pub fn keep_history(&self, history: &mut impl History) {
        let file = self.0.join(HISTORY);
        history.append(&file).or_else(|_| history.save(&file)).ok();
    }

    /// The whole history goes, since anybody's line may name this person.
    pub fn forget(&self, person: UserId) {
        fs::remove_file(self.0.join(HISTORY)).ok();
        if self.name().is_some_and(|name| people::person(&name).id == person) {
            fs::remove_file(self.0.join(NAME)).ok();
        }
    }
}
