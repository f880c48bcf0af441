//! A throwaway PgBouncer in transaction mode, which never outlives the process that made it.

use std::net::{Ipv4Addr, TcpStream};
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::{env, fs};

use super::database::Database;
use super::installed::is_there;
use super::postgres::{Folder, PASSWORD, USER, any_port};
use super::wait::eventually;

/// Which idle session a client is given.
#[derive(Clone, Copy)]
pub enum Reuse {
    Latest = 0,
    InTurn = 1,
}

/// A pooler in front of one database, stopped on drop.
pub struct PgBouncer {
    pub url: String,
    /// A shell that stops the pooler when its input closes, as it does however this process ends.
    keeper: Child,
    folder: Folder,
}

impl PgBouncer {
    /// `None` means that the test is skipped.
    pub async fn before(database: &Database, reuse: Reuse) -> Option<Self> {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain(["/usr/sbin".into()]);
        let program = folders.map(|folder| folder.join("pgbouncer")).find(|it| it.is_file());
        is_there("PgBouncer", program.is_some()).then_some(())?;

        let folder = Folder::new();
        let is_free = |&port: &u16| TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err();
        let port = std::iter::repeat_with(any_port).find(is_free)?;
        // Few sessions, so that each passes between clients all the time.
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={}\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nlogfile = log\n\
             auth_type = plain\nauth_file = users\n\
             pool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = {}\n",
            database.cluster().port(),
            reuse as u8
        );
        fs::write(folder.path.join("pgbouncer.ini"), settings).unwrap();
        fs::write(folder.path.join("users"), format!("\"{USER}\" \"{PASSWORD}\"\n")).unwrap();
        let keeper = folder
            .command("sh")
            .args(["-c", r#""$0" --quiet pgbouncer.ini & read -r _; kill -9 $!; wait"#])
            .arg(program?)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let pooler = Self { url: database.url_through(port), keeper, folder };
        let log = || fs::read_to_string(pooler.folder.path.join("log")).unwrap_or_default();
        eventually("PgBouncer to start", || log().contains("process up")).await;
        Some(pooler)
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.keeper.wait();
    }
}
