//! The progress of a match while it runs, on standard error.

use std::time::{Duration, Instant};

use goren_gomocup::arena::{Match, PlayedGame, Score};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::summary::elo_text;
use crate::report::remark;

/// Where there is no terminal for a bar, a line is printed this often.
const LOG_EVERY: Duration = Duration::from_secs(15);
/// Later forfeits get one line each.
const FORFEITS_IN_FULL: usize = 3;

pub struct Progress<'a> {
    contest: &'a Match,
    bar: ProgressBar,
    logged: Instant,
}

impl<'a> Progress<'a> {
    pub fn new(contest: &'a Match) -> Self {
        let template = match contest.sprt {
            Some(_) => "{spinner} {pos} games, {elapsed}  {wide_msg}",
            None => "{bar:20} {pos}/{len}, {eta} left  {wide_msg}",
        };
        let bar = ProgressBar::new(contest.pairs as u64 * 2)
            .with_style(ProgressStyle::with_template(template).expect("a valid template"))
            .with_finish(ProgressFinish::AndClear);
        bar.tick();
        Self { contest, bar, logged: Instant::now() }
    }

    pub fn show(&mut self, game: &PlayedGame, score: &Score) {
        if let Some((forfeit, winner)) = game.forfeit.as_ref().zip(game.winner) {
            let name = &self.contest.players[1 - winner].name;
            let mut text = format!("warning: {name} forfeits game {} by {forfeit}", game.index + 1);
            if score.conduct[1 - winner].forfeits() <= FORFEITS_IN_FULL {
                text.extend(forfeit.last_lines.iter().flat_map(|line| ["\n  ", line]));
            }
            self.bar.suspend(|| remark(text));
        }
        let Score { wins, losses, draws, pairs, .. } = *score;
        let mut standing = format!("+{wins} -{losses} ={draws}  Elo {}", elo_text(pairs));
        if let Some(sprt) = self.contest.sprt {
            standing += &format!("  LLR {:.2}", sprt.llr(pairs));
        }
        if self.bar.is_hidden() && self.logged.elapsed() >= LOG_EVERY {
            remark(format_args!("{} games  {standing}", score.games()));
            self.logged = Instant::now();
        }
        self.bar.set_message(standing);
        self.bar.inc(1);
    }
}
