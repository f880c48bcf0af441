//! Compiles a pupil's Java file, and finds the class to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tokio::process::Command;

use super::process::Launch;
use super::score::Failure;
use crate::text_file;

/// These make the virtual machine start sooner, and leave no file behind when it is killed.
const QUICK_START: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const ANY_NAME: &str = "Program.java";
/// The method's name, after its length, as a class file holds it.
const MAIN: &[u8] = b"\0\x04main";

/// Where the compiler and the virtual machine are.
pub(super) struct Jdk {
    pub javac: PathBuf,
    pub java: PathBuf,
}

impl Jdk {
    /// It compiles a copy, since handing work in often renames a file, and `javac` minds that.
    pub async fn compile(&self, file: &Path) -> io::Result<Result<Launch, Failure>> {
        let source = match text_file::read_lossily(file) {
            Ok(source) => source,
            Err(error) => return Ok(Err(Failure::NotCompiled(error.to_string()))),
        };
        let classes = tempfile::tempdir()?;
        let compile_as = async |name: &str| {
            fs::write(classes.path().join(name), &source)?;
            self.complaints(classes.path(), name).await
        };
        let (mut name, mut complaints) = (ANY_NAME.to_owned(), compile_as(ANY_NAME).await?);
        if let Some(wanted) = complaints.as_deref().and_then(wanted_name) {
            fs::remove_file(classes.path().join(ANY_NAME))?;
            name = wanted.to_owned();
            complaints = compile_as(&name).await?;
        }
        if let Some(complaints) = complaints {
            return Ok(Err(Failure::NotCompiled(first_error(&complaints, &name))));
        }
        let mains = classes_with_main(classes.path(), "")?;
        let is_public = |class: &String| class.rsplit('.').next() == name.strip_suffix(".java");
        let Some(main) = mains.into_iter().min_by_key(|it| (!is_public(it), it.clone())) else {
            return Ok(Err(Failure::NoMainMethod));
        };
        let mut arguments = Vec::from(QUICK_START.map(OsString::from));
        arguments.extend(["-cp".into(), classes.path().into(), main.into()]);
        Ok(Ok(Launch { executable: self.java.clone(), arguments, _classes: Some(classes) }))
    }

    /// `None` if it compiled. It sees only `folder`, so no other pupil's file can get in its way.
    async fn complaints(&self, folder: &Path, name: &str) -> io::Result<Option<String>> {
        let mut javac = Command::new(&self.javac);
        javac.args(QUICK_START.map(|flag| format!("-J{flag}"))).arg("-J-Duser.language=en");
        javac.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", ".", name]);
        let ran = javac.current_dir(folder).kill_on_drop(true).output().await?;
        Ok((!ran.status.success()).then(|| String::from_utf8_lossy(&ran.stderr).into_owned()))
    }
}

/// The name that a public class requires of its file.
fn wanted_name(complaints: &str) -> Option<&str> {
    let name = complaints.split_once("should be declared in a file named ")?.1.lines().next()?;
    let class = name.strip_suffix(".java")?;
    class.chars().all(|c| c.is_alphanumeric() || c == '_').then_some(name)
}

/// Such as `line 7: ';' expected`, for the file that was copied as `name`.
fn first_error(complaints: &str, name: &str) -> String {
    let error = complaints.lines().find(|line| line.contains("error: ")).unwrap_or(complaints);
    error.replacen(" error:", "", 1).replacen(&format!("{name}:"), "line ", 1)
}

/// Their full names. `package` is that of `folder`, with its final dot.
fn classes_with_main(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            found.extend(classes_with_main(&path, &format!("{name}."))?);
        } else if let Some(class) = name.strip_suffix(".class")
            && fs::read(&path)?.windows(MAIN.len()).any(|bytes| bytes == MAIN)
        {
            found.push(class.to_owned());
        }
    }
    Ok(found)
}
