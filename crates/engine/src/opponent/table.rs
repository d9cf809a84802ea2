//! The table of opponents.

use std::fmt;
use std::str::FromStr;

use Style::{Attack, Balanced, Defence};

/// What an opponent prefers when nothing is forced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Building its own rows.
    Attack,
    /// Neither.
    Balanced,
    /// Spoiling the other side's rows.
    Defence,
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Attack => "attack",
            Balanced => "balanced",
            Defence => "defence",
        })
    }
}

/// The numbers that set an opponent's strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Skill {
    /// The chance, in per cent, of missing a solid open three that was just made in a row or a
    /// column. The chance of missing any other threat follows from it.
    pub miss: u8,
    /// The chance, in per cent, that one of the most appealing moves does not come to mind.
    pub skip: u8,
    /// The chance, in per cent, of playing a four for no better reason than that it can.
    pub waste: u8,
    /// How many moves it compares by a search. With one, it needs no search.
    pub breadth: u16,
    /// The budget of that search.
    pub nodes: u32,
}

struct Row {
    id: &'static str,
    style: Style,
    rating: u16,
    skill: Skill,
}

const fn row(
    id: &'static str,
    style: Style,
    rating: u16,
    [miss, skip, waste]: [u8; 3],
    breadth: u16,
    nodes: u32,
) -> Row {
    Row { id, style, rating, skill: Skill { miss, skip, waste, breadth, nodes } }
}

/// More moves than a board has points.
const ALL: u16 = u16::MAX;

/// After a change here or to the network, `goren-lab opponents` measures the steps and ratings.
#[rustfmt::skip]
const TABLE: [Row; 16] = [
    //  id          style     rating miss skip waste breadth nodes
    row("chick",    Balanced,  400, [58,  90,  80],    1,      0),
    row("mouse",    Defence,   520, [38,  72,  58],    1,      0),
    row("rabbit",   Attack,    720, [28,  62,  45],    1,      0),
    row("frog",     Balanced,  890, [12,  45,  30],    1,      0),
    row("sheep",    Defence,  1060, [ 4,  22,  15],    1,      0),
    row("dog",      Attack,   1200, [ 3,  12,   8],    1,      0),
    row("panda",    Defence,  1420, [ 1,  20,   3],    3,      1),
    row("cat",      Balanced, 1600, [ 1,  12,   1],    4,     10),
    row("monkey",   Attack,   1790, [ 1,   8,   0],    5,     80),
    row("elephant", Defence,  1950, [ 0,   5,   0],    9,    200),
    row("fox",      Attack,   2120, [ 0,   3,   0],   12,    600),
    row("bear",     Balanced, 2270, [ 0,   0,   0],   20,    950),
    row("wolf",     Balanced, 2390, [ 0,   0,   0],   22,  2_000),
    row("owl",      Balanced, 2540, [ 0,   0,   0],   32,  4_000),
    row("lion",     Balanced, 2700, [ 0,   0,   0],  ALL,  9_000),
    row("tiger",    Balanced, 2810, [ 0,   0,   0],  ALL, 24_000),
];

/// One of the sixteen opponents, from 1, whom a child can beat, to 16.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Opponent {
    number: u8,
    skill: Skill,
}

/// An opponent that the table does not have.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the opponent must be a number from 1 to {}", Opponent::COUNT)]
#[non_exhaustive]
pub struct OpponentError;

impl Opponent {
    /// How many there are, and so the number of the strongest.
    pub const COUNT: u8 = TABLE.len() as u8;

    /// The opponent with this number.
    ///
    /// # Errors
    /// If the number is not from 1 to 16.
    pub fn new(number: u8) -> Result<Self, OpponentError> {
        Self::all().find(|opponent| opponent.number == number).ok_or(OpponentError)
    }

    /// Every opponent, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).zip(&TABLE).map(|(number, row)| Self { number, skill: row.skill })
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.number
    }

    /// Its animal, in lower-case English. It never changes, so it may be stored.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// Its Elo rating in Standard from even starts, on a scale that puts opponent 1 at 400. The
    /// scale is not that of any human federation.
    pub fn rating(self) -> u16 {
        self.row().rating
    }

    /// What it prefers when nothing is forced.
    pub fn style(self) -> Style {
        self.row().style
    }

    /// Whether its moves come from the network. In an opening protocol, every opponent's do.
    pub fn uses_network(self) -> bool {
        self.skill.breadth > 1
    }

    /// For the lab in this workspace. It may change in any release.
    #[doc(hidden)]
    pub fn skill_mut(&mut self) -> &mut Skill {
        &mut self.skill
    }

    pub(super) fn skill(self) -> Skill {
        self.skill
    }

    fn row(self) -> &'static Row {
        &TABLE[usize::from(self.number - 1)]
    }
}

impl FromStr for Opponent {
    type Err = OpponentError;

    fn from_str(text: &str) -> Result<Self, OpponentError> {
        Self::new(text.trim().parse().map_err(|_| OpponentError)?)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number.fmt(f)
    }
}
