//! Which shards a process serves.

use std::str::FromStr;

use serenity::model::gateway::BotGateway;

use super::error::ServeError;
use crate::id::Shard;

/// Logins that are never spent, so that a shard which keeps failing cannot use up the day's last.
const SPARE_LOGINS: u64 = 20;

/// `first` to `last`, both included, out of `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shards {
    pub first: u32,
    pub last: u32,
    pub count: u32,
}

impl Shards {
    /// All of as many shards as Discord recommends.
    pub fn recommended(gateway: &BotGateway) -> Self {
        let count = gateway.shards.max(1);
        Self { first: 0, last: count - 1, count }
    }

    pub fn len(self) -> u32 {
        self.last - self.first + 1
    }

    pub fn each(self) -> impl Iterator<Item = Shard> {
        (self.first..=self.last).map(move |index| Shard { index, count: self.count })
    }
}

pub(crate) fn check_logins(gateway: &BotGateway, needed: u32) -> Result<(), ServeError> {
    let limit = &gateway.session_start_limit;
    if limit.remaining < u64::from(needed) + SPARE_LOGINS {
        return Err(ServeError::OutOfLogins {
            left: limit.remaining,
            minutes: limit.reset_after.div_ceil(60_000),
        });
    }
    Ok(())
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write FIRST-LAST/COUNT or SHARD/COUNT, such as 0-3/8";
        let (range, count) = text.split_once('/').ok_or(FORM)?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |part: &str| part.trim().parse::<u32>().map_err(|_| FORM);
        match (number(first)?, number(last)?, number(count)?) {
            (first, last, count) if first <= last && last < count => {
                Ok(Self { first, last, count })
            }
            _ => Err(
                "shards count from 0, so FIRST may not be above LAST, and LAST must be below COUNT",
            ),
        }
    }
}
