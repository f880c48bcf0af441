//! The flags that choose the rules for `robonim solve`, `table` and `judge`.

use anyhow::{Context, Result, anyhow};

use super::environment::Environment;
use crate::command::{Args, Value};
use crate::domain::{HOUSE_RULES, Setup};
use crate::host::Refusal;
use crate::language::say;
use crate::name::{Name, quoted};
use crate::view::{self, Style};

/// Each overrides the rule set.
#[derive(clap::Args)]
pub(super) struct RuleFlags {
    /// A rule set from the settings [default: marbles]
    #[arg(long)]
    rules: Option<String>,
    /// What a move may take: half, any, a cap such as 1-3, a set such as 1,3,4, squares, primes, powers, fibonacci, wythoff or kayles
    #[arg(long, allow_hyphen_values = true)]
    takes: Option<String>,
    /// Whoever takes the last marble: wins or loses
    #[arg(long)]
    last: Option<String>,
    /// When marbles remain but nobody can move: last-move or draw
    #[arg(long)]
    stuck: Option<String>,
}

impl RuleFlags {
    pub fn setup(&self, environment: &Environment, sizes: Option<&String>) -> Result<Setup> {
        let mut args = Args::default();
        for (name, text) in [
            ("sizes", sizes),
            ("takes", self.takes.as_ref()),
            ("last", self.last.as_ref()),
            ("stuck", self.stuck.as_ref()),
        ] {
            if let Some(text) = text {
                args.insert(name, Value::Text(text.clone()));
            }
        }
        let (config, style) = (environment.config()?, environment.style());
        let name = Name::new(self.rules.as_deref().unwrap_or(HOUSE_RULES));
        let set = config.rules.get(&name.key()).with_context(|| {
            let known: Vec<&str> = config.rules.keys().map(String::as_str).collect();
            let (name, known) = (quoted(name.as_typed()), known.join(", "));
            say!(style, "terminal-solve-no-such-rules", name, known)
        })?;
        let options = args.rule_options().map_err(|error| explain(style, &error.into()))?;
        Setup::new(name, set, &options).map_err(|error| explain(style, &error.into()))
    }
}

/// A refusal as the error that ends the program.
pub(super) fn explain(style: Style, refusal: &Refusal) -> anyhow::Error {
    match refusal {
        Refusal::NeedsExactSizes => anyhow!(say!(style, "terminal-solve-needs-exact-sizes")),
        refusal => anyhow!(view::refusal(Style::plain(style.language), refusal).text),
    }
}
