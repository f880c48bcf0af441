//! People's names, reduced to what the font can show properly.

use super::text::has_glyph;

/// Stands for a player's name in a label, so that the name alone can be cut to fit.
pub(crate) const NAME_SLOT: &str = "\u{FFFC}";

/// What to call somebody in a picture.
#[derive(Debug, Clone, Default)]
pub(crate) struct DrawnName {
    pub name: String,
    /// Drawn instead if the font cannot show the name.
    pub fallback: String,
}

impl DrawnName {
    pub(super) fn text(&self) -> String {
        legible(&self.name).unwrap_or_else(|| self.fallback.clone())
    }
}

/// The name without its emoji, or `None` if what is left would be empty or garbled.
fn legible(name: &str) -> Option<String> {
    let mut kept = String::new();
    for character in name.chars().map(narrowed).filter(|&character| !is_ornament(character)) {
        if character.is_whitespace() {
            kept.push(' ');
        } else if needs_no_shaping(character) && has_glyph(character) {
            kept.push(character);
        } else if character.is_alphanumeric() {
            return None;
        }
    }
    let words: Vec<&str> = kept.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// The ASCII twin of a full-width character.
fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    }
}

/// Soft hyphens, loose accents and emoji: a name still reads without them.
fn is_ornament(character: char) -> bool {
    matches!(u32::from(character), 0xad | 0x300..=0x36f | 0x2100..=0x2bff | 0x1_f000..=0x1_faff)
}

/// Latin, Greek, Cyrillic, Armenian, Georgian, punctuation and currency signs. The font has Arabic
/// and Hebrew too, but set letter by letter from the left they would be nonsense.
fn needs_no_shaping(character: char) -> bool {
    matches!(
        u32::from(character),
        0x21..=0x482
            | 0x48a..=0x58f
            | 0x10a0..=0x10ff
            | 0x1d00..=0x1dbf
            | 0x1e00..=0x1fff
            | 0x2010..=0x2027
            | 0x2070..=0x20bf
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn simple_scripts_are_kept() {
        for name in ["alice_99", "Zoë O’Neil", "Дмитрий", "Σοφία", "Nguyễn", "^_^"]
        {
            assert_eq!(legible(name).as_deref(), Some(name));
        }
    }

    #[test]
    fn ornaments_are_dropped() {
        for name in [
            "🎲 bob 👩‍👩‍👧",
            "bob❤️",
            "\u{202e}bob\n",
            "\u{2068}bob\u{200f}\u{2069}",
            "b\u{489}o\u{35c}b",
            "ｂｏｂ",
            "【bob】",
        ] {
            assert_eq!(legible(name).as_deref(), Some("bob"), "{name}");
        }
    }

    #[test]
    fn what_would_be_garbled_is_refused() {
        for name in ["田中", "bob 田中", "محمد", "שרה", "प्रिया", "🎲", " ", ""]
        {
            assert_eq!(legible(name), None, "{name}");
        }
    }
}
