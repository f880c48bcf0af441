//! Getting lines: with editing and completion at a terminal, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Write};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::line;
use crate::command::{COMMANDS, Opt, OptKind, Suggestions};
use crate::name::one_line;

pub(crate) enum Keyboard {
    Terminal(Box<Editor<Completion, DefaultHistory>>),
    Pipe,
}

impl Keyboard {
    pub fn new(rule_sets: Vec<String>) -> io::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe);
        }
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let mut editor = Editor::with_config(config).map_err(io::Error::other)?;
        editor.set_helper(Some(Completion { rule_sets, labels: Vec::new() }));
        Ok(Self::Terminal(Box::new(editor)))
    }

    /// `None` at Ctrl-C, Ctrl-D or the end of the input. `labels` are offered for completion.
    pub fn read(&mut self, prompt: &str, labels: Vec<String>) -> io::Result<Option<String>> {
        let Self::Terminal(editor) = self else { return read_piped(prompt) };
        if let Some(completion) = editor.helper_mut() {
            completion.labels = labels;
        }
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line.trim().to_owned())),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// Echoes the line, so that the output reads as it would have at a terminal.
fn read_piped(prompt: &str) -> io::Result<Option<String>> {
    let (mut out, mut bytes) = (io::stdout(), Vec::new());
    write!(out, "{prompt}")?;
    out.flush()?;
    let has_ended = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;
    let line =
        one_line(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}')).trim().to_owned();
    writeln!(out, "{line}")?;
    Ok((!has_ended).then_some(line))
}

pub(crate) struct Completion {
    rule_sets: Vec<String>,
    labels: Vec<String>,
}

impl Completion {
    /// Where the part being typed begins, and what it could become.
    fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let word_start = typed.rfind(' ').map_or(0, |space| space + 1);
        let (start, all): (usize, Vec<String>) =
            if let Some((spec, _)) = line::split(&typed[..word_start]) {
                let values = |option: &Opt| -> Vec<&str> {
                    match option.kind {
                        _ if !typed[word_start..].contains(':') => vec![""],
                        OptKind::Choice(choices) => choices.to_vec(),
                        OptKind::Flag => vec!["true", "false"],
                        OptKind::Suggested(Suggestions::RuleSets) => {
                            self.rule_sets.iter().map(String::as_str).collect()
                        }
                        _ => Vec::new(),
                    }
                };
                let pairs = spec.options.iter().flat_map(|option| {
                    values(option).into_iter().map(|value| format!("{}:{value}", option.name))
                });
                (word_start, pairs.collect())
            } else if typed.starts_with('/') {
                (
                    0,
                    COMMANDS
                        .iter()
                        .map(|spec| format!("/{} ", spec.path))
                        .chain(["/as ".into(), "/quit".into()])
                        .collect(),
                )
            } else {
                let short = COMMANDS
                    .iter()
                    .filter_map(|spec| spec.path.strip_prefix("nim "))
                    .map(|path| format!("{path} "));
                (0, short.chain(self.labels.iter().cloned()).collect())
            };
        let mut found: Vec<String> =
            all.into_iter().filter(|candidate| candidate.starts_with(&typed[start..])).collect();
        found.sort();
        found.dedup();
        (start, found)
    }
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.candidates(&line[..cursor]))
    }
}

impl rustyline::Helper for Completion {}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_options_values_and_buttons_complete() {
        let completion =
            Completion { rule_sets: vec!["classic".into()], labels: vec!["Play again".into()] };
        for (typed, start, expected) in [
            ("/nim lea", 0, "/nim leaderboard "),
            ("rules sa", 0, "rules save "),
            ("Pl", 0, "Play again"),
            ("start mi", 6, "min:"),
            ("/nim start min:5 robo:sl", 17, "robo:sloppy"),
            ("start rules:", 6, "rules:classic"),
        ] {
            assert_eq!(completion.candidates(typed), (start, vec![expected.to_owned()]), "{typed}");
        }
    }
}
