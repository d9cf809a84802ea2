//! The formats of the page's puzzles and of its course.

use std::collections::BTreeMap;

use goren_engine::Win;
use goren_rules::{Game, Point, Rule, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ForcedWin, Goal, Pattern, PatternKind};

/// The list of the collection's parts, `puzzles/index.json`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzleIndex {
    /// The format's version, which is 2.
    pub version: u32,
    /// How many games of each rule have been mined, and so where the miner goes on.
    pub games: BTreeMap<String, u64>,
    /// In order of rule, and then of rating.
    pub parts: Vec<PuzzlePart>,
}

/// One file of puzzles that share a rule and are neighbours in rating.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzlePart {
    /// The file's name, less `.json`.
    pub name: String,
    /// The variant.
    pub rule: Rule,
    /// The rating of its first puzzle.
    pub lowest: u16,
    /// The rating of its last.
    pub highest: u16,
    /// How many puzzles it has of each `KIND` and each `KIND/TAG`.
    pub counts: BTreeMap<String, usize>,
}

/// A task for the side to move on the 15×15 board, with all of its rule's fouls.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Puzzle {
    /// Depends only on the rule, the kind and the stones, so it is the same in every collection.
    pub id: String,
    /// The variant.
    pub rule: Rule,
    /// What it asks.
    pub kind: PuzzleKind,
    /// A set-up.
    pub position: String,
    /// Its difficulty, on the opponents' scale.
    pub rating: u16,
    /// The patterns of the win, of the threat or of the foul.
    pub tags: Vec<PuzzleTag>,
    /// First moves that are right. For a defence or a foul there are no others.
    pub answers: Vec<Point>,
    /// The main line of the win, or of the threat that must be stopped. A foul has none.
    pub line: Vec<Point>,
}

/// The goals that a puzzle may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleKind {
    /// Win by force.
    Win,
    /// Stop the opponent's win.
    Defend,
    /// Find the forbidden point.
    Foul,
}

/// What a puzzle is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleTag {
    /// Only a four defends.
    CounterFour,
    /// One of the coach's patterns.
    #[serde(untagged)]
    Pattern(PatternKind),
}

/// One file of the course.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Its name in addresses, in stored progress and in the ids of its messages.
    pub id: String,
    /// The patterns for which the coach and the review link to it.
    pub patterns: Vec<PatternKind>,
    /// The puzzles in which it ends.
    pub puzzles: PuzzleTheme,
    /// In the order in which they are played.
    pub boards: Vec<LessonBoard>,
}

/// A choice of puzzles.
#[derive(Debug, Clone, Copy, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PuzzleTheme {
    /// Their kind.
    pub kind: PuzzleKind,
    /// A tag that they have.
    #[ts(optional)]
    pub tag: Option<PuzzleTag>,
    /// Their rule. Without it, the player's.
    #[ts(optional)]
    pub rule: Option<Rule>,
}

/// One exercise of a chapter.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct LessonBoard {
    /// Its name within the chapter.
    pub id: String,
    /// The variant.
    pub rule: Rule,
    /// The board's size.
    pub size: Size,
    /// A set-up, or moves.
    pub position: String,
    /// What it asks of the side to move.
    pub goal: Goal,
    /// For `make`, the shapes of which the move must make one.
    #[ts(optional)]
    pub patterns: Option<Vec<PatternKind>>,
    /// Right first moves. Hints show the first.
    pub answers: Vec<Point>,
}

impl From<PuzzleKind> for Goal {
    fn from(kind: PuzzleKind) -> Self {
        match kind {
            PuzzleKind::Win => Self::Win,
            PuzzleKind::Defend => Self::Defend,
            PuzzleKind::Foul => Self::Foul,
        }
    }
}

impl PuzzleTag {
    /// The tags of `win`, which is the player's or the threat to them, as `kind` says.
    pub fn of_win(game: &Game, kind: PuzzleKind, win: Win) -> Vec<Self> {
        let (rules, board, win) = (game.rules(), game.board(), ForcedWin::from(win));
        let pattern = match kind {
            PuzzleKind::Win => Pattern::of_win(rules, board, game.turn(), &win),
            _ => Pattern::of_threat(rules, board, !game.turn(), &win),
        };
        let mut kinds = pattern.map_or(Vec::new(), |it| [Some(it.kind), it.finish].to_vec());
        kinds.dedup();
        // Every win goes through a four, so that is no theme of a longer one.
        let is_theme = |&(place, kind): &(usize, PatternKind)| {
            place == 0 || !matches!(kind, PatternKind::Four | PatternKind::StraightFour)
        };
        let themes = kinds.into_iter().flatten().enumerate().filter(is_theme);
        themes.map(|(_, kind)| Self::Pattern(kind)).collect()
    }

    /// The tag of the foul on `point`, if it is one.
    pub fn of_foul(game: &Game, point: Point) -> Option<Self> {
        Pattern::foul(game.rules(), game.board(), game.turn(), point)
            .map(|it| Self::Pattern(it.kind))
    }
}
