//! `robonim judge`.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use super::environment::Environment;
use super::progress::progress;
use super::rule_flags::{RuleFlags, explain};
use super::{logging, runtime};
use crate::domain::{Recipe, Variant};
use crate::host::Refusal;
use crate::judge::{Exam, Expectation, Program, RunTemplate, Score};
use crate::language::say;
use crate::name::clipped;
use crate::nim::{Rules, Taking};
use crate::view::{Style, judge as view};

/// The flags of `robonim judge`.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Files, each of which reads a line of pile sizes and prints a move: 5, or 2 from 3
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    /// The piles that are dealt, such as 10-99 or "3 5 7"
    #[arg(long, allow_hyphen_values = true)]
    sizes: Option<String>,
    /// Whether a move must win wherever one can [default: smart]
    #[arg(long, value_parser = ["smart", "legal"])]
    expect: Option<String>,
    /// How to run each file, with no shell, such as 'node {}' [default: by .py or .java]
    #[arg(long, value_name = "TEMPLATE")]
    run: Option<RunTemplate>,
    /// Also write the scores to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

pub(crate) fn judge(environment: &Environment, options: &Options) -> Result<ExitCode> {
    let style = Style::plain(environment.style().language);
    let exam = set_exam(environment, options)?;
    let programs = options.programs.iter().map(|file| {
        let name = file.display().to_string();
        let program =
            Program::new(file, options.run.as_ref()).with_context(|| cannot_run(&name))?;
        Ok((name, program))
    });
    let programs = programs.collect::<Result<Vec<_>>>()?;
    options.csv.as_deref().map(check_writable).transpose()?;

    logging::tell(&say!(style, "judge-no-sandbox"));
    let scores = runtime::start()?.block_on(async {
        // The programs are in groups of their own, which Ctrl-C does not reach.
        let stop = runtime::stop_signal()?;
        tokio::select! {
            scores = mark_all(style, &exam, programs) => scores,
            () = stop => bail!("stopped before all were marked"),
        }
    })?;
    if let Some(file) = &options.csv {
        fs::write(file, view::csv(style, &exam, &scores)).with_context(|| cannot_write(file))?;
    }
    let are_all_right = scores.iter().all(|(_, score)| score.failure.is_none());
    Ok(if are_all_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn set_exam(environment: &Environment, options: &Options) -> Result<Exam> {
    let refuse = |refusal: Refusal| explain(environment.style(), &refusal);
    let setup = options.rules.setup(environment, options.sizes.as_ref())?;
    let Recipe::Fixed { rules: Variant { takes, last, stuck }, sizes } = setup.recipe else {
        return Err(refuse(Refusal::RulesAreDrawn));
    };
    let Taking::Subtraction(takes) = takes else {
        bail!("Fibonacci Nim, Wythoff's game and Kayles cannot be judged; choose other rules");
    };
    let is_lenient = options.expect.as_deref() == Some("legal");
    let expectation = if is_lenient { Expectation::Legal } else { Expectation::Smart };
    Exam::new(Rules::new(takes, last, stuck), &sizes, expectation)
        .map_err(|error| refuse(error.into()))
}

async fn mark_all(
    style: Style<'_>,
    exam: &Exam,
    programs: Vec<(String, Program)>,
) -> Result<Vec<(String, Score)>> {
    let runs = (programs.len() * exam.position_count()) as u64;
    let (bar, mut scores) = (progress(Some(runs), "{wide_bar} {percent}% {msg:24}")?, Vec::new());
    for (name, program) in programs {
        bar.set_message(clipped(&name, 24));
        let score = exam.mark(&program, || bar.inc(1)).await.with_context(|| cannot_run(&name))?;
        bar.inc(score.untried as u64);
        bar.suspend(|| writeln!(io::stdout(), "{}", view::report(style, exam, &name, &score)))?;
        scores.push((name, score));
    }
    Ok(scores)
}

/// `--csv *.py` would otherwise write over the first pupil's work.
fn check_writable(file: &Path) -> Result<()> {
    let is_csv = file.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
    ensure!(is_csv || !file.is_file(), "--csv would replace {}; name a .csv file", file.display());
    OpenOptions::new().append(true).create(true).open(file).with_context(|| cannot_write(file))?;
    Ok(())
}

fn cannot_run(name: &str) -> String {
    format!("cannot run {name}")
}

fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", file.display())
}
