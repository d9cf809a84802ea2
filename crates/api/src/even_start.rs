//! A fair opening, dealt without a search.

use goren_engine::{EvenStartError, EvenStarts};
use goren_rules::{Action, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, ErrorCause, ErrorCode};

/// Asks for the first moves of a game in which neither side is ahead.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EvenStartRequest {
    #[serde(default)]
    settings: Settings,
    /// Picks the start and its orientation.
    #[serde(default)]
    #[ts(type = "number")]
    seed: u64,
}

/// The first moves of a game in which neither side is ahead.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct EvenStart {
    /// Points, from Black's first.
    pub actions: Vec<Action>,
}

impl EvenStartRequest {
    pub(crate) fn answer(&self) -> Result<EvenStart, Error> {
        let starts = EvenStarts::new(self.settings).map_err(no_even_start)?;
        Ok(EvenStart { actions: starts.deal(self.seed).actions().to_vec() })
    }
}

fn no_even_start(error: EvenStartError) -> Error {
    ErrorCode::BadSettings.because(error).with_cause(ErrorCause::NoEvenStart)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::testing::ask;
    use crate::{ErrorCode, Request};

    #[test]
    fn a_seed_deals_five_stones_without_a_search() {
        let settings = json!({ "rule": "standard" });
        let question =
            |seed| json!({ "question": "even-start", "settings": settings, "seed": seed });
        let request: Request = serde_json::from_value(question(1)).unwrap();
        assert!(!request.searches() && !request.evaluates());
        let [first, again, other] = [1, 1, 2].map(|seed| ask(question(seed)).unwrap());
        assert_eq!(first["actions"].as_array().unwrap().len(), 5);
        assert!(first == again && first != other);
    }

    #[test]
    fn settings_without_an_even_start_are_refused() {
        let question = json!({ "question": "even-start", "settings": { "size": 7 } });
        assert_eq!(ask(question), Err(ErrorCode::BadSettings));
    }
}
