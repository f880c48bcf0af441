//! `robonim table`.

use std::io::{self, Write};

use anyhow::Result;

use super::environment::Environment;
use super::rule_flags::{RuleFlags, explain};
use crate::host;
use crate::nim::parse_number;
use crate::view::size_table;

/// The flags of `robonim table`.
#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    rules: RuleFlags,
    /// The largest size to show, up to 10000 [default: 99]
    #[arg(long, value_name = "SIZE", value_parser = parse_number, allow_negative_numbers = true)]
    to: Option<u64>,
    /// Write it as CSV, for a spreadsheet
    #[arg(long)]
    csv: bool,
}

pub(crate) fn table(environment: &Environment, options: &Options) -> Result<()> {
    let (setup, style) = (options.rules.setup(environment, None)?, environment.style());
    let table = host::size_table(&setup, options.to).map_err(|refusal| explain(style, &refusal))?;
    if options.csv {
        write!(io::stdout(), "{}", size_table::csv(&table))?;
    } else {
        writeln!(io::stdout(), "{}", size_table::text(style, &table))?;
    }
    Ok(())
}
