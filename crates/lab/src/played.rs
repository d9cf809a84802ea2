//! A game of self-play as one line of text: its number, rule, size and winner, then its moves.
//! A move that was searched carries its score for the mover, or the plies to a win or a loss:
//!
//! ```text
//! 17 renju 15 black h8 i9 j7 i8:-35 i7:120 h7:L12 g7:W11
//! ```

use std::path::Path;
use std::str::FromStr;
use std::{fmt, fs};

use anyhow::{Context, Error, Result, ensure};
use goren_engine::Score;
use goren_rules::{Color, Point, Rule, Size};

#[derive(Debug, Clone, PartialEq)]
pub struct Played {
    pub number: usize,
    pub rule: Rule,
    pub size: Size,
    pub winner: Option<Color>,
    /// From Black's first. Opening stones and forced blocks have no score.
    pub moves: Vec<(Point, Option<Score>)>,
}

impl Played {
    /// The games of a file. A last line that an interruption cut short is left out.
    pub fn read_all(path: &Path) -> Result<Vec<Self>> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n')).zip(1..);
        let read = |(line, number): (&str, usize)| {
            line.parse::<Self>().with_context(|| format!("{}, line {number}", path.display()))
        };
        lines.map(read).collect()
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let winner = self.winner.map_or("draw".to_owned(), |color| color.to_string());
        write!(f, "{} {} {} {winner}", self.number, self.rule, self.size)?;
        self.moves.iter().try_for_each(|(point, score)| match score {
            None => write!(f, " {point}"),
            Some(Score::Estimate(score)) => write!(f, " {point}:{score}"),
            Some(Score::WinIn(plies)) => write!(f, " {point}:W{plies}"),
            Some(Score::LossIn(plies)) => write!(f, " {point}:L{plies}"),
        })
    }
}

impl FromStr for Played {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split_whitespace();
        let mut next =
            || words.next().context("a game starts with its number, rule, size and winner");
        let (number, rule, size) = (next()?.parse()?, next()?.parse()?, next()?.parse::<Size>()?);
        let winner = Some(next()?).filter(|&word| word != "draw").map(str::parse).transpose()?;
        let read_move = |word: &str| {
            let (point, score) = word.split_once(':').unwrap_or((word, ""));
            let score = match score.split_at_checked(1) {
                None => None,
                Some(("W", plies)) => Some(Score::WinIn(plies.parse()?)),
                Some(("L", plies)) => Some(Score::LossIn(plies.parse()?)),
                Some(_) => Some(Score::Estimate(score.parse()?)),
            };
            let point = point.parse()?;
            ensure!(size.contains(point), "{point} is off the board");
            Ok((point, score))
        };
        Ok(Self { number, rule, size, winner, moves: words.map(read_move).collect::<Result<_>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_reads_back_as_it_was_written() {
        let line = "17 renju 15 black h8 i9 j7 i8:-35 i7:120 h7:L12 g7:W11";
        let game: Played = line.parse().unwrap();
        assert_eq!(game.moves[5].1, Some(Score::LossIn(12)));
        assert_eq!(game.to_string(), line);
        assert!("1 renju 9 draw j1".parse::<Played>().is_err());
    }
}
