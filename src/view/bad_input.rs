//! What is wrong with something that a person typed or pressed.

use crate::calendar::Zone;
use crate::command::{BadInput, BadValue};
use crate::domain::{Assignment, Lesson, TURN_LENGTHS};
use crate::language::{Language, say};
use crate::name::{Name, Title, clipped};
use crate::time::write_length;
use crate::view::style::Style;
use crate::when::{MOST_DAYS_AHEAD, WhenError};

/// The most characters of someone's text that a complaint repeats.
const LONGEST_EXCERPT: usize = 40;

pub(crate) fn complaint(style: Style, input: &BadInput) -> String {
    let language = style.language;
    // Any that quotes somebody has no markup of its own, so it is escaped whole.
    style.quote(&match input {
        BadInput::Unreadable(error) => error.in_words(language),
        BadInput::BadValue { option, fault } => bad_value(language, option, fault),
        BadInput::MissingOption(option) => say!(language, "input-missing-option", option),
        BadInput::RepeatedOption(option) => say!(language, "input-repeated-option", option),
        BadInput::NoSuchOption { command, typed, known } if known.is_empty() => {
            say!(language, "input-takes-no-options", command, typed = excerpt(typed))
        }
        BadInput::NoSuchOption { command, typed, known } => {
            let (typed, options) = (excerpt(typed), known.join(", "));
            say!(language, "input-no-such-option", command, typed, options)
        }
        BadInput::SizesWithBounds => say!(language, "input-sizes-with-bounds"),
        BadInput::WrongScope { option, needs } => {
            say!(language, "input-wrong-scope", option, scope = needs)
        }
        BadInput::NothingToVoid => say!(language, "input-nothing-to-void"),
        BadInput::PositionsOrCount => say!(language, "input-positions-or-count"),
        BadInput::MinutesInAKnockout => say!(language, "input-minutes-in-a-knockout"),
        BadInput::TwoNumbers { count, pile } => say!(language, "input-two-numbers", count, pile),
        BadInput::UnknownButton => {
            return say!(style, "input-unknown-button", board = style.nim("board"));
        }
        BadInput::UnknownCommand => {
            return say!(style, "input-unknown-command", help = style.nim("help"));
        }
        BadInput::UnknownLine(typed) => {
            say!(language, "input-unknown-line", typed = excerpt(typed))
        }
        BadInput::UnfinishedCommand { group, members } => {
            say!(language, "input-unfinished-command", group, members = members.join(", "))
        }
    })
}

fn bad_value(language: Language, option: &str, fault: &BadValue) -> String {
    match fault {
        BadValue::Unreadable(error) => {
            say!(language, "input-unreadable", option, complaint = error.in_words(language))
        }
        BadValue::NotAFlag(typed) => {
            say!(language, "input-not-a-flag", option, typed = excerpt(typed))
        }
        BadValue::NotAChoice { typed, choices } => {
            let (typed, choices) = (excerpt(typed), choices.join(", "));
            say!(language, "input-not-a-choice", option, typed, choices)
        }
        BadValue::NotAName(typed) => {
            let (typed, most) = (excerpt(typed), Name::MAX_CHARS);
            say!(language, "input-not-a-name", option, typed, most)
        }
        BadValue::NotATurn(typed) => {
            let [least, most] = [*TURN_LENGTHS.start(), *TURN_LENGTHS.end()].map(write_length);
            say!(language, "input-not-a-turn", option, typed = excerpt(typed), least, most)
        }
        BadValue::NotALesson(typed) => say!(
            language,
            "input-not-a-lesson",
            option,
            typed = excerpt(typed),
            most = Lesson::count()
        ),
        BadValue::NotAZone(typed) => {
            let like = Zone::like(typed).next().filter(|_| !typed.trim().is_empty());
            let example = like.map_or_else(|| "Europe/Paris".into(), |zone| zone.to_string());
            say!(language, "input-not-a-zone", option, typed = excerpt(typed), example)
        }
        BadValue::NotATime(typed) => {
            say!(language, "input-not-a-time", option, typed = excerpt(typed))
        }
        BadValue::NotAMoment(typed, error) => not_a_moment(language, option, typed, *error),
        BadValue::NotATitle(typed) => {
            let (typed, most) = (excerpt(typed), Title::MAX_CHARS);
            say!(language, "input-not-a-title", option, typed, most)
        }
        BadValue::NotWithin(typed, range) => {
            let (typed, least, most) = (excerpt(typed), range.start(), range.end());
            say!(language, "input-not-within", option, typed, least, most)
        }
        BadValue::UnreadablePosition(number, error) => {
            say!(language, "input-bad-position", number, complaint = error.in_words(language))
        }
        BadValue::TooManyPositions(count) => {
            say!(
                language,
                "input-too-many-positions",
                option,
                count,
                most = Assignment::TASKS.end()
            )
        }
        BadValue::NobodyNamed => say!(language, "input-nobody-named", option),
    }
}

fn not_a_moment(language: Language, option: &str, typed: &str, error: WhenError) -> String {
    let typed = excerpt(typed);
    match error {
        WhenError::Unreadable => say!(language, "input-not-a-moment", option, typed),
        WhenError::Ambiguous => say!(language, "input-two-moments", option, typed),
        WhenError::Past => say!(language, "input-past-moment", option, typed),
        WhenError::TooFar => {
            say!(language, "input-far-moment", option, typed, most = MOST_DAYS_AHEAD)
        }
    }
}

fn excerpt(typed: &str) -> String {
    clipped(typed, LONGEST_EXCERPT)
}
