//! Follows a game through the bot's fixed wording, as a person or a screen reader would.

use super::standin::Message;

/// The position on a one-pile board: `Pile: 31`.
pub fn pile(text: &str) -> Option<u64> {
    let rest = line_after("Pile:", text)?;
    rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Whether the text announces the end of a game.
pub fn is_over(text: &str) -> bool {
    line_after("Game over:", text).is_some()
}

/// The counts on the message's `Take N` buttons.
pub fn takes(message: &Message) -> Vec<u64> {
    let enabled = message.buttons.iter().filter(|button| !button.disabled);
    enabled.filter_map(|button| button.label.strip_prefix("Take ")?.parse().ok()).collect()
}

/// The rest of the line that begins with `opening`, whatever emphasis surrounds its parts.
fn line_after(opening: &str, text: &str) -> Option<String> {
    let plain = text.replace(['*', '_', '#', '`'], "");
    plain.lines().find_map(|line| line.trim_start().strip_prefix(opening)).map(str::to_owned)
}
