//! The words that stored rows hold. Renaming a variant must not orphan them.

use std::fmt::Debug;

use crate::game::{ChallengeState, Kind, Mode, Practice, Score, Weight};
use crate::nim::{Last, Position, Sizes, Stuck, Takes};
use crate::settings::First;
use crate::store::value::{Column, Value};

fn still_read<T: Column + Debug>(released: &str) {
    phrases_still_read::<T>(&released.split(' ').collect::<Vec<_>>());
}

fn phrases_still_read<T: Column + Debug>(released: &[&str]) {
    for &word in released {
        let stored = Value::Text(Some(word.into()));
        assert_eq!(T::from_value(&stored).map(|read| read.to_value()), Some(stored));
    }
}

#[test]
fn every_released_word_reads_and_writes_the_same() {
    still_read::<Practice>(
        "direct-message unranked-rules changed-rules small-piles chosen-robo crowd coached \
         set-position pair-cap",
    );
    still_read::<Weight>("rated unwinnable hinted practice no-result");
    still_read::<ChallengeState>("open accepted declined withdrawn");
    still_read::<Kind>("solo duel crowd coached");
    still_read::<Mode>("stupid sloppy smart");
    still_read::<Score>("win loss draw");
    still_read::<First>("coin me opponent");
}

/// The parsers of typed text read these too, so none may come to be refused as ambiguous.
#[test]
fn every_released_notation_reads_and_writes_the_same() {
    still_read::<Last>("loses wins");
    still_read::<Stuck>("last-move draw");
    phrases_still_read::<Takes>(&["half", "any", "1-3", "1-1000", "1,3,4", "2,25", "exactly 3"]);
    phrases_still_read::<Sizes>(&["21", "10-99", "1 500", "1-100 100-200", "1000000000000000"]);
    phrases_still_read::<Position>(&["0", "3 0 7", "1 500", "12 345 678", "1000000000000000 100"]);
}
