//! The review of a game.

mod assess;
mod judge;
mod report;
#[cfg(test)]
mod tests;

use std::time::Duration;

use goren_engine::Searcher;
use goren_rules::{Color, Game, Settings};
use serde::Deserialize;
use ts_rs::TS;

use self::assess::Assessor;
use self::judge::judge;
pub use self::report::{Judgement, JudgementCode, Review, ReviewedMove, Standing};
use crate::host::MAX_THINKING_MS;
use crate::host::thinking_time;
use crate::{Error, Host, Progress};

const MS_PER_MOVE: usize = 200;

/// Asks for a judgement of every move of a game, finished or not. The moves arrive as progress,
/// the last first.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ReviewRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// The time for the whole game. Without it, 200 ms a move, and 30 s at most.
    #[ts(optional)]
    ms: Option<u32>,
}

impl ReviewRequest {
    pub(crate) fn validate(&self) -> Result<(Game, Duration), Error> {
        let game = Game::parse(self.settings, &self.position)?;
        let usual = (MS_PER_MOVE * (game.actions().len() + 1)).min(MAX_THINKING_MS as usize);
        Ok((game, thinking_time(self.ms.unwrap_or(usual as u32))?))
    }

    pub(crate) fn answer(
        &self,
        searcher: &mut Searcher,
        host: &mut dyn Host,
    ) -> Result<Review, Error> {
        let (game, time) = self.validate()?;
        Ok(Review::of(&game, time, searcher, host))
    }
}

impl Review {
    /// Reviews a game within `time`, and tells `host` of each move as it is done.
    ///
    /// It starts from the end, where the proofs are quick, so that the time saved goes to the
    /// earlier moves, and the search knows what came of them.
    pub fn of(game: &Game, time: Duration, searcher: &mut Searcher, host: &mut dyn Host) -> Self {
        let is_move = |&index: &usize| game.actions()[index].is_move();
        let indices: Vec<usize> = (0..game.actions().len()).filter(is_move).collect();
        let deadline = host.elapsed().saturating_add(time);
        let (mut moves, mut later, total) = (Vec::new(), None, indices.len());
        for (earlier, &index) in indices.iter().enumerate().rev() {
            let positions_left = earlier + 1 + usize::from(later.is_none());
            // Half as much again as an even share, since the opening needs least.
            let share =
                deadline.saturating_sub(host.elapsed()) / (2 * positions_left as u32 + 1) * 3;
            let mut assessor = Assessor { searcher, host, share };
            let after =
                later.take().unwrap_or_else(|| assessor.assess(&game.rewound(index + 1), None));
            let (position, action) = (game.rewound(index), game.actions()[index].clone());
            let before = assessor.assess(&position, Some((&action, &after)));
            let judgement =
                judge(&before, &action, &after, |better| assessor.refute(&position, better));
            if host.is_stopped() {
                break;
            }
            let reviewed = ReviewedMove {
                index,
                number: earlier + 1,
                color: position.turn(),
                action,
                before: before.standing(),
                after: after.standing(),
                judgement,
            };
            host.progress(Progress::Reviewed { reviewed: Box::new(reviewed.clone()), total });
            moves.push(reviewed);
            later = Some(before);
        }
        moves.reverse();
        Self { decisive: decisive(game, &moves), moves }
    }
}

/// The loser's last fault, if the game never turned their way again.
fn decisive(game: &Game, moves: &[ReviewedMove]) -> Option<usize> {
    let winner = match game.outcome() {
        Some(outcome) => outcome.winner?,
        None => moves.last()?.after.proven?,
    };
    let winner_leads =
        |it: &&ReviewedMove| (it.after.black_win_rate > 0.5) == (winner == Color::Black);
    let is_fault = |it: &&ReviewedMove| it.color != winner && it.judgement.is_some();
    moves.iter().rev().take_while(winner_leads).find(is_fault).map(|it| it.index)
}
