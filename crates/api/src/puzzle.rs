//! The format of the page's `puzzles.json`.

use goren_rules::{Color, Point, Rule};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A collection of puzzles, easiest first.
#[cfg(test)]
#[derive(Deserialize, TS)]
pub(crate) struct PuzzleFile {
    /// The format's version, which is 1.
    pub version: u32,
    /// The puzzles.
    pub puzzles: Vec<Puzzle>,
}

/// A position on the 15×15 board, with all of its rule's fouls, in which the side to move has a
/// proven win. It is played by asking `solve` after each move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Puzzle {
    /// Depends only on the rule and the stones, so it is the same in every collection.
    pub id: String,
    /// The variant.
    pub rule: Rule,
    /// A set-up.
    pub position: String,
    /// The side to move.
    pub attacker: Color,
    /// The attacker's moves against the longest defence, the five included.
    pub moves: u16,
    /// From 1, a win in two or three, to 5, a long combination.
    pub grade: u8,
    /// How it is won.
    pub theme: PuzzleTheme,
    /// The main line: both sides' moves, up to the five.
    pub line: Vec<Point>,
}

/// How a puzzle is won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PuzzleTheme {
    /// By fours alone.
    Fours,
    /// By threes and other threats as well.
    Threes,
    /// By a four that Black may not block.
    Foul,
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use goren_engine::{Aim, Limits, Solver, Stopwatch};
    use goren_rules::{Game, Reason, Settings};

    use super::*;

    fn shipped() -> Vec<Puzzle> {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/public/puzzles.json");
        let file: PuzzleFile = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!(file.version, 1);
        file.puzzles
    }

    #[test]
    fn every_shipped_puzzle_has_a_checked_proof_of_its_length() {
        let (mut solver, limits) = (Solver::new(4 << 20), Limits::default().with_nodes(2_000_000));
        for Puzzle { id, rule, position, attacker, moves, theme, line, .. } in shipped() {
            let mut game = Game::parse(Settings::new(rule), &position).unwrap();
            let aim = Aim::default().with_max_plies(2 * moves - 1);
            let aim = aim.with_fours_only(theme == PuzzleTheme::Fours);
            let win =
                solver.solve((&game).into(), aim, &limits, &Stopwatch::start()).win().expect(&id);
            let plies = win.proof.check(game.board(), game.rules(), attacker).expect(&id);
            assert!(plies < 2 * moves && line.len() + 1 == usize::from(2 * moves), "{id}");
            line.iter().for_each(|&point| game.play(point.into()).expect(&id));
            let outcome = game.outcome().map(|outcome| (outcome.winner, outcome.reason));
            assert_eq!(outcome, Some((Some(attacker), Reason::Five)), "{id}");
            let before_block = game.rewound(line.len() - 2);
            let block_is_foul = before_block.foul_at(line[line.len() - 1]).is_some();
            assert!(theme != PuzzleTheme::Foul || block_is_foul, "{id}");
        }
    }

    #[test]
    fn the_collection_covers_every_rule_grade_and_theme() {
        let puzzles = shipped();
        let ids: HashSet<_> = puzzles.iter().map(|it| &it.id).collect();
        assert!(ids.len() == puzzles.len() && ids.len() >= 500);
        assert_eq!(puzzles.iter().map(|it| (it.rule, it.grade)).collect::<HashSet<_>>().len(), 15);
        for theme in [PuzzleTheme::Fours, PuzzleTheme::Threes, PuzzleTheme::Foul] {
            assert!(puzzles.iter().filter(|it| it.theme == theme).count() >= 50, "{theme:?}");
        }
    }
}
