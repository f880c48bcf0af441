//! Getting lines: with editing and completion at a terminal, and plainly from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Write};

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use super::completion::Completion;
use crate::name::one_line;

/// Where lines come from.
pub(super) struct Keyboard<'a> {
    /// `None` unless both ends are a terminal, since an editor writes escape codes.
    editor: Option<Editor<Completion<'a>, DefaultHistory>>,
    /// The lines of a paste that wait their turn.
    pasted: VecDeque<String>,
}

impl<'a> Keyboard<'a> {
    pub fn new() -> io::Result<Self> {
        let config = Config::builder().completion_type(CompletionType::List).build();
        let is_a_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = is_a_terminal.then(|| Editor::with_config(config));
        Ok(Self { editor: editor.transpose().map_err(io::Error::other)?, pasted: VecDeque::new() })
    }

    /// `None` at Ctrl-C, Ctrl-D or the end of the input.
    ///
    /// A line with a `completion` is a command, which the arrow keys can bring back.
    pub fn read(
        &mut self,
        prompt: &str,
        completion: Option<Completion<'a>>,
    ) -> io::Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return read_piped(prompt) };
        let is_a_command = completion.is_some();
        editor.set_helper(completion);
        let line = match self.pasted.pop_front() {
            Some(line) => writeln!(io::stdout(), "{prompt}{line}").map(|()| line)?,
            None => match editor.readline(prompt) {
                Ok(text) => {
                    self.pasted.extend(text.trim().lines().map(cleaned));
                    self.pasted.pop_front().unwrap_or_default()
                }
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
                Err(error) => return Err(io::Error::other(error)),
            },
        };
        if is_a_command {
            editor.add_history_entry(&line).map_err(io::Error::other)?;
        }
        Ok(Some(line))
    }
}

/// Echoes the line, so that the output reads as it would have at a terminal.
fn read_piped(prompt: &str) -> io::Result<Option<String>> {
    let (mut out, mut bytes) = (io::stdout(), Vec::new());
    write!(out, "{prompt}")?;
    out.flush()?;
    let has_ended = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;
    let line = cleaned(&String::from_utf8_lossy(&bytes));
    writeln!(out, "{line}")?;
    Ok((!has_ended).then_some(line))
}

fn cleaned(line: &str) -> String {
    one_line(line.trim_start_matches('\u{FEFF}')).trim().to_owned()
}
