//! The review of a game.

mod accuracy;
mod assess;
mod assessment;
mod budget;
mod defeat;
mod judge;
mod lessons;
mod only_move;
mod report;
mod story;
#[cfg(test)]
mod tests;

use std::time::Duration;

use goren_engine::Searcher;
use goren_rules::{Game, Settings};
use serde::Deserialize;
use ts_rs::TS;

use self::accuracy::accuracy;
use self::assess::assess;
use self::assessment::Assessment;
use self::budget::Budget;
use self::defeat::{Step, defeat};
use self::judge::{judge, mistake};
use self::only_move::is_only_move;
pub use self::report::{
    Accuracy, Basis, Defeat, Judgement, JudgementCode, Lesson, LessonCode, Review, ReviewedMove,
    Standing,
};
use self::story::story;
pub use self::story::{Story, StoryEnding, StoryOpening};
use crate::host::{MAX_THINKING_MS, thinking_time};
use crate::{Error, Host, Progress};

const TIME_PER_MOVE: Duration = Duration::from_millis(200);

/// Asks for a judgement of every move of a game, finished or not. The moves arrive as progress,
/// the last first.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ReviewRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// The effort for the whole game, as the time that it takes a slow machine. It is counted in
    /// nodes, so the verdict is the same on any. Without it, 200 ms a move, and 30 s at most.
    #[ts(optional)]
    ms: Option<u32>,
}

impl ReviewRequest {
    pub(crate) fn validate(&self) -> Result<(Game, Duration), Error> {
        let game = Game::parse(self.settings, &self.position)?;
        let time = self.ms.map_or_else(|| Ok(Review::usual_time(&game)), thinking_time)?;
        Ok((game, time))
    }

    pub(crate) fn answer(&self, searcher: &Searcher, host: &mut dyn Host) -> Result<Review, Error> {
        let (game, time) = self.validate()?;
        Ok(Review::of(&game, time, searcher, host))
    }
}

impl Review {
    /// The effort that every front end gives to `game`, unless it is asked for another.
    pub fn usual_time(game: &Game) -> Duration {
        let positions = move_indices(game).len() as u32 + 1;
        (TIME_PER_MOVE * positions).min(Duration::from_millis(MAX_THINKING_MS.into()))
    }

    /// Reviews a game with the network of `searcher`, and tells `host` of each move as it is done.
    /// `time` buys a fixed number of nodes and no clock is read, so one game has one review.
    ///
    /// It starts from the end, where the proofs are quick, so that the nodes saved go to the
    /// earlier moves, and each position is assessed knowing what came of it.
    pub fn of(game: &Game, time: Duration, searcher: &Searcher, host: &mut dyn Host) -> Self {
        let indices = move_indices(game);
        let (mut budget, total) = (Budget::new(time, searcher, host), indices.len());
        // Both grow from the end of the game, and there is one more position than there are moves.
        let (mut moves, mut positions) = (Vec::new(), Vec::<Assessment>::new());
        for (earlier, &index) in indices.iter().enumerate().rev() {
            if positions.is_empty() {
                let share = share(&budget, total + 1);
                positions.push(assess(&mut budget, share, &game.rewound(index + 1), None));
            }
            let (action, after) = (&game.actions()[index], &positions[moves.len()]);
            let share = share(&budget, earlier + 1);
            let position = game.rewound(index);
            let before = assess(&mut budget, share, &position, Some((action, after)));
            let judgement = judge(&before, action, after);
            let only_move = judgement.is_none()
                && after.winner() != Some(!before.turn)
                && is_only_move(&mut budget, share / 2, &position, (action, &before));
            if budget.is_stopped() {
                break;
            }
            let reviewed = ReviewedMove {
                index,
                number: earlier + 1,
                color: before.turn,
                action: action.clone(),
                before: before.standing(),
                after: after.standing(),
                lessons: judgement
                    .iter()
                    .flat_map(|it| lessons::of_fault(game, index, it))
                    .collect(),
                judgement,
                only_move,
            };
            let news = Progress::Reviewed { reviewed: Box::new(reviewed.clone()), total };
            budget.host.progress(news);
            moves.push(reviewed);
            positions.push(before);
        }
        moves.reverse();
        positions.reverse();
        Self::conclude(game, moves, &positions, total)
    }

    fn conclude(
        game: &Game,
        mut moves: Vec<ReviewedMove>,
        positions: &[Assessment],
        total: usize,
    ) -> Self {
        let steps: Vec<Step> = (moves.iter().zip(positions.array_windows()))
            .map(|(it, [before, after])| Step {
                before,
                after,
                point: it.action.point(),
                judgement: it.judgement.as_ref(),
            })
            .collect();
        let complete = moves.len() == total;
        let (place, defeat) = defeat(game, &steps, complete).unzip();
        let accuracy = if complete { accuracy(&steps) } else { Accuracy::default() };
        if let Some((place, defeat)) = place.zip(defeat) {
            explain_decisive(game, &mut moves[place..], &positions[place..], defeat.basis);
        }
        let story = complete.then(|| story(game, &moves, positions, place)).flatten();
        let decisive = place.map(|place| moves[place].index);
        Self { moves, decisive, defeat, complete, accuracy, story }
    }
}

/// Gives the first of `moves` what it lacks as the decisive one: a judgement, and a proven win.
fn explain_decisive(
    game: &Game,
    moves: &mut [ReviewedMove],
    positions: &[Assessment],
    basis: Basis,
) {
    let win = lessons::first_win_after(game, moves, positions);
    let decisive = &mut moves[0];
    // From a poor position no fall is large enough to be faulted, until it proves the largest.
    if basis == Basis::Estimate && decisive.judgement.is_none() {
        decisive.judgement = mistake(&positions[0], &positions[1]);
        let found = decisive.judgement.iter().map(|it| lessons::of_fault(game, decisive.index, it));
        decisive.lessons = found.flatten().collect();
    }
    decisive.lessons.extend(win.filter(|win| !decisive.lessons.contains(win)));
}

/// Where the stones and passes stand among the actions.
fn move_indices(game: &Game) -> Vec<usize> {
    (0..game.actions().len()).filter(|&index| game.actions()[index].is_move()).collect()
}

/// The nodes for the next of `positions`: an even share of what is left.
fn share(budget: &Budget, positions: usize) -> u64 {
    budget.nodes_left() / positions as u64
}
