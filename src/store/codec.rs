//! How each of the program's types is spelt in a column. A released spelling never changes.

use std::time::Duration;

use super::value::{Column, Value};
use crate::calendar::{Day, Zone};
use crate::domain::{
    Career, ChallengeState, DailyTime, First, Hinting, Mode, Move, PendingAction, Phase, Pictures,
    Play, Practice, Presence, Purpose, Score, Seat, TaskKind, Weight,
};
use crate::id::{
    AssignmentId, ChallengeId, ChannelId, GameId, InteractionId, MessageId, PairingId, QuestionId,
    ResultsKey, ServerId, TournamentId, UserId,
};
use crate::language::Language;
use crate::name::{Name, Title};
use crate::nim::{Last, Position, Sizes, Stuck, Taking};
use crate::time::Time;

/// Stores each type as the `$variant` of [`Value`], by way of the two closures.
macro_rules! columns {
    ($variant:ident: $($($type:ty),+ => $write:expr, $read:expr;)+) => {$($(
        impl Column for $type {
            const NULL: Value = Value::$variant(None);

            fn to_value(&self) -> Value {
                let write: fn(&Self) -> _ = $write;
                Value::$variant(Some(write(self)))
            }

            fn from_value(value: &Value) -> Option<Self> {
                let read: fn(&_) -> Option<Self> = $read;
                match value {
                    Value::$variant(Some(stored)) => read(stored),
                    _ => None,
                }
            }
        }
    )+)+};
}

/// Stores each enum as one word for each variant.
macro_rules! words {
    ($($type:ty { $($variant:ident = $word:literal),+ $(,)? })+) => {
        columns! { Text: $($type =>
            |value| match value { $(Self::$variant => $word),+ }.to_owned(),
            |text: &String| match text.as_str() { $($word => Some(Self::$variant),)+ _ => None };
        )+}
    };
}

columns! { Int:
    i64 => |&number| number, |&number| Some(number);
    u64 => |&number| number as i64, |&number: &i64| Some(number as u64);
    u32 => |&number| number.into(), |&number: &i64| number.try_into().ok();
    usize => |&number| number as i64, |&number: &i64| number.try_into().ok();
    bool => |&flag| flag.into(), |&number: &i64| Some(number != 0);
    UserId, ServerId, ChannelId, MessageId, GameId, ChallengeId, QuestionId, InteractionId,
    AssignmentId, ResultsKey, TournamentId, PairingId =>
        |id| id.0 as i64, |&number: &i64| Some(Self(number as u64));
    Time => |time| time.millis(), |&millis| Some(Self::from_millis(millis));
    Day => |day| day.0.into(), |&number: &i64| number.try_into().ok().map(Self);
    Duration =>
        |length| length.as_millis() as i64,
        |&millis: &i64| millis.try_into().ok().map(Self::from_millis);
    Seat =>
        |&seat| seat as i64,
        |&number: &i64| Self::BOTH.get(usize::try_from(number).ok()?).copied();
}

columns! { Real:
    f64 => |&number| number, |&number| Some(number);
}

columns! { Text:
    Name => |name| name.as_typed().to_owned(), |text: &String| Some(Self::new(text));
    Title => |title| title.as_typed().to_owned(), |text: &String| Self::new(text);
    Vec<Position> =>
        |all| all.iter().map(Position::to_string).collect::<Vec<_>>().join(" / "),
        |text: &String| text.split('/').map(|position| position.parse().ok()).collect();
    String, Taking, Sizes, Zone, DailyTime =>
        ToString::to_string, |text: &String| text.parse().ok();
    // What was stored by a build with a language of its own must still open.
    Language => ToString::to_string, |text: &String| Some(text.parse().unwrap_or_default());
    Move => |take| take.notation().to_string(), |text: &String| Self::from_notation(text);
    Career, PendingAction =>
        |value| serde_json::to_string(value).expect("it has no map whose keys are not text"),
        |text: &String| serde_json::from_str(text).ok();
}

words! {
    Purpose {
        RankedSolo = "ranked-solo",
        PracticeSolo = "practice-solo",
        Duel = "duel",
        Match = "match",
        Tournament = "tournament",
        Crowd = "crowd",
        Coached = "coached",
        Task = "task",
    }
    TaskKind { Lesson = "lesson", Puzzle = "puzzle", Daily = "daily", Homework = "homework" }
    Practice {
        DirectMessage = "direct-message",
        UnrankedRules = "unranked-rules",
        ChangedRules = "changed-rules",
        SmallPiles = "small-piles",
        ChosenRobo = "chosen-robo",
        Crowd = "crowd",
        Coached = "coached",
        SetPosition = "set-position",
        PairCap = "pair-cap",
        UnrankedChannel = "unranked-channel",
        Banned = "banned",
        Tournament = "tournament",
    }
    Phase {
        SignUp = "sign-up",
        Running = "running",
        Finished = "finished",
        Cancelled = "cancelled",
        TooFew = "too-few",
        CutOff = "cut-off",
    }
    Presence { In = "in", Withdrawn = "withdrawn", Removed = "removed" }
    Weight {
        Rated = "rated",
        Unwinnable = "unwinnable",
        Hinted = "hinted",
        Practice = "practice",
        NoResult = "no-result",
        FirstHalf = "first-half",
        Voided = "voided",
    }
    ChallengeState {
        Open = "open",
        Accepted = "accepted",
        Declined = "declined",
        Withdrawn = "withdrawn",
    }
    Play { Ranked = "ranked", Practice = "practice", Off = "off" }
    Hinting { On = "on", Off = "off" }
    Pictures { OnRequest = "on-request", Always = "always" }
    Mode { Stupid = "stupid", Sloppy = "sloppy", Smart = "smart" }
    Score { Win = "win", Loss = "loss", Draw = "draw" }
    First { Coin = "coin", Me = "me", Opponent = "opponent" }
    Last { Loses = "loses", Wins = "wins" }
    Stuck { LastMove = "last-move", Draw = "draw" }
}
