//! A lesson as people name it.

use super::label::unlabelled;
use crate::domain::Exercise;
use crate::language::Language;
use crate::nim::parse_number;

/// The first exercise of the lesson with this number, or else of each whose title holds this text.
pub(crate) fn lessons_like(typed: &str) -> Vec<Exercise> {
    let typed = unlabelled(typed).trim().to_lowercase();
    if let Ok(number) = parse_number(typed.trim_start_matches("lesson")) {
        return Vec::from_iter(Exercise::new(number, 1));
    }
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let title = |first: &Exercise| Language::English.messages().get(&first.message_id("title"));
    Exercise::openings().filter(|first| letters(&title(first)).contains(&letters(&typed))).collect()
}
