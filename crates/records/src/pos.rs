//! `.pos`: a count, then one byte `15y + x` for each move on 15×15.

use goren_rules::{Action, Size};

use crate::{Cause, Entry, NodeId, Notice, from_top_left};

const PASS: u8 = 0xf0;

/// The format has no signature, so this goes by length. Text of just that length is told from it
/// by repeating a byte, which a game cannot.
pub(crate) fn fits(bytes: &[u8], could_be_text: bool) -> bool {
    let [count, moves @ ..] = bytes else { return false };
    let repeats = |(at, byte): (usize, &u8)| *byte != PASS && moves[..at].contains(byte);
    usize::from(*count) == moves.len() && !(could_be_text && moves.iter().enumerate().any(repeats))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Entry, Notice> {
    let mut entry = Entry::default();
    let mut node = NodeId::ROOT;
    for (offset, &byte) in bytes.iter().enumerate().skip(1) {
        let action = match from_top_left(byte % 15, byte / 15, Size::default()) {
            Some(point) => Action::Stone(point),
            None if byte == PASS => Action::Pass,
            None => {
                return Err(Notice::new(Cause::OffBoard, format!("{byte:#04x}")).at_byte(offset));
            }
        };
        node = entry.record.tree.push(node, action);
    }
    Ok(entry)
}
