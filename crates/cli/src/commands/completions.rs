//! `goren completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory, ValueHint};
use clap_complete::Shell;
use goren_engine::{Level, Opponent};
use goren_rules::{Opening, Rule};

use crate::Arguments;

#[derive(clap::Args)]
pub struct Options {
    /// The shell that will read the script
    shell: Shell,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let mut goren = Arguments::command().mut_subcommands(|command| command.mut_args(suggest));
        // The generator panics on a closed pipe, so it is given memory to write to.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut goren, "goren", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// These arguments have parsers of their own, which take more spellings than are worth offering.
fn suggest(argument: Arg) -> Arg {
    fn words(values: impl IntoIterator<Item: ToString>) -> PossibleValuesParser {
        PossibleValuesParser::new(values.into_iter().map(|value| value.to_string()))
    }
    match argument.get_id().as_str() {
        "rule" => argument.value_parser(words(Rule::all())),
        "opening" => argument.value_parser(words(Opening::all())),
        "level" => argument.value_parser(words(Level::all())),
        "opponent" => argument.value_parser(words(Opponent::all())),
        "position" | "first_engine" | "second_engine" | "database" => {
            argument.value_hint(ValueHint::FilePath)
        }
        _ => argument,
    }
}
