//! The POSITION argument and its options, shared by every command that takes one.

use std::io::{self, BufRead, Read};

use anyhow::{Result, ensure};
use goren_rules::{Fouls, Game, Opening, Rule, Settings, Size};
use serde_json::json;

use crate::report::{Report, remark, say, say_json};

/// Many times the longest game on the largest board.
const MAX_LINE_BYTES: usize = 64 << 10;

/// The rule and the board.
#[derive(clap::Args)]
pub struct Variant {
    /// freestyle, standard or renju
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The board's size, from 5 to 22
    #[arg(long, default_value_t, value_name = "N")]
    size: Size,
    /// Renju's fouls in force: a list of double-three, double-four and overline, or none
    /// [default: all]
    #[arg(long, value_name = "LIST")]
    fouls: Option<Fouls>,
}

impl Variant {
    pub fn settings(&self) -> Result<Settings> {
        ensure!(
            self.rule == Rule::Renju || self.fouls.is_none_or(|fouls| fouls == Fouls::NONE),
            "only Renju has fouls: add --rule renju, or leave out --fouls"
        );
        Ok(Settings::new(self.rule).with_size(self.size).with_fouls(self.fouls.unwrap_or_default()))
    }
}

/// Where the positions come from, and the form in which each is answered.
#[derive(clap::Args)]
pub struct Positions {
    /// Moves such as h8i9, or a set-up such as f8g8/a1/b; - reads one a line from standard input
    /// [default: the empty board]
    position: Vec<String>,
    #[command(flatten)]
    variant: Variant,
    /// The opening protocol, such as swap2
    #[arg(long, default_value_t)]
    opening: Opening,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

impl Positions {
    /// Prints what `answer` reports on each position.
    pub fn answer_each<R: Report>(&self, mut answer: impl FnMut(Game) -> Result<R>) -> Result<()> {
        let settings = self.variant.settings()?.with_opening(self.opening);
        let mut answer = |text: &str| answer(Game::parse(settings, text)?);
        if self.position == ["-"] {
            return self.answer_lines(io::stdin().lock(), answer);
        }
        let report = answer(&self.position.join(" "))?;
        Ok(if self.json { say_json(&report) } else { say(report.in_full()) }?)
    }

    /// Every line gets one line of output, a bad line too, so that the two lists stay in step.
    fn answer_lines<R: Report>(
        &self,
        mut input: impl BufRead,
        mut answer: impl FnMut(&str) -> Result<R>,
    ) -> Result<()> {
        let (mut number, mut failures) = (0_u64, 0_u64);
        while let Some(line) = read_line(&mut input)? {
            number += 1;
            match line.and_then(|line| answer(&line)) {
                Ok(report) if self.json => say_json(&report)?,
                Ok(report) => say(report.summary())?,
                Err(error) => {
                    failures += 1;
                    let message = format!("{error:#}");
                    remark(format_args!("error: line {number}: {message}"));
                    match self.json {
                        true => say(json!({ "error": { "line": number, "message": message } }))?,
                        false => say("error")?,
                    }
                }
            }
        }
        ensure!(failures == 0, "{failures} of {number} lines could not be answered");
        Ok(())
    }
}

/// The next line, or what is wrong with it; `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String>>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(anyhow::anyhow!("the line is longer than {MAX_LINE_BYTES} bytes"))));
    }
    Ok(Some(String::from_utf8(bytes).map_err(|_| anyhow::anyhow!("the line is not UTF-8 text"))))
}
