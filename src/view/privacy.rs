//! What is stored about a person, and `/nim forget`.

use crate::domain::About;
use crate::language::say;
use crate::view::reply::Message;
use crate::view::style::Style;

/// The line in `/nim help`.
pub(crate) fn notice(style: Style, about: &About) -> String {
    match &about.privacy_url {
        Some(url) => say!(style, "privacy-policy", url),
        None => say!(style, "privacy-notice", forget = style.nim("forget")),
    }
}

pub(crate) fn forgotten(style: Style) -> Message {
    Message::private(say!(style, "privacy-forgotten"))
}
