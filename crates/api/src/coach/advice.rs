//! What matters now to the side to move.

use goren_rules::{Action, Game, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::pattern::WinFinder;
use crate::{ForcedWin, Pattern, Solution};

/// One thing that the side to move should know.
///
/// A *quick win* is a five, a win by fours of any length, or a double three that wins within 11
/// plies.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Advice {
    /// What to do.
    pub code: AdviceCode,
    /// The player's own pattern for `win`, and the opponent's for `defend`, `pass` and `lost`.
    pub pattern: Option<Pattern>,
    /// For `win`, moves that are proven to win. For `defend`, the moves that stop the pattern and
    /// leave the opponent no other quick win. It may be empty if there are `counters`.
    pub points: Vec<Point>,
    /// For `defend`, the player's own fours and threes that put the threat off and do not stop it.
    pub counters: Vec<Point>,
    /// False if the nodes ran out, so that a move which is not listed may defend too.
    pub complete: bool,
}

/// The kinds of advice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AdviceCode {
    /// The player has a quick win.
    Win,
    /// The opponent would have a quick win if it were their move.
    Defend,
    /// Every stone loses, but the opponent has just passed, so a pass draws.
    Pass,
    /// Every move is proven to lose.
    Lost,
    /// Neither side has a quick win.
    Calm,
    /// The nodes ran out before anything was shown.
    Unknown,
}

impl Advice {
    fn new(code: AdviceCode, pattern: Option<Pattern>) -> Self {
        let complete = code != AdviceCode::Unknown;
        Self { code, pattern, points: Vec::new(), counters: Vec::new(), complete }
    }
}

pub(super) fn advise(finder: &mut WinFinder, game: &Game) -> Vec<Advice> {
    let (rules, board, player) = (game.rules(), game.board(), game.turn());
    let own = finder.shortest_quick_win(board, player);
    let mut advice = Vec::from_iter(own.win().map(|win| take_the_win(game, win)));
    if own.win().is_some_and(|win| win.plies == 1) {
        return advice;
    }
    let threat = finder.shortest_quick_win(board, !player);
    let pattern = threat.win().and_then(|win| Pattern::of_threat(rules, board, !player, win));
    advice.extend(pattern.map(|pattern| meet_the_threat(finder, game, pattern)));
    if advice.is_empty() {
        let is_calm = own.is_none() && threat.is_none();
        advice
            .push(Advice::new(if is_calm { AdviceCode::Calm } else { AdviceCode::Unknown }, None));
    }
    advice
}

fn take_the_win(game: &Game, win: &ForcedWin) -> Advice {
    let (rules, board, player) = (game.rules(), game.board(), game.turn());
    let points = match win.plies {
        1 => board.vacant_points().filter(|&point| rules.wins_at(board, player, point)).collect(),
        _ => win.line[..1].to_vec(),
    };
    Advice { points, ..Advice::new(AdviceCode::Win, Pattern::of_win(rules, board, player, win)) }
}

/// Tries every legal point against the opponent's quick wins.
fn meet_the_threat(finder: &mut WinFinder, game: &Game, threat: Pattern) -> Advice {
    let (rules, board, player) = (game.rules(), game.board(), game.turn());
    let mut legal = Vec::from_iter(board.vacant_points().filter(|&at| game.foul_at(at).is_none()));
    // The likely defences come first, in case the nodes run out.
    let key_points = [&threat.moves[..], &threat.points[..]].concat();
    legal.sort_by_key(|point| key_points.iter().map(|key| key.distance(*point)).min());

    let (mut advice, mut has_quiet_defence) = (Advice::new(AdviceCode::Defend, None), false);
    for point in legal {
        let mut after = board.clone();
        after.set(point, Some(player));
        match finder.quick_win(&after, !player) {
            Solution::Win(_) => {}
            Solution::Unknown => advice.complete = false,
            Solution::None { .. } => {
                let is_quiet = Pattern::made_by(rules, board, player, point).is_none();
                has_quiet_defence |= is_quiet;
                match is_quiet || threat.is_broken_by(rules, board, point) {
                    true => advice.points.push(point),
                    false => advice.counters.push(point),
                }
            }
        }
    }
    advice.points.sort();
    advice.counters.sort();

    // A player who has only forcing moves left may be putting off a certain loss.
    let all_lose = advice.complete && advice.points.is_empty() && advice.counters.is_empty();
    if all_lose || (!has_quiet_defence && finder.any_win(board, player, !player).win().is_some()) {
        let can_draw = game.can_pass() && game.actions().last() == Some(&Action::Pass);
        advice = Advice::new(if can_draw { AdviceCode::Pass } else { AdviceCode::Lost }, None);
    }
    Advice { pattern: Some(threat), ..advice }
}
