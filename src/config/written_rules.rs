//! A rule set as the settings file has it.

use serde::Deserialize;

use super::notation;
use crate::domain::{First, RuleSet, Variant};
use crate::nim::Stuck;

/// A rule set that has been read and found playable.
#[derive(Deserialize)]
#[serde(try_from = "Written")]
pub(super) struct WrittenRules(pub RuleSet);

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

impl TryFrom<Written> for WrittenRules {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let rules = Variant {
            takes: notation::takes(&written.takes).parse()?,
            last: written.last.parse()?,
            stuck: written.stuck.map_or(Ok(Stuck::LastMove), |stuck| stuck.parse())?,
        };
        let sizes = notation::list(&written.sizes).parse()?;
        rules.check(&sizes)?;
        let first = written.first.map_or(Ok(First::Coin), |first| first.trim().parse());
        let first = first.map_err(|_| "first must be coin, me or opponent")?;
        Ok(Self(RuleSet { rules, sizes, first, ranked: written.ranked }))
    }
}
