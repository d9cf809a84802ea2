//! Goren as an engine: the Gomocup protocol, and Yixin-Board's extensions to it.
//!
//! ```
//! let mut output = Vec::new();
//! goren_gomocup::brain::run(&b"START 15\nINFO timeout_turn 0\nBEGIN\n"[..], &mut output)?;
//! assert!(output.starts_with(b"OK\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod blocks;
mod command;
mod control;
mod detail;
mod info;
mod input;
mod session;
mod stones;

use std::io::{self, Read, Write};

use self::command::Command;
use self::session::Session;

/// Obeys a manager until it sends `END` or its input ends.
///
/// Input is read on another thread, which lives until that input ends.
///
/// # Errors
/// If the output cannot be written.
pub fn run(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let (requests, arrivals) = input::open(input);
    let mut session = Session::new(output, arrivals);
    requests
        .into_iter()
        .take_while(|request| !matches!(request.command, Command::End))
        .try_for_each(|request| session.handle(request).map(|()| session.ponder()))
}
