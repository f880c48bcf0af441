//! `robonim solve`.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow};

use super::environment::Environment;
use crate::command::{Args, Value};
use crate::domain::{HOUSE_RULES, Setup};
use crate::host::Refusal;
use crate::language::say;
use crate::name::{Name, quoted};
use crate::view::{self, Style};

/// The flags of `robonim solve`.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// The size of each pile, such as 3 5 7
    #[arg(allow_negative_numbers = true)]
    sizes: Vec<String>,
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
    /// Answer each line of standard input: a JSON object with piles, takes, last and perhaps stuck
    #[arg(long, conflicts_with_all = ["sizes", "rules", "takes", "last", "stuck"])]
    pub json: bool,
    /// With --json, also list every best move, up to 100
    #[arg(long, requires = "json", conflicts_with_all = ["sizes", "rules", "takes", "last", "stuck"])]
    pub all: bool,
}

pub(crate) fn solve(environment: &Environment, options: &Options) -> Result<()> {
    let sizes = Some(options.sizes.join(" ")).filter(|_| !options.sizes.is_empty());
    let mut args = Args::default();
    for (name, text) in [
        ("sizes", &sizes),
        ("takes", &options.takes),
        ("last", &options.last),
        ("stuck", &options.stuck),
    ] {
        if let Some(text) = text {
            args.insert(name, Value::Text(text.clone()));
        }
    }
    let (config, name) =
        (environment.config()?, Name::new(options.rules.as_deref().unwrap_or(HOUSE_RULES)));
    let style = environment.style();
    let set = config.rules.get(&name.key()).with_context(|| {
        let known: Vec<&str> = config.rules.keys().map(String::as_str).collect();
        let (name, known) = (quoted(name.as_typed()), known.join(", "));
        say!(style, "terminal-solve-no-such-rules", name, known)
    })?;
    let explain = |refusal: Refusal| match refusal {
        Refusal::NeedsExactSizes => anyhow!(say!(style, "terminal-solve-needs-exact-sizes")),
        refusal => anyhow!(view::refusal(Style::plain(style.language), &refusal).text),
    };
    let rule_options = args.rule_options().map_err(|error| explain(error.into()))?;
    let advice = crate::host::solution(
        &Setup::new(name, set, &rule_options).map_err(|error| explain(error.into()))?,
    )
    .map_err(explain)?;
    writeln!(io::stdout(), "{}", view::solution(style, &advice).text)?;
    Ok(())
}
