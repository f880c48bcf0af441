//! The three SQL types that both databases share, and the program's types as those.

use std::time::Duration;

use super::StoreError;
use crate::game::{ChallengeState, Kind, Mode, Practice, Score, Seat, Weight};
use crate::id::{ChallengeId, ChannelId, ConfirmationId, GameId, InteractionId, ServerId, UserId};
use crate::name::Name;
use crate::nim::{Last, Position, Sizes, Stuck, Takes};
use crate::rating::Rating;
use crate::settings::First;
use crate::time::Time;

/// NULL comes in three types too, because PostgreSQL wants to be told which.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Int(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

impl Value {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Int(None) | Self::Real(None) | Self::Text(None))
    }
}

/// A type that is stored in one column.
pub(crate) trait Column: Sized {
    const NULL: Value;

    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

/// The parameters `$1`, `$2` and so on of a statement.
macro_rules! params {
    ($($param:expr),* $(,)?) => { [$($crate::store::value::Column::to_value(&$param)),*] };
}
pub(super) use params;

/// One row of a result, read from left to right.
pub(crate) struct Row(std::vec::IntoIter<Value>);

impl Row {
    pub fn new(values: Vec<Value>) -> Self {
        Self(values.into_iter())
    }

    pub fn take<T: Column>(&mut self) -> Result<T, StoreError> {
        let value = self.0.next();
        value.as_ref().and_then(T::from_value).ok_or_else(|| {
            StoreError::Damaged(format!("{value:?} is not a {}", std::any::type_name::<T>()))
        })
    }

    pub fn rest(&mut self) -> Vec<Value> {
        self.0.by_ref().collect()
    }
}

impl<T: Column> Column for Option<T> {
    const NULL: Value = T::NULL;

    fn to_value(&self) -> Value {
        self.as_ref().map_or(T::NULL, T::to_value)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if value.is_null() { Some(None) } else { T::from_value(value).map(Some) }
    }
}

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

/// Lifts established ratings above every provisional one.
const ESTABLISHED: i64 = 1_000_000;

columns! { Int:
    i64 => |&number| number, |&number| Some(number);
    u64 => |&number| number as i64, |&number: &i64| Some(number as u64);
    u32 => |&number| number.into(), |&number: &i64| number.try_into().ok();
    usize => |&number| number as i64, |&number: &i64| number.try_into().ok();
    bool => |&flag| flag.into(), |&number: &i64| Some(number != 0);
    UserId, ServerId, ChannelId, GameId, ChallengeId, ConfirmationId, InteractionId =>
        |id| id.0 as i64, |&number: &i64| Some(Self(number as u64));
    Time => |time| time.millis(), |&millis| Some(Self::from_millis(millis));
    Duration =>
        |length| length.as_millis() as i64,
        |&millis: &i64| millis.try_into().ok().map(Self::from_millis);
    Seat => |&seat| seat as i64, |&number: &i64| Self::BOTH.get(usize::try_from(number).ok()?).copied();
    Rating =>
        |rating| rating.points + ESTABLISHED * i64::from(rating.established),
        |&stored: &i64| {
            let established = stored > ESTABLISHED / 2;
            Some(Self { established, points: stored - ESTABLISHED * i64::from(established) })
        };
}

columns! { Real:
    f64 => |&number| number, |&number| Some(number);
}

columns! { Text:
    Name => |name| name.as_typed().to_owned(), |text: &String| Some(Self::new(text));
    String, Takes, Last, Stuck, Sizes, Position, First, Practice, Kind, Mode, Score, Weight,
    ChallengeState => ToString::to_string, |text: &String| text.parse().ok();
}
