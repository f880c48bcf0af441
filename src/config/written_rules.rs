//! A rule set as the settings file has it.

use serde::Deserialize;

use super::notation;
use crate::domain::{First, Recipe, RuleSet, Variant};
use crate::nim::Stuck;

/// A rule set that has been read and found playable.
#[derive(Deserialize)]
#[serde(try_from = "Written")]
pub(super) struct WrittenRules(pub RuleSet);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    sizes: Option<serde_json::Value>,
    takes: serde_json::Value,
    last: Option<String>,
    stuck: Option<String>,
    first: Option<String>,
    #[serde(default)]
    ranked: bool,
}

impl TryFrom<Written> for WrittenRules {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let takes = notation::takes(&written.takes);
        let last = written.last.map(|last| last.parse()).transpose()?;
        let stuck = written.stuck.map_or(Ok(Stuck::LastMove), |stuck| stuck.parse())?;
        let sizes = written.sizes.map(|sizes| notation::list(&sizes).parse()).transpose()?;
        let recipe = match (takes.trim().eq_ignore_ascii_case("shuffle"), stuck) {
            (true, Stuck::Draw) => return Err("takes that are shuffled cannot have draws".into()),
            (true, _) => Recipe::Shuffle { last, sizes },
            (false, _) => Recipe::Fixed {
                rules: Variant {
                    takes: takes.parse()?,
                    last: last.ok_or("missing key `last`")?,
                    stuck,
                },
                sizes: sizes.ok_or("missing key `sizes`")?,
            },
        };
        recipe.check()?;
        let first = written.first.map_or(Ok(First::Coin), |first| first.trim().parse());
        let first = first.map_err(|_| "first must be coin, me or opponent")?;
        Ok(Self(RuleSet { recipe, first, ranked: written.ranked }))
    }
}
