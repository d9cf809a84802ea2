//! How many puzzles of each sort a rule should have.

use std::collections::{HashMap, HashSet};

use goren_api::{PatternKind, Puzzle, PuzzleKind, PuzzleTag};
use goren_rules::{Color, Rule, RuleSet};

/// A kind of puzzle, narrowed until its members are about as hard as each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Class {
    /// A win in this many moves, the five included.
    Win(usize),
    /// A defence against a win in this many.
    Defend(usize),
    /// A defence that only a four gives.
    CounterFour,
    DoubleThree,
    DoubleFour,
    Overline,
}

const QUOTAS: [(Class, usize); 16] = [
    (Class::Win(1), 80),
    (Class::Win(2), 230),
    (Class::Win(3), 230),
    (Class::Win(4), 240),
    (Class::Win(5), 170),
    (Class::Win(6), 120),
    (Class::Win(7), 70),
    (Class::Defend(1), 70),
    (Class::Defend(2), 280),
    (Class::Defend(3), 140),
    (Class::Defend(4), 70),
    (Class::Defend(5), 30),
    (Class::CounterFour, 50),
    (Class::DoubleThree, 290),
    (Class::DoubleFour, 90),
    (Class::Overline, 15),
];

impl Class {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (moves, has) = (puzzle.line.len().div_ceil(2), |tag| puzzle.tags.contains(&tag));
        match puzzle.kind {
            PuzzleKind::Win => Self::Win(moves),
            PuzzleKind::Defend if has(PuzzleTag::CounterFour) => Self::CounterFour,
            PuzzleKind::Defend => Self::Defend(moves),
            PuzzleKind::Foul if has(PuzzleTag::Pattern(PatternKind::Overline)) => Self::Overline,
            PuzzleKind::Foul if has(PuzzleTag::Pattern(PatternKind::DoubleFour)) => {
                Self::DoubleFour
            }
            PuzzleKind::Foul => Self::DoubleThree,
        }
    }

    pub fn kind(self) -> PuzzleKind {
        match self {
            Self::Win(_) => PuzzleKind::Win,
            Self::Defend(_) | Self::CounterFour => PuzzleKind::Defend,
            Self::DoubleThree | Self::DoubleFour | Self::Overline => PuzzleKind::Foul,
        }
    }
}

pub struct Quotas {
    missing: HashMap<Class, usize>,
    ids: HashSet<String>,
}

impl Quotas {
    pub fn new(rule: Rule, collection: &[Puzzle]) -> Self {
        let has_fouls = RuleSet::from(rule).can_foul(Color::Black);
        let apply = QUOTAS.into_iter().filter(|it| has_fouls || it.0.kind() != PuzzleKind::Foul);
        let mut quotas = Self { missing: apply.collect(), ids: HashSet::new() };
        for puzzle in collection.iter().filter(|it| it.rule == rule) {
            quotas.admit(puzzle);
        }
        quotas
    }

    pub fn wants(&self, class: Class) -> bool {
        self.missing.get(&class).is_some_and(|&missing| missing > 0)
    }

    pub fn wants_any(&self, kind: PuzzleKind) -> bool {
        self.missing.keys().any(|&class| class.kind() == kind && self.wants(class))
    }

    pub fn are_full(&self) -> bool {
        self.missing.values().all(|&missing| missing == 0)
    }

    /// Counts a puzzle, and says whether it was new and wanted.
    pub fn admit(&mut self, puzzle: &Puzzle) -> bool {
        let class = Class::of(puzzle);
        let is_wanted = self.ids.insert(puzzle.id.clone()) && self.wants(class);
        self.missing.entry(class).and_modify(|missing| *missing -= usize::from(is_wanted));
        is_wanted
    }
}
