//! A moment to come, as people type one: `45m`, `friday 5pm` or `15 Jan 17:00`.
//!
//! Every reading of the text is collected, so that none is chosen by guessing.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};

use crate::calendar::{Day, TimeOfDay, Zone};
use crate::glyphs;
use crate::time::{Time, parse_length};

pub(crate) const MOST_DAYS_AHEAD: i32 = 366;
/// A date with no year that went by as lately as this is a slip, and not next year's.
const DAYS_JUST_PAST: i32 = 31;
const MOST_WORDS: usize = 8;

const FILLERS: [&str; 6] = ["in", "on", "at", "by", "the", "of"];
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// Why some text names no moment to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhenError {
    Unreadable,
    Ambiguous,
    Past,
    TooFar,
}

/// A date alone means its last minute, and a time alone means today's.
pub(crate) fn read(typed: &str, zone: Zone, now: Time) -> Result<Time, WhenError> {
    match Vec::from_iter(readings(typed, zone, now))[..] {
        [] => Err(WhenError::Unreadable),
        [.., latest] if latest <= now => Err(WhenError::Past),
        [only] if only > zone.end_of(zone.day_at(now) + MOST_DAYS_AHEAD) => Err(WhenError::TooFar),
        [only] => Ok(only),
        _ => Err(WhenError::Ambiguous),
    }
}

fn readings(typed: &str, zone: Zone, now: Time) -> BTreeSet<Time> {
    let mut text = glyphs::visible(typed).to_lowercase().replace(',', " ");
    if let Ok(exact) = text.parse::<Timestamp>() {
        return [Time::from_millis(exact.as_millisecond())].into();
    } else if let Some(local) = text.parse::<DateTime>().ok().filter(|_| text.contains(':')) {
        text = local.strftime("%F %R").to_string();
    }
    let words = text.split_whitespace().filter(|word| !FILLERS.contains(word));
    let words: Vec<&str> =
        words.map(|it| if matches!(it, "a" | "an") { "1" } else { it }).collect();
    // `17:00:00` would pass for 17 hours.
    if let Some(length) = parse_length(&words.join(" ")).filter(|_| !text.contains(':')) {
        return [now + length].into();
    } else if !(1..=MOST_WORDS).contains(&words.len()) {
        return BTreeSet::new();
    }
    let halves = (0..=words.len()).map(|at| words.split_at(at));
    let dates_and_times = halves.flat_map(|(start, end)| [(start, end), (end, start)]);
    let mut readings = BTreeSet::new();
    for (date, time) in dates_and_times {
        for time in times_in(&time.join(" ")) {
            readings.extend(moments(&date.join(" "), time, zone, now));
        }
    }
    readings
}

/// `None` stands for the end of the day. A bare number is no time, since it could be a day.
fn times_in(text: &str) -> Vec<Option<TimeOfDay>> {
    let read = |ways: &[&str]| ways.iter().flat_map(|it| it.parse()).map(Some).collect();
    match text.as_bytes() {
        b"" | b"midnight" => vec![None],
        b"noon" => read(&["12:00"]),
        // Few who write `3:30` mean the small hours.
        [b'1'..=b'6', b':' | b'.', ..] => read(&[text, &format!("{text} pm")]),
        _ if text.parse::<u64>().is_ok() => Vec::new(),
        _ => read(&[text]),
    }
}

fn moments(date: &str, time: Option<TimeOfDay>, zone: Zone, now: Time) -> Vec<Time> {
    let on = |day| time.map_or_else(|| zone.last_minute_of(day), |time| zone.moment(day, time));
    let today = zone.day_at(now);
    let parts: Vec<&str> = date.split([' ', '/', '.', '-']).filter(|it| !it.is_empty()).collect();
    let weekday = parts.first().and_then(|word| place_in(WEEKDAYS, word));
    let mut days = match parts[usize::from(weekday.is_some())..] {
        [] if weekday.is_some() => {
            (0..=7).map(|it| today + it).filter(|&it| on(it) > now).collect()
        }
        [] | ["today" | "tonight"] => vec![today],
        ["tomorrow"] => vec![today + 1],
        [year, month, day] if year.len() == 4 && year.parse::<u16>().is_ok() => {
            Vec::from_iter(day_of(day, month, Some(year), today))
        }
        [one, other, ref year @ ..] if year.len() <= 1 => {
            let read = |(day, month)| day_of(day, month, year.first().copied(), today);
            [(one, other), (other, one)].into_iter().filter_map(read).collect()
        }
        _ => Vec::new(),
    };
    days.retain(|day| weekday.is_none_or(|weekday| day.weekday() == weekday));
    days.into_iter().map(on).collect()
}

