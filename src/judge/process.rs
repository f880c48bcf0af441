//! One run of a program on one position.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::time::timeout;

use super::answer::Answer;
use super::score::Fault;
use crate::nim::Position;

pub(crate) const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
/// A program that writes this much to either stream before it answers is flooding.
pub(crate) const OUTPUT_LIMIT_MIB: u64 = 1;
const OUTPUT_LIMIT: u64 = OUTPUT_LIMIT_MIB << 20;

/// How to start a program.
pub(super) struct Launch {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// What was compiled for it, which is deleted when this is dropped.
    pub _classes: Option<TempDir>,
}

impl Launch {
    /// The outer error is the judge's own.
    pub async fn ask(&self, position: &Position) -> io::Result<Result<Answer, Fault>> {
        let mut family = match Family::start(self) {
            Ok(family) => family,
            Err(error) => return Ok(Err(Fault::Crash(error.to_string()))),
        };
        timeout(TIME_TO_ANSWER, family.answer(position)).await.unwrap_or(Ok(Err(Fault::Late)))
    }
}

/// A process with all that it starts. They are killed when this is dropped.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // It fails only if they have all ended.
        let _ = self.0.start_kill();
    }
}

impl Family {
    fn start(launch: &Launch) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&launch.executable, |command| {
            command.args(&launch.arguments);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::tokio::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::tokio::JobObject);
        // For when the judge itself is killed, and nothing is dropped.
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::tokio::PropagateThreadDeath::default());
        command.spawn().map(Self)
    }

    async fn answer(&mut self, position: &Position) -> io::Result<Result<Answer, Fault>> {
        const PIPED: &str = "it was started with pipes";
        let mut input = self.0.stdin().take().expect(PIPED);
        // A program need not read it.
        let _ = input.write_all(format!("{position}\n").as_bytes()).await;
        drop(input);

        let output = lines_before_a_move(self.0.stdout().take().expect(PIPED), position);
        let errors = all_of(self.0.stderr().take().expect(PIPED));
        let (last_line, errors) = match tokio::try_join!(biased; output, errors) {
            Ok(both_ended) => both_ended,
            Err(Early::Answer(answer)) => return Ok(Ok(answer)),
            Err(Early::Flood) => return Ok(Err(Fault::Flood)),
            Err(Early::Unreadable(error)) => return Err(error),
        };
        let status = self.0.wait().await?;
        Ok(Err(if status.success() {
            Fault::NoMove(last_line)
        } else {
            Fault::Crash(complaint(&errors).map_or_else(|| status.to_string(), str::to_owned))
        }))
    }
}

/// A reason to stop listening before a program has ended.
#[derive(derive_more::From)]
enum Early {
    Answer(Answer),
    #[from(skip)]
    Flood,
    Unreadable(io::Error),
}

/// If none ends with a move, the last that is not blank.
async fn lines_before_a_move(
    output: impl AsyncRead + Unpin,
    position: &Position,
) -> Result<Option<String>, Early> {
    let mut lines = BufReader::new(output).take(OUTPUT_LIMIT);
    let (mut bytes, mut last_line) = (Vec::new(), None);
    while lines.read_until(b'\n', &mut bytes).await? > 0 {
        if lines.limit() == 0 {
            return Err(Early::Flood);
        }
        let line = String::from_utf8_lossy(&bytes);
        if let Some(answer) = Answer::ending(&line, position.piles().len()) {
            return Err(answer.into());
        }
        if !line.trim().is_empty() {
            last_line = Some(line.trim().to_owned());
        }
        bytes.clear();
    }
    Ok(last_line)
}

async fn all_of(errors: impl AsyncRead + Unpin) -> Result<String, Early> {
    let mut bytes = Vec::new();
    if errors.take(OUTPUT_LIMIT).read_to_end(&mut bytes).await? as u64 == OUTPUT_LIMIT {
        return Err(Early::Flood);
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The line that names the error. Python, Java and Node all indent the stack around it.
fn complaint(errors: &str) -> Option<&str> {
    let lines = errors.lines().filter(|line| line.starts_with(|c: char| !c.is_whitespace()));
    lines.max_by_key(|line| line.contains("Error") || line.contains("Exception"))
}
