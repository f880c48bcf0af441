//! Keeps the reference in `docs/commands.md` the same as the command table and the flags.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Write};
use std::{env, fs};

use clap::{Arg, CommandFactory};

use super::Cli;
use crate::command::{COMMANDS, Opt, OptKind};
use crate::language::Language;
use crate::view::{describe_command, describe_option};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
const REWRITE: &str = "UPDATE_DOCS";

#[test]
fn the_command_reference_is_current() {
    let mut page = fs::read_to_string(PAGE).unwrap();
    let written = page.clone();
    fill(&mut page, "slash commands", slash_commands);
    fill(&mut page, "program", program);
    if env::var_os(REWRITE).is_some() {
        fs::write(PAGE, page).unwrap();
    } else {
        assert!(page == written, "run `{REWRITE}=1 cargo test --lib reference`");
    }
}

/// Replaces what stands between a block's two markers.
fn fill(page: &mut String, block: &str, generate: fn(&mut String) -> fmt::Result) {
    let opening = format!("<!-- generated: {block} -->\n");
    let start = page.find(&opening).expect("an opening marker") + opening.len();
    let length = page[start..].find("<!-- /generated -->").expect("a closing marker");
    let mut text = String::new();
    generate(&mut text).unwrap();
    page.replace_range(start..start + length, &(text + "\n"));
}

/// Writes each command's table, without the rows that it shares with an earlier command.
#[derive(Default)]
struct Tables {
    first_with_row: HashMap<String, String>,
}

impl Tables {
    /// Each row comes with its option's name.
    fn write(
        &mut self,
        out: &mut String,
        (command, about): (&str, &str),
        heading: &str,
        rows: Vec<(String, String)>,
    ) -> fmt::Result {
        writeln!(out, "\n### `{command}`\n\n{about}.")?;
        let first_with = |(_, row): &(String, String)| {
            self.first_with_row.entry(row.clone()).or_insert_with(|| command.into()).clone()
        };
        let firsts: Vec<String> = rows.iter().map(first_with).collect();
        let (mut shared, mut own) = (BTreeMap::<&str, Vec<String>>::new(), Vec::new());
        for ((name, row), first) in rows.into_iter().zip(&firsts) {
            // A row or two are quicker read than looked up.
            if first == command || firsts.iter().filter(|it| *it == first).count() < 3 {
                own.push(row);
            } else {
                shared.entry(first).or_default().push(format!("`{name}`"));
            }
        }
        for (first, names) in shared {
            writeln!(out, "It takes {} as `{first}` does.", names.join(", "))?;
        }
        if own.is_empty() { Ok(()) } else { writeln!(out, "\n{heading}\n{}", own.join("\n")) }
    }
}

fn slash_commands(out: &mut String) -> fmt::Result {
    let mut tables = Tables::default();
    for spec in COMMANDS {
        let row = |option: &Opt| {
            let (name, meaning) = (option.name, describe_option(Language::ENGLISH, spec, option));
            let required = if option.required { " (required)" } else { "" };
            (name.into(), format!("| `{name}`{required} | {} | {meaning} |", value(option)))
        };
        let command =
            (&*format!("/{}", spec.path), &*describe_command(Language::ENGLISH, spec.path));
        let heading = "| option | value | meaning |\n|---|---|---|";
        tables.write(out, command, heading, spec.options.iter().map(row).collect())?;
    }
    Ok(())
}

fn value(option: &Opt) -> String {
    match option.kind {
        OptKind::Text => "text".into(),
        OptKind::Suggested(_) => "text, autocompleted".into(),
        OptKind::Choice(_) | OptKind::Language | OptKind::Flag => {
            format!("`{}`", option.kind.values().join("`, `"))
        }
        OptKind::Integer => "whole number".into(),
        OptKind::Person => "person".into(),
    }
}

fn program(out: &mut String) -> fmt::Result {
    let mut cli = Cli::command().disable_help_flag(true).disable_help_subcommand(true);
    cli.build();
    let row = |arg: &Arg| {
        let choices = arg.get_possible_values();
        let names: Vec<String> = choices.iter().map(|it| format!("`{}`", it.get_name())).collect();
        let colon = if names.is_empty() { "" } else { ": " };
        let help = arg.get_help().expect("a description");
        (arg.to_string(), format!("| `{arg}` | {help}{colon}{} |", names.join(", ")))
    };
    let mut tables = Tables::default();
    for command in cli.get_subcommands() {
        let name = format!("robonim {}", command.get_name());
        let about = command.get_about().expect("a description").to_string();
        let rows = command.get_arguments().filter(|arg| !arg.is_global_set()).map(row).collect();
        tables.write(out, (&name, &about), "| argument | meaning |\n|---|---|", rows)?;
    }
    Ok(())
}
