//! A pupil's file, and what it is run with.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::sync::OnceLock;

use super::java::Jdk;
use super::process::Launch;
use super::score::Failure;

const FILE_SLOT: &str = "{}";
/// Isolated, or one pupil's `random.py` would be everyone's `import random`. Unbuffered, since
/// pupils never flush. In UTF-8, so that any letter can be printed on Windows too.
const PYTHON_FLAGS: [&str; 4] = ["-I", "-u", "-X", "utf8"];

/// A command, split into words as a shell would, with a slot for the file.
#[derive(Clone, Debug)]
pub(crate) struct RunTemplate(Vec<String>);

impl FromStr for RunTemplate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = shlex::split(text).ok_or("a quotation mark is not closed")?;
        let has_a_slot = words.iter().any(|word| word.contains(FILE_SLOT));
        has_a_slot.then_some(Self(words)).ok_or("put {} where the file goes, as in 'node {}'")
    }
}

impl RunTemplate {
    fn words_for(&self, file: &Path) -> impl Iterator<Item = OsString> {
        self.0.iter().map(move |word| {
            word.split(FILE_SLOT).map(OsStr::new).collect::<Vec<_>>().join(file.as_os_str())
        })
    }
}

/// Why a file cannot be tried at all.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unrunnable {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("it is a folder; name the files in it, as in pupils/*.py")]
    Folder,
    #[error("it is neither a .py nor a .java file; say how to run it, as in --run 'node {{}}'")]
    UnknownLanguage,
    #[error("it needs {0}, which is not installed or cannot be run")]
    NoInterpreter(String),
}

/// A file that is there, with an interpreter or a compiler that is there too.
pub(crate) struct Program(Way);

enum Way {
    Direct { executable: PathBuf, arguments: Vec<OsString> },
    Java(Jdk, PathBuf),
}

impl Program {
    pub fn new(file: &Path, template: Option<&RunTemplate>) -> Result<Self, Unrunnable> {
        if file.is_dir() {
            return Err(Unrunnable::Folder);
        }
        File::open(file)?;
        // So that no name is taken for a flag, or looked for among the installed programs.
        let file = path::absolute(file)?;
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(Self(match (template, extension.to_str()) {
            (Some(template), _) => {
                let mut words = template.words_for(&file);
                let executable = installed(words.next().unwrap_or_default())?;
                Way::Direct { executable, arguments: words.collect() }
            }
            (None, Some("py")) => {
                let flags = PYTHON_FLAGS.into_iter().map(OsString::from);
                Way::Direct {
                    executable: python()?,
                    arguments: flags.chain([file.into()]).collect(),
                }
            }
            (None, Some("java")) => {
                Way::Java(Jdk { javac: installed("javac")?, java: installed("java")? }, file)
            }
            (None, _) => return Err(Unrunnable::UnknownLanguage),
        }))
    }

    pub(super) async fn prepare(&self) -> io::Result<Result<Launch, Failure>> {
        match &self.0 {
            Way::Direct { executable, arguments } => {
                let (executable, arguments) = (executable.clone(), arguments.clone());
                Ok(Ok(Launch { executable, arguments, _classes: None }))
            }
            Way::Java(jdk, file) => jdk.compile(file).await,
        }
    }
}

fn installed(name: impl AsRef<OsStr>) -> Result<PathBuf, Unrunnable> {
    which::which(&name).map_err(|_| Unrunnable::NoInterpreter(name.as_ref().display().to_string()))
}

/// `python3` is often a version manager's script, which takes longer to start than Python does.
fn python() -> Result<PathBuf, Unrunnable> {
    static ITSELF: OnceLock<Option<PathBuf>> = OnceLock::new();
    let ask = || {
        let script = ["-c", "import sys; print(sys.executable)"];
        let said = Command::new("python3").args(PYTHON_FLAGS).args(script).output().ok()?;
        which::which(str::from_utf8(&said.stdout).ok()?.trim()).ok()
    };
    ITSELF.get_or_init(ask).clone().ok_or_else(|| Unrunnable::NoInterpreter("python3".into()))
}
