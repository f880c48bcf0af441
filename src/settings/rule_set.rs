//! A named way to play, built in or saved by a person.

use serde::Deserialize;
use strum::{Display, EnumString};

use super::notation;
use crate::nim::{Rules, Sizes, Stuck};

/// Who starts, as seen by whoever sets the game up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum First {
    #[default]
    Coin,
    Me,
    Opponent,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub(crate) struct RuleSet {
    pub rules: Rules,
    pub sizes: Sizes,
    pub first: First,
    pub ranked: bool,
}

/// A rule set as the settings file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    sizes: serde_json::Value,
    takes: serde_json::Value,
    last: String,
    stuck: Option<String>,
    first: Option<String>,
    #[serde(default)]
    ranked: bool,
}

impl TryFrom<Written> for RuleSet {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let rules = Rules {
            takes: notation::takes(&written.takes).parse()?,
            last: written.last.parse()?,
            stuck: written.stuck.map_or(Ok(Stuck::LastMove), |stuck| stuck.parse())?,
        };
        let sizes = notation::list(&written.sizes).parse()?;
        rules.check(&sizes)?;
        let first = written.first.map_or(Ok(First::Coin), |first| first.trim().parse());
        let first = first.map_err(|_| "first must be coin, me or opponent")?;
        Ok(Self { rules, sizes, first, ranked: written.ranked })
    }
}
