//! The numbers that shape the search. Scores are 200 to the logit.

/// Depths count sixteenths of a ply.
pub(super) const PLY: i32 = 16;

/// Move priorities count sixty-fourths of a logit.
pub(super) const LOGIT: i32 = 64;

/// Half the first window around the last depth's score.
pub(super) const ASPIRATION: i32 = 40;

/// The fours that the look for a quick win may play at each node.
pub(super) const VCF_BUDGET: u32 = 24;

/// What a move costs in depth when it answers a three. The block of a four is free.
pub(super) const DEFENCE_COST: i32 = 10;

/// A node this far above beta, plus so much a ply, is not searched.
pub(super) const FUTILITY_BASE: i32 = 10;
pub(super) const FUTILITY_PER_PLY: i32 = 60;

/// Nor is one this far below alpha, plus so much a ply.
pub(super) const RAZOR_BASE: i32 = 60;
pub(super) const RAZOR_PER_PLY: i32 = 130;

/// The moves tried at a node: so many, and so many more for every four plies.
pub(super) const MOVES_BASE: i32 = 2;
pub(super) const MOVES_PER_FOUR_PLIES: i32 = 6;

/// Moves this far behind the best priority are dropped, plus so much a ply.
pub(super) const LAG_BASE: i32 = 110;
pub(super) const LAG_PER_PLY: i32 = 36;

/// Reductions in depth: for 256 of log₂ depth × log₂ count in sixteenths, for a logit of lag, and
/// at a node expected to fail high. A principal variation is reduced less.
pub(super) const REDUCTION_BY_COUNT: i32 = 3;
pub(super) const REDUCTION_BY_LAG: i32 = 7;
pub(super) const REDUCTION_AT_CUT: i32 = 12;
pub(super) const RELIEF_ON_PV: i32 = 12;

/// Without a stored move, a deep node is searched this much less.
pub(super) const REDUCTION_WITHOUT_MOVE: i32 = 8;

/// A stored move is extended, from this depth, if no other comes within so much a ply of it.
pub(super) const SINGULAR_DEPTH: i32 = 6 * PLY;
pub(super) const SINGULAR_PER_PLY: i32 = 10;

/// The priority added to the move that last refuted a sibling.
pub(super) const KILLER_BONUS: i32 = 48;

/// Roughly log₂, in sixteenths, of a positive number.
pub(super) fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
