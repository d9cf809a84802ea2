//! A PostgreSQL cluster in a temporary folder, on a loopback port.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::storage::Storage;

pub struct Cluster {
    folder: TempDir,
    port: u16,
    /// PostgreSQL refuses to run as root, who therefore runs it as `postgres`.
    owner: Option<(u32, u32)>,
}

impl Cluster {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let id = |flag| {
            let output = Command::new("id").args([flag, "postgres"]).output().unwrap().stdout;
            String::from_utf8(output).unwrap().trim().parse().expect("there is a user postgres")
        };
        let owner = (folder.path().metadata().unwrap().uid() == 0).then(|| (id("-u"), id("-g")));
        chown(&folder, owner.map(|ids| ids.0), owner.map(|ids| ids.1)).unwrap();
        let mut cluster = Self { folder, port: 0, owner };
        check(cluster.run("initdb", &["-U", "goren", "-A", "trust", "-E", "UTF8", "--no-sync"]));

        // Below the ports that the system hands out, so that none takes it during a restart.
        let mut rng = fastrand::Rng::with_seed(cluster.folder.path().metadata().unwrap().ino());
        let mut ports = std::iter::repeat_with(|| rng.u16(20_000..30_000));
        cluster.port = ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap();
        cluster.start();
        cluster
    }

    pub fn start(&self) {
        let options = format!(
            "-p {} -h 127.0.0.1 -c unix_socket_directories= -c fsync=off -c shared_buffers=16MB",
            self.port
        );
        check(self.run("pg_ctl", &["start", "--wait", "-t", "120", "-l", "log", "-o", &options]));
    }

    /// Stops it as a crash would, so that it must recover from its log.
    pub fn crash(&self) {
        check(self.run("pg_ctl", &["stop", "--wait", "-m", "immediate"]));
    }

    pub fn database(&self, name: &str) -> Storage {
        let url = |name| format!("postgres://goren:hunter2@127.0.0.1:{}/{name}", self.port);
        Storage::postgres(url("postgres")).connect().run(&format!("CREATE DATABASE {name}"));
        Storage::postgres(url(name))
    }

    fn run(&self, program: &str, arguments: &[&str]) -> std::io::Result<Output> {
        // Debian keeps these programs off the path.
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let installed = versions.map(|version| version.path().join("bin").join(program));
        let path = installed.filter(|path| path.exists()).max().unwrap_or(PathBuf::from(program));
        let mut command = Command::new(path);
        command.args(arguments).current_dir(&self.folder).env("PGDATA", "data").env("LC_ALL", "C");
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command.output()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.run("pg_ctl", &["stop", "--wait", "-m", "immediate"]).ok();
    }
}

#[track_caller]
fn check(output: std::io::Result<Output>) {
    let output = output.expect("PostgreSQL is installed");
    assert!(output.status.success(), "{output:?}");
}
