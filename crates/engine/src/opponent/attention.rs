//! Which of the threes and fours on the board an opponent notices.

use fastrand::Rng;
use goren_rules::{Color, Game, Point, Threat, ThreatKind};

use crate::grid::Cell;

// What each feature of a threat does to the odds of missing it, in per cent.
const SPLIT: u64 = 250;
const DIAGONAL: u64 = 160;
const FOUR: u64 = 20;
/// People watch their own rows more closely than the other side's.
const OWN: u64 = 40;
/// Added for each step between the threat and the nearer of the last two moves.
const EACH_STEP_AWAY: u64 = 50;

/// What an opponent has seen of the board, for one move.
pub(super) struct Attention {
    noticed: Vec<Threat>,
    /// The lines of the threats that it missed: whose, a cell on the line, and the direction.
    missed: Vec<(Color, Cell, usize)>,
    /// The last two moves, where there are any.
    pub recent: Vec<Point>,
}

impl Attention {
    /// `miss` is the chance, in per cent, of missing the plainest three.
    pub fn new(game: &Game, miss: u8, rng: &mut Rng) -> Self {
        let moves = game.actions().iter().rev().filter_map(|action| action.point());
        let recent: Vec<_> = moves.take(2).collect();
        let is_noticed = |threat: &Threat| {
            let missing = u64::from(miss) * difficulty(threat, game.turn(), &recent);
            rng.u64(..missing + 100 * u64::from(100 - miss)) >= missing
        };
        let (noticed, missed): (Vec<_>, Vec<_>) =
            game.rules().threats(game.board()).into_iter().partition(is_noticed);
        let line = |threat: &Threat| (threat.color, threat.stones[0].into(), line_of(threat));
        Self { noticed, missed: missed.iter().map(line).collect(), recent }
    }

    pub fn noticed(&self, color: Color, kind: ThreatKind) -> impl Iterator<Item = &Threat> {
        self.noticed.iter().filter(move |threat| threat.color == color && threat.kind == kind)
    }

    /// Whether the stones of `color` on this line through `cell` have gone unseen.
    pub fn overlooks(&self, color: Color, cell: Cell, line: usize) -> bool {
        self.missed.iter().any(|&(owner, stone, direction)| {
            (owner, direction) == (color, line) && stone.steps_to(cell, line).is_some()
        })
    }
}

/// The odds of missing `threat`, in per cent of those of missing the plainest three.
fn difficulty(threat: &Threat, turn: Color, recent: &[Point]) -> u64 {
    let stones = &threat.stones;
    let distances = recent.iter().flat_map(|last| stones.iter().map(|stone| stone.distance(*last)));
    let by_distance = 100 + EACH_STEP_AWAY * u64::from(distances.min().unwrap_or(0));
    let features = [
        (SPLIT, stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)),
        (DIAGONAL, stones[0].column() != stones[1].column() && stones[0].row() != stones[1].row()),
        (FOUR, threat.kind == ThreatKind::Four),
        (OWN, threat.color == turn),
    ];
    let factors = features.into_iter().filter_map(|(factor, applies)| applies.then_some(factor));
    factors.fold(by_distance, |odds, factor| odds * factor / 100)
}

/// The grid's number for the direction in which `threat` lies.
pub(super) fn line_of(threat: &Threat) -> usize {
    let [first, second] = [0, 1].map(|index| Cell::from(threat.stones[index]));
    (0..4).find(|&line| first.steps_to(second, line).is_some()).expect("a threat lies on a line")
}
