//! What is said when an answer cannot arrive in the usual way.

use crate::language::{Language, say};
use crate::view::reply::Message;

pub(crate) fn answer_is_below(language: Language) -> Message {
    Message::private(say!(language, "answer-is-below"))
}

pub(crate) fn not_attached(language: Language) -> Message {
    Message::private(say!(language, "not-attached"))
}

pub(crate) fn too_large(language: Language, bytes: u64, limit: u64) -> Message {
    let (size, most) = (bytes.div_ceil(1024), limit / 1024);
    Message::private(say!(language, "file-too-large", size, most))
}

pub(crate) fn unreadable(language: Language) -> Message {
    Message::private(say!(language, "interaction-unreadable"))
}
