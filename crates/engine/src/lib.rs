//! Goren's players, from a random mover to a tournament search.
//!
//! The engine does no I/O and reads no clock of its own: each search is handed a [`Control`].
//!
//! ```
//! use goren_engine::{Level, Limits, Searcher, Stopwatch};
//! use goren_rules::{Game, Settings};
//!
//! let game = Game::parse(Settings::default(), "h8 a1 i8 a2 j8 a3 k8 g8")?;
//! let mut searcher = Searcher::new(1 << 20);
//! let action = searcher.choose(&game, Level::new(5)?, 0, &Limits::default(), &mut Stopwatch::start());
//! assert_eq!(action, Some("l8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod bench;
mod by_fours;
mod control;
mod grid;
mod ladder;
mod limits;
mod network;
mod opening;
mod search;
mod searcher;
mod situation;
mod solver;
#[cfg(test)]
mod testing;

pub use analysis::{Analysis, Line, Score};
pub use bench::{Bench, bench};
pub use control::{Control, Stopwatch};
pub use ladder::{Level, LevelError};
pub use limits::Limits;
pub use network::{Network, NetworkError};
pub use searcher::Searcher;
pub use situation::Situation;
pub use solver::{Aim, Solution, Solver, Verdict, Win};

/// The network's layout and the search's numbers, for the lab in this workspace. It may change in any release.
#[doc(hidden)]
pub mod layout {
    pub use crate::network::file::{Neuron, VIEWS, network_file, view_index};
    pub use crate::network::window::{WINDOWS, all_windows, window_number, window_shapes};
    pub use crate::network::{
        CELL_UNIT, CHANNELS, LAYER_UNIT, MAX_BIAS, MAX_ROW, MAX_WEIGHT, WEIGHT_UNIT,
    };
    pub use crate::search::Tuning;
}
