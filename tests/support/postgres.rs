//! A throwaway PostgreSQL cluster on loopback, which never outlives the process that made it.

use std::env;
use std::fs;
use std::hash::{BuildHasher, RandomState};
#[cfg(unix)]
use std::os::unix::{fs::MetadataExt, fs::chown, process::CommandExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::installed::is_there;

/// The password in every URL, for tests that it stays out of logs.
pub const PASSWORD: &str = "throwaway-password";
pub(super) const USER: &str = "robonim";

/// How a cluster differs from the quickest possible one.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    /// Refuse every connection that does not use TLS.
    pub tls_only: bool,
    /// Flush commits to disk, as a benchmark must.
    pub fsync: bool,
}

/// A running cluster, stopped and deleted on drop.
pub struct Cluster {
    folder: Folder,
    port: u16,
    setup: Setup,
    databases: AtomicU32,
}

impl Cluster {
    /// Starts a cluster, or says that the test is skipped if PostgreSQL is not installed.
    pub fn new(setup: Setup) -> Option<Self> {
        /// `initdb` is slow, so it runs once and each cluster is a copy.
        static TEMPLATE: LazyLock<Folder> = LazyLock::new(Folder::initialised);

        if !installed() {
            return None;
        }
        let folder = Folder::new();
        run(folder.command("cp").arg("-Rp").arg(TEMPLATE.path.join("data")).arg("data"));
        let mut cluster = Self { folder, port: 0, setup, databases: AtomicU32::new(0) };
        cluster.configure();
        for _ in 0..10 {
            cluster.port = any_port();
            if cluster.try_start() {
                return Some(cluster);
            }
        }
        panic!("PostgreSQL did not start:\n{}", cluster.log());
    }

    /// Creates an empty database and returns its URL.
    pub fn create_database(&self) -> String {
        let name = format!("test_{}", self.databases.fetch_add(1, Ordering::Relaxed));
        self.sql(&self.url("postgres"), &format!("CREATE DATABASE {name} TEMPLATE template0"));
        self.url(&name)
    }

    /// Runs a statement in the database at `url`: a line for each row, `|` between columns.
    pub fn sql(&self, url: &str, statement: &str) -> String {
        run(self.folder.command(program("psql")).args(["-XAtq", "-d", url, "-c", statement]))
    }

    /// Shuts down in good order, dropping every connection.
    pub fn stop(&self) {
        run(self.pg_ctl().args(["stop", "--mode=fast"]));
    }

    /// Stops without a checkpoint, so that the next start has to recover.
    pub fn crash(&self) {
        run(self.pg_ctl().args(["stop", "--mode=immediate"]));
    }

    /// Starts again after a stop, at the same address.
    pub fn start(&self) {
        assert!(self.try_start(), "PostgreSQL did not start again:\n{}", self.log());
    }

    /// Suspends the server and its sessions. Their sockets stay open, and answer nothing.
    pub fn freeze(&self) -> Frozen {
        let sessions = "SELECT pid FROM pg_stat_activity WHERE application_name = 'robonim'";
        let lock = fs::read_to_string(self.folder.path.join("data/postmaster.pid")).unwrap();
        let server = lock.lines().next().unwrap();
        let frozen = Frozen(format!(
            "{server} {}",
            self.sql(&self.url("postgres"), sessions).replace('\n', " ")
        ));
        frozen.signal("STOP");
        frozen
    }

    pub fn restart(&self) {
        self.stop();
        self.start();
    }

    /// The self-signed certificate of a TLS-only cluster, for `sslrootcert`.
    pub fn certificate(&self) -> PathBuf {
        self.folder.path.join("data/server.crt")
    }

