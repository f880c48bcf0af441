//! How long a text is, as Discord's limits count it.

/// The most that a message's text may hold.
pub(crate) const MESSAGE_LENGTH: usize = 2000;

/// In UTF-16 units, so that an emoji counts twice: the strictest way in which Discord counts.
pub(crate) fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// As much of the start of `text` as has a [`length`] of at most `most`.
pub(crate) fn cut_to_length(mut text: &str, most: usize) -> &str {
    let mut excess = length(text).saturating_sub(most);
    while excess > 0 {
        let (start, last) = text.split_at(text.floor_char_boundary(text.len() - 1));
        (text, excess) = (start, excess.saturating_sub(length(last)));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_counts_twice_and_is_never_split() {
        let cuts = [0, 1, 2, 3, 9].map(|most| cut_to_length("é😀b", most));
        assert_eq!(cuts, ["", "é", "é", "é😀", "é😀b"]);
    }
}
