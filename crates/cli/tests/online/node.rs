//! A `goren serve` process.

use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::client::Client;
use crate::storage::Storage;

pub const GOREN: &str = env!("CARGO_BIN_EXE_goren");

/// Dropping it kills it with SIGKILL.
pub struct Node {
    process: Child,
    client: Client,
}

impl Node {
    pub fn start(storage: &Storage) -> Self {
        Self::with(storage, &[])
    }

    pub fn with(storage: &Storage, options: &[&str]) -> Self {
        Self::spawn(Self::command().args(["--database", &storage.name]).args(options))
    }

    /// The caller must say where the games go.
    pub fn command() -> Command {
        let mut command = Command::new(GOREN);
        command.args("serve --port 0 --requests-per-second 0 --games-per-minute 0".split(' '));
        command.env("GOREN_LOG", "off").env_remove("GOREN_DATABASE");
        command
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let line = line.expect("the server starts").unwrap();
        Self { process, client: Client(line.split('/').nth(2).unwrap().parse().unwrap()) }
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        signal(&self.process, name);
    }

    #[cfg(unix)]
    pub fn exits_well(mut self) -> bool {
        self.process.wait().unwrap().success()
    }
}

impl Deref for Node {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[cfg(unix)]
pub fn signal(process: &Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Runs `goren` to its end, and gives its output or its error.
pub fn goren(arguments: &[&str]) -> Result<String, String> {
    goren_in(Path::new("."), arguments)
}

pub fn goren_in(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(GOREN).current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
