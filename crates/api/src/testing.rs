//! Asking without a real clock, so that a loaded machine changes no answer.

use std::cell::Cell;
use std::time::Duration;

use goren_engine::Searcher;
use serde_json::Value;

use crate::{ErrorCode, Host, Progress, answer};

/// A host whose clock moves a millisecond each time it is read.
#[derive(Default)]
pub struct FakeHost {
    pub ticks: Cell<u64>,
    pub heard: Vec<Progress>,
    /// It stops the answer once it has heard this much.
    pub stop_after: Option<usize>,
}

impl Host for FakeHost {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.ticks.replace(self.ticks.get() + 1))
    }

    fn is_stopped(&self) -> bool {
        self.stop_after.is_some_and(|count| self.heard.len() >= count)
    }

    fn progress(&mut self, progress: Progress) {
        self.heard.push(progress);
    }
}

pub fn ask(question: Value) -> Result<Value, ErrorCode> {
    let request = serde_json::from_value(question).unwrap();
    let answer = answer(&request, &mut Searcher::new(1 << 20), &mut FakeHost::default());
    answer.map(|answer| serde_json::to_value(answer).unwrap()).map_err(|error| error.code)
}
