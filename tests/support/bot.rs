//! The bot as a real process, cut off from the developer's environment and aimed at the stand-in.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::database::Database;
use super::standin::{BOT_TOKEN, Discord};
use super::wait::{PATIENCE, within};

/// serenity starts one shard in this time.
const SHARD_INTERVAL: Duration = Duration::from_secs(5);

/// How to start the bot: `robonim serve`, unless changed.
#[must_use]
pub struct Launch {
    discord: Discord,
    api_url: String,
    program: PathBuf,
    args: Vec<String>,
    env: BTreeMap<String, String>,
    /// How many shards the process runs, if not as many as Discord recommends.
    shards: Option<u64>,
    folder: TempDir,
}

impl Launch {
    pub fn new(discord: &Discord, database: &Database) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("home");
        fs::create_dir(&home).unwrap();
        let launch = Self {
            discord: discord.clone(),
            api_url: discord.url(),
            program: env!("CARGO_BIN_EXE_robonim").into(),
            args: vec!["serve".into()],
            env: BTreeMap::new(),
            shards: None,
            folder,
        };
        launch
            .env("HOME", home.to_str().unwrap())
            .env("DISCORD_TOKEN", BOT_TOKEN)
            .env("ROBONIM_DATABASE_URL", database.url())
    }

    /// Has a write past the limit on file sizes fail, as on a full disk, and not end the process.
    pub fn surviving_full_files(mut self) -> Self {
        let program = std::mem::replace(&mut self.program, "/bin/sh".into());
        let shell = ["-c", r#"trap '' XFSZ; exec "$0" "$@""#, program.to_str().unwrap()];
        self.args.splice(0..0, shell.map(String::from));
        self
    }

    /// Reaches the stand-in through the TLS front on this port.
    pub fn through_tls(mut self, port: u16) -> Self {
        self.api_url = format!("https://127.0.0.1:{port}");
        self
    }

    /// Runs a line of shell, in which `$0` is the program.
    pub fn in_shell(self, line: &str) -> Self {
        let program = self.program.display().to_string();
        self.program("/bin/sh").args(&["-c", line, &program])
    }

    pub fn program(mut self, program: impl Into<PathBuf>) -> Self {
        self.program = program.into();
        self
    }

    /// Replaces all the arguments, `serve` included.
    pub fn args(mut self, args: &[&str]) -> Self {
        self.args = args.iter().map(ToString::to_string).collect();
        self
    }

    /// Adds `--shards FIRST-LAST/TOTAL`.
    pub fn shards(mut self, first: u64, last: u64, total: u64) -> Self {
        self.args.extend(["--shards".into(), format!("{first}-{last}/{total}")]);
        self.shards = Some((first..=last).count() as u64);
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        assert_ne!(name, "DISCORD_API_URL", "the bot only ever talks to the stand-in");
        self.env.insert(name.into(), value.into());
        self
    }

    pub fn without_env(mut self, name: &str) -> Self {
        self.env.remove(name);
        self
    }

    /// Gives the bot a configuration file with this text.
    pub fn config(self, toml: &str) -> Self {
        let file = self.folder.path().join("config.toml");
        fs::write(&file, toml).unwrap();
        self.env("ROBONIM_CONFIG", file.to_str().unwrap())
    }

    /// Lifts the limit per person, for players who never stop to think.
    pub fn unthrottled(self) -> Self {
        self.config("[limits]\nactions_per_minute = 1000000\n")
    }

    /// The process's working directory and `HOME`: empty, unless the test fills it.
    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// Starts the process and waits until all its shards are ready.
    pub async fn start(self) -> Bot {
        let mut bot = self.spawn();
        bot.ready().await;
        bot
    }

    /// Runs the process to its end.
    pub async fn run(self) -> Finished {
        let mut bot = self.spawn();
        let status = bot.exit().await;
        Finished { status, stdout: bot.stdout(), stderr: bot.stderr() }
    }

    /// Starts the process and waits for nothing.
    pub fn spawn(self) -> Bot {
        Bot { process: self.process(), launch: self }
    }

    fn process(&self) -> Process {
        // Files, unlike pipes, never fill up and need nobody to drain them.
        let log = |name| {
            File::options().create(true).append(true).open(self.folder.path().join(name)).unwrap()
        };
        let (earlier_logins, began) = (self.discord.logins().len(), Instant::now());
        let child = Command::new(&self.program)
            .args(&self.args)
            .current_dir(self.home())
            .env_clear()
            .envs(&self.env)
            .env("DISCORD_API_URL", &self.api_url)
            .stdin(Stdio::null())
            .stdout(log("stdout"))
            .stderr(log("stderr"))
            .spawn()
            .unwrap_or_else(|error| panic!("{}: {error}", self.program.display()));
        Process { child, began, earlier_logins }
    }
}

