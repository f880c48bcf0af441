//! `robonim solve --json`: a position on each line in, an answer on each line out.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use serde_json::{Value as Json, json};

use crate::config::notation::{takes, text};
use crate::domain::{Move, Variant};
use crate::name::quoted;
use crate::nim::{KaylesMove, Position, Stuck, parse_number};
use crate::text_file::{self, Line};

/// A long row of Kayles can have far more best moves.
const MOST_LISTED: usize = 100;

pub(crate) fn answer_lines(lists_all: bool) -> Result<ExitCode> {
    let (mut out, mut status) = (io::stdout().lock(), ExitCode::SUCCESS);
    for line in text_file::lines(io::stdin()) {
        let (number, line) = line?;
        let answer = answer(line, lists_all).unwrap_or_else(|error| {
            status = ExitCode::FAILURE;
            json!({"error": format!("line {number}: {error:#}")}).to_string()
        });
        writeln!(out, "{answer}")?;
    }
    Ok(status)
}

fn answer(line: Line, lists_all: bool) -> Result<String> {
    const FORM: &str = r#"each line is like {"takes":"any","last":"wins","piles":[3,5,7]}"#;
    let line = &line?;
    let question: serde_json::Map<String, Json> = serde_json::from_str(line)
        .map_err(|_| anyhow!("{} is not a JSON object; {FORM}", quoted(line)))?;
    let given = |key: &str| question.get(key).filter(|value| !value.is_null());
    let required = |key: &str| given(key).with_context(|| format!("{key} is missing; {FORM}"));
    let rules = Variant {
        takes: takes(required("takes")?).parse().context("takes")?,
        last: text(required("last")?).parse().context("last")?,
        stuck: given("stuck")
            .map_or(Ok(Stuck::LastMove), |stuck| text(stuck).parse())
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
    let state = rules.start(position.context("piles")?)?;
    let best: Vec<Json> = state.best_moves(MOST_LISTED).into_iter().map(as_json).collect();
    let all = if lists_all { format!(r#","moves":{}"#, json!(best)) } else { String::new() };
    Ok(format!(r#"{{"outcome":"{}","move":{}{all}}}"#, state.outcome(), json!(best.first())))
}

fn as_json(take: Move) -> Json {
    match take {
        Move::Pile(take) => json!([take.pile + 1, take.count]),
        Move::Both(count) => json!(["both", count]),
        Move::Row(KaylesMove { pile, count, at }) => json!([pile + 1, count, at + 1]),
    }
}