    /// Restarts a TLS-only cluster with the `server.crt` and `server.key` in this folder.
    pub fn use_certificate_in(&self, folder: &Path) {
        for file in ["server.crt", "server.key"] {
            // Written over the old one, so as to keep its owner and its mode.
            let bytes = fs::read(folder.join(file)).expect("a certificate and its key");
            fs::write(self.folder.path.join("data").join(file), bytes).expect("a writable cluster");
        }
        self.restart();
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path.join("log")).unwrap_or_default()
    }

    fn url(&self, database: &str) -> String {
        let query = if self.setup.tls_only { "?sslmode=require" } else { "" };
        format!("postgres://{USER}:{PASSWORD}@127.0.0.1:{}/{database}{query}", self.port)
    }

    fn configure(&self) {
        let Setup { tls_only, fsync } = self.setup;
        let settings = format!(
            "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\n\
             max_connections = 300\nfsync = {fsync}\nssl = {tls_only}\n"
        );
        let transport = if tls_only { "hostssl" } else { "host" };
        let access = format!("{transport} all all 127.0.0.1/32 password\n");
        for (file, text) in [("postgresql.auto.conf", settings), ("pg_hba.conf", access)] {
            fs::write(self.folder.path.join("data").join(file), text).expect("a writable cluster");
        }
        if tls_only {
            let request = "req -x509 -nodes -days 2 -subj /CN=localhost \
                -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 \
                -addext subjectAltName=DNS:localhost,IP:127.0.0.1 \
                -addext basicConstraints=critical,CA:FALSE \
                -keyout data/server.key -out data/server.crt";
            run(self.folder.command("openssl").args(request.split_whitespace()));
        }
    }

    fn try_start(&self) -> bool {
        let port = format!("--options=-p {}", self.port);
        let started = self.pg_ctl().args(["start", "--log=log", &port]).output();
        started.is_ok_and(|output| output.status.success())
    }

    fn pg_ctl(&self) -> Command {
        let mut command = self.folder.command(program("pg_ctl"));
        command.args(["--pgdata=data", "--wait"]);
        command
    }
}

/// The ids of a cluster's suspended processes, which go on once this is dropped.
pub struct Frozen(String);

impl Frozen {
    fn signal(&self, name: &str) {
        run(Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.0)));
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        self.signal("CONT");
    }
}

/// Below the ports that the system hands out, so that it stays free while its server is down.
pub fn any_port() -> u16 {
    10_000 + (RandomState::new().hash_one(()) % 20_000) as u16
}

pub fn installed() -> bool {
    // A cluster is looked after by a Unix shell.
    is_there("PostgreSQL", cfg!(unix) && PROGRAMS.is_some())
}

/// The folder of PostgreSQL's programs: on the `PATH`, or where Debian keeps its newest.
static PROGRAMS: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let mut debian: Vec<_> = versions.map(|version| version.path().join("bin")).collect();
    debian.sort();
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .chain(debian.into_iter().rev())
        .find(|folder| ["initdb", "pg_ctl", "psql"].iter().all(|name| folder.join(name).is_file()))
});

fn program(name: &str) -> PathBuf {
    PROGRAMS.as_ref().expect("PostgreSQL is installed").join(name)
}

/// A temporary folder with a janitor: a shell that waits for its input to close, then stops any
/// server there and deletes the folder. The pipe closes however this process ends, `kill -9` too.
pub(super) struct Folder {
    pub path: PathBuf,
    /// Who runs the programs, when we are root and PostgreSQL would refuse.
    owner: Option<u32>,
    janitor: Child,
}

impl Folder {
    pub fn new() -> Self {
        let path = tempfile::tempdir().expect("a temporary folder").keep();
        let owner = hand_over_if_root(&path);
        let mut janitor = command_in(&path, owner, "sh");
        #[cfg(unix)]
        janitor.process_group(0); // Out of reach of Ctrl-C.
        let janitor = janitor
            .args(["-c", r#"read -r _; "$0" stop --pgdata=data --mode=immediate; rm -rf "$1""#])
            .args([&program("pg_ctl"), &path])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("a shell");
        Self { path, owner, janitor }
    }

    fn initialised() -> Self {
        let folder = Self::new();
        run(folder.command("sh").args(["-c", r#"echo "$0" > password"#, PASSWORD]));
        run(folder
            .command(program("initdb"))
            .args(["--pgdata=data", "--username", USER, "--pwfile=password"])
            .args(["--no-sync", "--no-locale", "--encoding=UTF8"]));
        folder
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        command_in(&self.path, self.owner, program)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Waiting closes the janitor's input first.
        let _ = self.janitor.wait();
    }
}

#[cfg(unix)]
fn hand_over_if_root(folder: &Path) -> Option<u32> {
    const NOBODY: u32 = 65_534;
    let owner = folder.metadata().is_ok_and(|folder| folder.uid() == 0).then_some(NOBODY);
    chown(folder, owner, owner).expect("root can hand PostgreSQL's folder to `nobody`");
    owner
}

#[cfg(not(unix))]
fn hand_over_if_root(_: &Path) -> Option<u32> {
    None
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn command_in(folder: &Path, user: Option<u32>, program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    // A developer's own `PG*` variables must not lead anywhere else.
    command.current_dir(folder).env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
    #[cfg(unix)]
    if let Some(user) = user {
        command.uid(user).gid(user);
    }
    command
}

pub(super) fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim_end().to_owned()
}
