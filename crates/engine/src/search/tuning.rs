//! The numbers that shape the search. Scores are 200 to the logit.

/// Depths count sixteenths of a ply.
pub(super) const PLY: i32 = 16;

/// Move priorities count sixty-fourths of a logit.
pub(super) const LOGIT: i32 = 64;

/// Half the first window around the last depth's score.
pub(super) const ASPIRATION: i32 = 40;

/// The fours that the look for a quick win may play at each node.
pub(super) const VCF_BUDGET: u32 = 24;

/// From this depth, a stored move is tested for standing alone.
pub(super) const SINGULAR_DEPTH: i32 = 6 * PLY;

/// A move searched less deeply than this is not worth telling other threads of.
pub(super) const CLAIM_DEPTH: i32 = 3 * PLY;

/// Declares each tunable number with its value and the step by which a tuner should probe it.
macro_rules! tunable {
    ($($(#[$doc:meta])* $name:ident = $value:literal, by $step:literal;)+) => {
        /// The numbers that self-play tunes.
        #[derive(Debug, Clone, Copy)]
        pub struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)+
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)+ }
            }
        }

        impl Tuning {
            /// Each number's name, the number, and its step.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)+]
            }
        }
    };
}

tunable! {
    /// What a move costs in depth when it answers a three. The block of a four is free.
    defence_cost = 8, by 3;
    /// A node this far above beta is not searched,
    futility_base = 19, by 30;
    /// plus so much a ply.
    futility_per_ply = 79, by 20;
    /// Nor is one this far below alpha,
    razor_base = 70, by 40;
    /// plus so much a ply.
    razor_per_ply = 97, by 40;
    /// The moves tried at a node, in sixteenths,
    moves_base = 37, by 14;
    /// and so many more a ply.
    moves_per_ply = 24, by 9;
    /// Moves this far behind the best priority are dropped,
    lag_base = 80, by 35;
    /// plus so much a ply.
    lag_per_ply = 36, by 12;
    /// The reduction in depth for 4 of log₂ depth × log₂ count,
    reduction_by_count = 18, by 6;
    /// for a logit of lag,
    reduction_by_lag = 6, by 3;
    /// and at a node expected to fail high.
    reduction_at_cut = 9, by 7;
    /// A principal variation is reduced less.
    relief_on_pv = 8, by 7;
    /// Without a stored move, a deep node is searched this much less.
    reduction_without_move = 2, by 6;
    /// A stored move is extended if no other comes within so much a ply of it.
    singular_per_ply = 14, by 5;
    /// The priority added to the move that last refuted a sibling.
    killer_bonus = 60, by 30;
    /// The root keeps moves that lag by this much more than other nodes do.
    root_lag = 103, by 50;
}

impl Tuning {
    /// How far behind the best priority a move may be and still be searched.
    pub(super) fn max_lag(&self, depth: i32) -> i32 {
        self.lag_base + self.lag_per_ply * depth / PLY
    }

    pub(super) fn max_count(&self, depth: i32) -> i32 {
        (self.moves_base + self.moves_per_ply * depth / PLY) / 16
    }

    /// How much less deeply the `count`th move of a node is searched at first.
    pub(super) fn reduction(
        &self,
        depth: i32,
        is_pv: bool,
        is_cut: bool,
        count: i32,
        lag: i32,
    ) -> i32 {
        let by_count =
            (log2(depth.max(0) + PLY) - log2(PLY)) * log2(count) * self.reduction_by_count;
        let reduction = by_count / (4 * 16 * 16)
            + lag.min(8 * LOGIT) * self.reduction_by_lag / LOGIT
            + i32::from(is_cut) * self.reduction_at_cut
            - i32::from(is_pv) * self.relief_on_pv;
        reduction.max(0)
    }
}

/// Roughly log₂, in sixteenths, of a positive number.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
