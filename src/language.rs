//! The languages that the bot speaks, and [`say!`], which looks a message up in `locales/`.

use std::fmt::Display;
use std::sync::LazyLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use icu_list::options::ListFormatterOptions;
use icu_list::{ListFormatter, ListFormatterPreferences};
use icu_locale_core::Locale;

/// Says a message in a language, or in that of a `Style`: `say!(style, "id", name, size = 5)`.
///
/// The id and the arguments' names are checked against the English file when this is compiled. An
/// argument is anything with `Display`, or a [`Count`] where the message chooses a plural by it.
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $crate::language::Language::from($language).messages(),
            $id
            $(, $name = $crate::language::Argument::to_fluent(
                &$crate::language::say!(@value $name $($value)?)
            ))*
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// A language that has a folder in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
}

impl Language {
    /// Every message, for [`say!`] and for ids that are not known until the program runs.
    pub fn messages(self) -> &'static FluentLanguageLoader {
        &self.catalogue().messages
    }

    /// Such as `1, 3, 5 and 7`.
    pub fn and_list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let list = ListFormatter::try_new_and(self.catalogue().lists, LIST_OPTIONS);
        joined(&list.expect("every locale's lists are compiled in"), items)
    }

    /// Such as `1, 3 or 4`.
    pub fn or_list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let list = ListFormatter::try_new_or(self.catalogue().lists, LIST_OPTIONS);
        joined(&list.expect("every locale's lists are compiled in"), items)
    }

    fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load("en"));
        match self {
            Self::English => &ENGLISH,
        }
    }
}

const LIST_OPTIONS: ListFormatterOptions = ListFormatterOptions::default();

fn joined(list: &ListFormatter, items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    list.format(items.iter()).to_string()
}

#[derive(rust_embed::RustEmbed)]
#[folder = "locales"]
struct Locales;

/// One language's file, parsed.
struct Catalogue {
    messages: FluentLanguageLoader,
    lists: ListFormatterPreferences,
}

impl Catalogue {
    fn load(folder: &str) -> Self {
        let messages = fluent_language_loader!();
        let language = folder.parse().expect("a folder is named after its language");
        messages.load_languages(&Locales, &[language]).expect("the language's file is embedded");
        // Fluent's isolation marks would break mentions, fixed phrases and the pictures' font.
        messages.set_use_isolating(false);
        let lists: Locale =
            i18n_embed_fl::fl!(messages, "list-locale").parse().expect("the file names a locale");
        Self { messages, lists: lists.into() }
    }
}

/// A number by which a message chooses a plural.
#[derive(Clone, Copy)]
pub(crate) struct Count(pub u64);

/// What [`say!`] takes as an argument.
///
/// Fluent's numbers are `f64`, which would round an id, so all but a [`Count`] goes in as text.
pub(crate) trait Argument {
    type Value;

    fn to_fluent(&self) -> Self::Value;
}

impl<T: Display> Argument for T {
    type Value = String;

    fn to_fluent(&self) -> String {
        self.to_string()
    }
}

impl Argument for Count {
    type Value = u64;

    fn to_fluent(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_number_keeps_every_digit_and_gains_no_marks() {
        let said = say!(Language::English, "game-deleted", game = u64::MAX);
        assert_eq!(said, "Game #18446744073709551615 is deleted.");
    }

    #[test]
    fn english_lists_have_no_serial_comma() {
        assert_eq!(Language::English.and_list([1, 3, 5, 7]), "1, 3, 5 and 7");
        assert_eq!(Language::English.or_list([1, 3, 4]), "1, 3 or 4");
        assert_eq!(Language::English.and_list(["alice"]), "alice");
    }
}