/// What a process left behind.
#[derive(Debug)]
pub struct Finished {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// A running bot. It is killed on drop, and shows its log if the test is failing.
pub struct Bot {
    launch: Launch,
    process: Process,
}

struct Process {
    child: Child,
    began: Instant,
    earlier_logins: usize,
}

impl Bot {
    /// `robonim serve` with default settings, ready to play.
    pub async fn start(discord: &Discord, database: &Database) -> Self {
        Launch::new(discord, database).start().await
    }

    /// Waits until Discord has seen as many new logins as this process has shards, and returns
    /// how long that took. Discord cannot tell processes apart: when several start at once, use
    /// [`Discord::wait_for_sessions`].
    pub async fn ready(&mut self) -> Duration {
        let discord = self.launch.discord.clone();
        let shards = self.launch.shards.unwrap_or_else(|| discord.recommended_shards());
        let last = self.process.earlier_logins + shards as usize - 1;
        let limit = PATIENCE + SHARD_INTERVAL * shards as u32;
        within(limit, || discord.logins().len() > last || self.status().is_some()).await;
        match discord.logins().get(last) {
            Some(login) => login.at - self.process.began,
            None => panic!("the bot never got ready; its exit status is {:?}", self.status()),
        }
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.process.child.kill().unwrap();
        self.process.child.wait().unwrap();
    }

    /// Sends a signal such as `TERM`, `INT`, `STOP` or `CONT`, and does not wait.
    pub fn signal(&mut self, name: &str) {
        // Once reaped, its id could belong to some other process.
        assert_eq!(self.status(), None, "the bot has already ended");
        // The shell's own `kill`, since the program of that name is not on every machine.
        let sent =
            Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.pid())).status();
        assert!(sent.unwrap().success());
    }

    /// Sets how far into any file the process may write: a number of bytes, or `unlimited`.
    pub fn limit_file_size(&self, limit: &str) {
        let arguments = [format!("--pid={}", self.pid()), format!("--fsize={limit}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    }

    /// Sends SIGTERM and waits for the end.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.exit().await
    }

    /// Kills the process if it still runs, starts it as before and waits until it is ready.
    pub async fn restart(&mut self) {
        self.kill();
        self.process = self.launch.process();
        self.ready().await;
    }

    /// Waits for the process to end by itself.
    pub async fn exit(&mut self) -> ExitStatus {
        self.exit_within(3 * PATIENCE).await.expect("the bot should have ended")
    }

    pub async fn exit_within(&mut self, limit: Duration) -> Option<ExitStatus> {
        within(limit, || self.status().is_some()).await;
        self.status()
    }

    /// `None` while it runs.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.process.child.try_wait().unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.process.child.id()
    }

    pub fn home(&self) -> PathBuf {
        self.launch.home()
    }

    pub fn stdout(&self) -> String {
        self.captured("stdout")
    }

    pub fn stderr(&self) -> String {
        self.captured("stderr")
    }

    /// All that was written to either stream, across restarts.
    pub fn output(&self) -> String {
        self.stdout() + &self.stderr()
    }

    pub async fn wait_for_output(&self, text: &str) {
        let found = within(PATIENCE, || self.output().contains(text)).await;
        assert!(found, "the bot never wrote {text:?}");
    }

    /// Resident memory, in bytes.
    pub fn memory(&self) -> u64 {
        let status = self.proc_file("status");
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        let kibibytes = line.expect("the bot is running").trim_end_matches("kB").trim();
        kibibytes.parse::<u64>().unwrap() * 1024
    }

    /// User and system time so far, to the kernel's tick of 10 ms.
    pub fn cpu_time(&self) -> Duration {
        let stat = self.proc_file("stat");
        let (_name, fields) = stat.rsplit_once(')').unwrap();
        let user_and_system = fields.split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| Duration::from_millis(10) * ticks.parse().unwrap()).sum()
    }

    fn proc_file(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.pid())).unwrap()
    }

    fn captured(&self, name: &str) -> String {
        let bytes = fs::read(self.launch.folder.path().join(name)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let output = self.output();
            let lines: Vec<_> = output.lines().collect();
            let tail = lines[lines.len().saturating_sub(40)..].join("\n");
            eprintln!("--- the end of the bot's output ---\n{tail}");
        }
    }
}
