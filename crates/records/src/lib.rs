//! Game records: the tree of a game or a book, and the files that hold one.
//!
//! ```
//! use goren_records::{NodeId, Record};
//! use goren_rules::{Game, Settings};
//!
//! let mut record = Record::from(&Game::parse(Settings::default(), "h8 i9")?);
//! record.info.black = "Player A".into();
//! let corner = record.tree.push(NodeId::ROOT, "a1".parse()?);
//! record.tree.set_comment(corner, "Too far out");
//! assert!(record.to_sgf().ends_with("PB[Player A]\n(;B[hh];W[ig])\n(;B[ao]C[Too far out]))\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod record;
mod rule_name;
mod sgf;
mod tree;

use std::borrow::Cow;

pub use record::{Info, Record, Verdict};
pub use tree::{NodeId, Tree};

/// The same text with `\n` for every line end.
fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}
