//! How well each side played, as one number.

use goren_rules::Color;

use super::Accuracy;
use super::assessment::{OVERWHELMING, fall};
use super::defeat::Step;

/// One logit, on the scale of the estimates. A move that loses so much scores half.
const LOGIT: i32 = 200;

pub(super) fn accuracy(steps: &[Step]) -> Accuracy {
    Accuracy { black: mean_score(steps, Color::Black), white: mean_score(steps, Color::White) }
}

/// A move in a hopeless position can lose nothing, and counting it would flatter the loser.
fn mean_score(steps: &[Step], color: Color) -> Option<u8> {
    let counts = |step: &&Step| {
        let before = step.before;
        before.turn == color && !before.in_opening && before.value(color) > -OVERWHELMING
    };
    let scores = Vec::from_iter(steps.iter().filter(counts).map(thousandths));
    let mean = scores.iter().sum::<i32>().checked_div(i32::try_from(scores.len()).ok()?)?;
    u8::try_from((mean + 5) / 10).ok()
}

/// A move's score. Whole numbers keep it the same on every processor.
fn thousandths(step: &Step) -> i32 {
    let color = step.before.turn;
    let lost = match step.leaves_a_win_for(color) {
        true => 0,
        false => fall(step.before.value(color), step.after.value(color)).max(0),
    };
    1000 * LOGIT / (LOGIT + lost)
}
