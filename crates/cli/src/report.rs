//! Printing. `println!` panics on a closed pipe, so commands print through these.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

/// What a command has to say about one position. Its serialised form is the `--json` output.
pub trait Report: Serialize {
    /// One line, for people who gave a list of positions.
    fn summary(&self) -> String;

    /// The board and all the rest, for people who gave one.
    fn in_full(&self) -> String;
}

/// Prints a line of the result, on standard output.
pub fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// Prints a value as one line of JSON.
pub fn say_json(value: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(value)?)
}

/// Prints a warning or an error, on standard error. If that fails there is nobody left to tell.
pub fn remark(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}

/// The items with `separator` between them.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
