//! The numbers that shape the search. Scores are 200 to the logit.

/// Depths count sixteenths of a ply.
pub(super) const PLY: i32 = 16;

/// Move priorities count sixty-fourths of a logit.
pub(super) const LOGIT: i32 = 64;

/// The fours that the look for a quick win may play at each node.
pub(super) const VCF_BUDGET: u32 = 24;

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
    /// What a move costs in depth when it answers a three,
    defence_cost = 7, by 3;
    /// puts the answer off with a four,
    delay_cost = 7, by 3;
    /// makes any other four,
    four_cost = 10, by 4;
    /// or makes a three. The block of a four is free, and a quiet move costs a ply.
    three_cost = 9, by 4;
    /// A node under threat of a four-three is searched this far past the horizon.
    threatened_reach = 8, by 7;

    /// A node is not searched if its estimate is above beta by so much a ply,
    futility_per_ply = 21, by 24;
    /// and so much for 4 of plies squared,
    futility_per_square = 39, by 14;
    /// and this much more under threat of a four-three,
    futility_threatened = 229, by 50;
    /// all less this.
    futility_discount = 14, by 30;
    /// It then gives up so many sixty-fourths of its lead.
    futility_doubt = 16, by 20;
    /// Nor is a node searched that is this far below alpha,
    razor_base = 20, by 40;
    /// plus so much a ply,
    razor_per_ply = 161, by 45;
    /// so much for 4 of plies squared,
    razor_per_square = 10, by 18;
    /// and this much under threat of a four-three.
    razor_threatened = 21, by 50;
    /// Both margins grow by so many sixty-fourths of beta's size,
    margin_by_score = 5, by 6;
    /// and leave out so many sixteenths of the depth from which the estimate came.
    stored_trust = 5, by 6;

    /// Within the margins, a node loses this much depth for 100 above beta,
    reduction_above = 8, by 6;
    /// and this much for 100 below.
    reduction_below = 4, by 5;
    /// Without a stored move, a deep node is searched this much less.
    reduction_without_move = 16, by 7;
    /// From this depth, a stored move is tested against the others.
    singular_depth = 146, by 24;
    /// If none comes within so much a ply of it,
    singular_per_ply = 21, by 5;
    /// it is searched this much deeper.
    singular_extension = 9, by 6;
    /// A shallow node that fails high gives up so many sixty-fourths of its lead.
    cut_doubt = 48, by 20;

    /// The moves tried at a node, in sixteenths,
    moves_base = 53, by 14;
    /// and so many more a ply.
    moves_per_ply = 20, by 9;
    /// Moves this far behind the best priority are dropped,
    lag_base = 33, by 35;
    /// plus so much a ply,
    lag_per_ply = 54, by 16;
    /// and this much in a principal variation,
    pv_lag = 254, by 55;
    /// at the root,
    root_lag = 67, by 45;
    /// or while every move tried has lost.
    lost_lag = 186, by 90;

    /// A later move's reduction in depth for 4 of log₂ depth × log₂ count,
    reduction_by_count = 11, by 6;
    /// for a logit of lag,
    reduction_by_lag = 6, by 4;
    /// for an estimate 200 below alpha,
    reduction_by_gap = 18, by 8;
    /// at a node expected to fail high,
    reduction_at_cut = 10, by 6;
    /// and among the answers to a three.
    reduction_in_defence = 4, by 8;
    /// A principal variation is reduced less,
    relief_on_pv = 19, by 9;
    /// and so is a three or a four.
    relief_in_attack = 19, by 9;
    /// A reduced move that beats alpha by 100 is searched again this much deeper than usual.
    surprise_extension = 37, by 10;

    /// The priority added to the move that last refuted a sibling,
    killer_bonus = 69, by 35;
    /// to the one that last refuted the opponent's move,
    answer_bonus = 111, by 45;
    /// and to one that has always been best.
    merit_bonus = 137, by 55;
    /// A merit moves so many 1024ths a ply towards each result,
    merit_rate = 64, by 26;
    /// or so many if no other move was tried.
    first_merit_rate = 20, by 8;

    /// The sixty-fourths that are corrected of the usual error after the opponent's last move,
    their_error = 41, by 14;
    /// after the mover's,
    our_error = 12, by 14;
    /// and with these threats on the board.
    threat_error = 8, by 14;
    /// A usual error moves so many 1024ths a ply towards each new one.
    error_rate = 72, by 22;

    /// The root's first window reaches this far either side of the last score.
    aspiration = 37, by 16;
}
