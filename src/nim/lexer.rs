//! Cuts typed text into tokens, hiding the differences between keyboards.

use std::ops::Range;

/// The part that a token plays in a list of numbers and ranges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A run of digits.
    Number,
    /// A dash, which marks either a range or a negative number.
    Dash,
    /// Something that can only mark a range, such as `..` or `to`.
    To,
    /// Something between items, such as a comma or `and`.
    Separator,
    /// Any other word or sign.
    Other,
}

/// A number, a word or a sign. Spaces and brackets only keep tokens apart.
#[derive(Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    /// The token in lower case, and in ASCII where it has such a form.
    pub plain: String,
    /// Where it stands in the text, in bytes.
    pub span: Range<usize>,
    /// Whether it follows the token before it with no gap.
    pub attached: bool,
}

/// The tokens of `text`, in order.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut attached = false;
    for (start, typed) in text.char_indices().filter(|&(_, c)| !is_invisible(c)) {
        let (c, span) = (plain(typed), start..start + typed.len_utf8());
        match tokens.last_mut() {
            _ if c == ' ' => {}
            Some(token) if attached && continues(&token.plain, c) => {
                token.plain.push(c);
                token.span.end = span.end;
            }
            _ => tokens.push(Token { kind: TokenKind::Other, plain: c.into(), span, attached }),
        }
        attached = c != ' ';
    }
    for token in &mut tokens {
        token.kind = kind_of(&token.plain);
    }
    tokens
}

/// `text` without case, spacing or quotation marks, so that `Last move` matches `last-move`.
pub(super) fn keyword(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(plain).filter(|c| !matches!(c, ' ' | '-' | '_' | '.' | '\'')).collect()
}

/// Whether `c` is one of the zero-width and direction marks that come along with pasted text.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{fe0f}' | '\u{feff}'
    )
}

/// The character that stands for all those which mean the same as `typed`.
pub(super) fn plain(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    const BRACKETS: &str = "()[]{}⟨⟩【】「」\"“”«»`";

    let narrow = match typed {
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH_OFFSET).unwrap_or(typed),
        _ => typed,
    };
    match narrow {
        '‘' | '’' => '\'',
        '‐'..='―' | '−' | '﹣' | 'ー' => '-',
        '…' | '‥' | '〜' => '~',
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '、' | '､' | '|' | '&' => ';',
        '。' => '.',
        _ if narrow.is_whitespace() || BRACKETS.contains(narrow) => ' ',
        _ => narrow.to_lowercase().next().unwrap_or(narrow),
    }
}

fn continues(token: &str, next: char) -> bool {
    match next {
        '0'..='9' => token.ends_with(|c: char| c.is_ascii_digit()),
        '.' => token.ends_with('.'),
        '=' => token == ".." || token == "<",
        _ => next.is_alphabetic() && token.ends_with(char::is_alphabetic),
    }
}

fn kind_of(token: &str) -> TokenKind {
    match token {
        "-" => TokenKind::Dash,
        ".." | "..." | "..=" | "~" | "to" | "through" | "thru" => TokenKind::To,
        "," | ";" | "and" => TokenKind::Separator,
        _ if token.starts_with(|c: char| c.is_ascii_digit()) => TokenKind::Number,
        _ => TokenKind::Other,
    }
}
