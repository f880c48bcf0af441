//! The words that stored rows hold. Renaming a variant must not orphan them.

use std::fmt::Debug;

use crate::game::{ChallengeState, Kind, Mode, Practice, Score, Weight};
use crate::settings::First;
use crate::store::value::{Column, Value};

fn still_read<T: Column + Debug>(released: &str) {
    for word in released.split(' ') {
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
