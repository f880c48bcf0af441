//! `robonim solve`.

use std::io::{self, Write};

use anyhow::Result;

use super::environment::Environment;
use super::rule_flags::{RuleFlags, explain};
use crate::{host, view};

/// The flags of `robonim solve`.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// The size of each pile, such as 3 5 7
    #[arg(allow_negative_numbers = true)]
    sizes: Vec<String>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Answer each line of standard input: a JSON object with piles, takes, last and perhaps stuck
    #[arg(long, conflicts_with_all = ["sizes", "rules", "takes", "last", "stuck"])]
    pub json: bool,
    /// With --json, also list every best move, up to 100
    #[arg(long, requires = "json", conflicts_with_all = ["sizes", "rules", "takes", "last", "stuck"])]
    pub all: bool,
}

pub(crate) fn solve(environment: &Environment, options: &Options) -> Result<()> {
    let sizes = Some(options.sizes.join(" ")).filter(|_| !options.sizes.is_empty());
    let (setup, style) = (options.rules.setup(environment, sizes.as_ref())?, environment.style());
    let advice = host::solution(&setup).map_err(|refusal| explain(style, &refusal))?;
    writeln!(io::stdout(), "{}", view::solution(style, &advice).text)?;
    Ok(())
}
