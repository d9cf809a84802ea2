//! Goren as an engine for Gomocup managers and Yixin-Board.

use std::io::{self, Write};
use std::process::ExitCode;

const HELP: &str = "\
Goren as an engine. It speaks the Gomocup protocol and Yixin-Board's extensions on standard input
and output, and takes all its settings from there. Load it in a manager, or type:

  START 15
  BEGIN
  END";

fn main() -> ExitCode {
    // Any other argument is ignored: Yixin-Board passes one of its own.
    let result = match std::env::args_os().nth(1).as_ref().and_then(|first| first.to_str()) {
        Some("-h" | "--help") => writeln!(io::stdout(), "{HELP}"),
        Some("-V" | "--version") => {
            writeln!(io::stdout(), "pbrain-goren {}", env!("CARGO_PKG_VERSION"))
        }
        _ => goren_gomocup::brain::run(io::stdin(), io::stdout()),
    };
    // Nothing goes to standard error, which Piskvork would take for a move.
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
