//! `robonim solve`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use serde_json::{Value as Json, json};

use super::environment::Environment;
use crate::command::{Args, Value};
use crate::game::Setup;
use crate::host::{self, Refusal};
use crate::name::{Name, quoted};
use crate::nim::{Position, Rules, Solver, Stuck, parse_number};
use crate::settings::HOUSE_RULES;
use crate::text_file;
use crate::view::{self, Style};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The size of each pile, such as 3 5 7
    #[arg(allow_negative_numbers = true)]
    sizes: Vec<String>,
    /// A rule set from the settings [default: marbles]
    #[arg(long)]
    rules: Option<String>,
    /// What a move may take: half, any, a cap such as 1-3, or a set such as 1,3,4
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
    json: bool,
}

pub(crate) fn solve(environment: &Environment, options: &Options) -> Result<ExitCode> {
    if options.json {
        return answer_lines();
    }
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
    let (settings, name) =
        (environment.settings()?, Name::new(options.rules.as_deref().unwrap_or(HOUSE_RULES)));
    let set = settings.rules.get(&name.key()).with_context(|| {
        let known: Vec<&str> = settings.rules.keys().map(String::as_str).collect();
        format!(
            "there is no rule set named {}; choose from {}",
            quoted(name.as_typed()),
            known.join(", ")
        )
    })?;
    let advice = host::solve(&Setup::new(name, set, &args.rule_options()?)?).map_err(
        |refusal| match refusal {
            Refusal::NeedsExactSizes => {
                anyhow!("give the exact size of each pile, as in: robonim solve 3 5 7")
            }
            refusal => anyhow!(view::refusal(Style::Plain, &refusal).text),
        },
    )?;
    writeln!(io::stdout(), "{}", view::solution(environment.style(), &advice).text)?;
    Ok(ExitCode::SUCCESS)
}

fn answer_lines() -> Result<ExitCode> {
    let (mut out, mut status) = (io::stdout().lock(), ExitCode::SUCCESS);
    for line in text_file::lines(io::stdin()) {
        let (number, text) = line?;
        let answer = answer(&text).unwrap_or_else(|error| {
            status = ExitCode::FAILURE;
            json!({"error": format!("line {number}: {error:#}")}).to_string()
        });
        writeln!(out, "{answer}")?;
    }
    Ok(status)
}

fn answer(line: &str) -> Result<String> {
    const FORM: &str = r#"each line is like {"takes":"any","last":"wins","piles":[3,5,7]}"#;
    let question: serde_json::Map<String, Json> = serde_json::from_str(line)
        .map_err(|_| anyhow!("{} is not a JSON object; {FORM}", quoted(line)))?;
    let given = |key: &str| question.get(key).filter(|value| !value.is_null());
    let required = |key: &str| given(key).with_context(|| format!("{key} is missing; {FORM}"));
    let rules = Rules {
        takes: notation(required("takes")?).parse().context("takes")?,
        last: notation(required("last")?).parse().context("last")?,
        stuck: given("stuck")
            .map_or(Ok(Stuck::LastMove), |stuck| notation(stuck).parse())
            .context("stuck")?,
    };
    let position = match required("piles")? {
        Json::Array(piles) => {
            let sizes: Result<Vec<u64>, _> =
                piles.iter().map(|pile| parse_number(&text(pile))).collect();
            sizes.and_then(|sizes| Position::new(&sizes))
        }
        other => text(other).parse(),
    };
    let position = position.context("piles")?;
    let solver = Solver::new(rules, &position)?;
    let best = solver.best_move(&position).map(|best| (best.pile + 1, best.count));
    Ok(format!(r#"{{"outcome":"{}","move":{}}}"#, solver.outcome(&position), json!(best)))
}

/// Lets `"takes": [1, 3, 4]` through to the parser that reads typed text.
fn notation(value: &Json) -> String {
    match value {
        Json::Array(items) => items.iter().map(text).collect::<Vec<_>>().join("; "),
        other => text(other),
    }
}

fn text(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