fn day_of(day: &str, month: &str, year: Option<&str>, today: Day) -> Option<Day> {
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| day.strip_suffix(ending));
    let day = ordinal.unwrap_or(day).parse().ok()?;
    let month = place_in(MONTHS, month).map(|it| it as i8 + 1).or_else(|| month.parse().ok())?;
    let in_year = |year: i16| Date::new(year, month, day).ok().map(Day::of);
    match year.map(str::parse).transpose().ok()? {
        Some(short @ ..100) => in_year(2000 + short),
        Some(year) => in_year(year),
        None => (-1..=1)
            .filter_map(|later| in_year(today.date().year() + later))
            .find(|&day| day >= today - DAYS_JUST_PAST),
    }
}

/// Which of the `names` a word begins, from 0. It takes three letters to tell.
fn place_in(names: &str, word: &str) -> Option<usize> {
    names.split(' ').position(|name| word.len() >= 3 && name.starts_with(word))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::calendar::tests::at;

    /// On a Tuesday, at 14:00 in Paris.
    fn in_paris(typed: &str) -> Result<Time, WhenError> {
        read(typed, "Europe/Paris".parse().unwrap(), at("2026-12-29T13:00Z"))
    }

    #[test]
    fn a_moment_is_read_as_people_type_it() {
        for (moment, ways) in [
            ("2026-12-29T13:45Z", "45m|in 45 minutes|14:45|2.45pm|today at 14:45|４５ min"),
            ("2027-01-05T13:00Z", "7d|1 week|in a week|Tuesday 2pm|5 Jan 14:00"),
            ("2026-12-29T22:59Z", "today|tonight|midnight|29/12"),
            ("2026-12-30T11:00Z", "tomorrow noon|12 pm tomorrow|wed 12:00"),
            ("2027-01-15T22:59Z", "2027-01-15|15/1|1/15/27|15.1.2027|Jan 15th|15 January 2027"),
            ("2027-01-15T16:00Z", "2027-01-15 17:00|2027-01-15T17:00:00|2027-01-15T16:00Z"),
            ("2027-01-15T16:00Z", "Fri, 15 Jan, 5 PM|5pm on the 15th of January|15/01/2027 17.00"),
            ("2027-01-01T02:30Z", "friday 03:30|friday 3:30am"),
            ("2027-07-15T15:00Z", "15 July 17:00"),
            ("2027-04-04T21:59Z", "4/4"),
            ("2027-02-05T22:59Z", "friday 5/2"),
        ] {
            for way in ways.split('|') {
                assert_eq!(in_paris(way), Ok(at(moment)), "{way}");
            }
        }
    }

    #[test]
    fn what_names_no_one_moment_to_come_says_why() {
        for (error, ways) in [
            (WhenError::Ambiguous, "3/4|03/04/2027 17:00|1/12|15.01|tuesday|tuesday 5pm"),
            (WhenError::Ambiguous, "3:30|friday 3:30|5.15 tomorrow"),
            (WhenError::Past, "0m|9:00|2026-12-28|25 Dec|1/2/2020|today 14:00"),
            (WhenError::TooFar, "400d|2099-01-01|9999-12-31"),
            (WhenError::Unreadable, "|5|soon|30 Feb|friday 5|next friday|-2d|thu 15 jan|17:00:00"),
        ] {
            for way in ways.split('|') {
                assert_eq!(in_paris(way), Err(error), "{way}");
            }
        }
    }

    proptest! {
        #![proptest_config(crate::domain::tests::seeded(2000))]

        #[test]
        fn any_text_is_refused_or_within_a_year(
            typed in "(([0-9]{1,5}|jan|fri|pm|d|th|é|[-+])[ /.:-]?){0,7}"
        ) {
            let year = at("2026-12-29T13:00Z")..at("2028-01-01T00:00Z");
            prop_assert!(in_paris(&typed).iter().all(|moment| year.contains(moment)));
        }
    }
}
