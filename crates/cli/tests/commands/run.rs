//! Running a binary to its end.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const GOREN: &str = env!("CARGO_BIN_EXE_goren");

#[derive(Debug)]
pub struct Run {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

/// Runs `goren` with arguments separated by spaces.
pub fn goren(arguments: &str) -> Run {
    goren_with(arguments, "")
}

pub fn goren_with(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(Command::new(GOREN).args(arguments.split_whitespace()), input.as_ref())
}

pub fn run(command: &mut Command, input: &[u8]) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    #[track_caller]
    pub fn text(&self) -> &str {
        assert!(self.succeeded, "{}", self.err);
        &self.out
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn fails_with(&self, cause: &str) {
        assert!(!self.succeeded && self.out.is_empty(), "{self:?}");
        assert!(self.err.contains(cause) && !self.err.contains("panicked"), "{}", self.err);
    }
}
