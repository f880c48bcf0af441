//! Breaking lines to fit a width. Colour codes take no room, and wide characters take two columns.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Breaks only at spaces, so that `/nim-admin` and `1-3` can be typed as they are read.
pub(super) fn at_words(text: &str, width: usize) -> String {
    textwrap::fill(text, unsplit(width))
}

/// Breaks a row of buttons only between one `[label]` and the next.
pub(super) fn at_labels(row: &str, width: usize) -> String {
    let labels = WordSeparator::Custom(|row| Box::new(row.split_inclusive("] ").map(Word::from)));
    textwrap::fill(row, unsplit(width).word_separator(labels))
}

fn unsplit(width: usize) -> Options<'static> {
    Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_measured_as_it_is_seen() {
        assert_eq!(at_words("\x1b[1mab cd\x1b[0m ef", 5), "\x1b[1mab cd\x1b[0m\nef");
        assert_eq!(at_words("田中 ab cd", 6), "田中\nab cd");
    }

    #[test]
    fn no_word_or_label_is_split() {
        assert_eq!(at_words("see /nim-admin", 9), "see\n/nim-admin");
        assert_eq!(at_labels("[Hint] [Play again] [Share]", 18), "[Hint]\n[Play again]\n[Share]");
    }

    #[test]
    fn columns_and_marbles_that_fit_are_left_alone() {
        let text = "   3     5  101\n   nim-sum  010\n\n 1) ●●●●● ●●○○○";
        assert_eq!(at_words(text, 15), text);
    }
}
