//! The computer's action.

use goren_engine::{Analysis, Computer, Level, Limits, Opponent, Searcher};
use goren_rules::{Action, Game, IllegalAction, Settings, Stage};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::host::{HostControl, thinking_time};
use crate::{Error, ErrorCode, Host, Progress};

/// Asks a level or an opponent for its action.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ChooseRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// From 1 to 8. Give either this or `opponent`.
    #[ts(optional)]
    level: Option<u8>,
    /// From 1 to 16.
    #[ts(optional)]
    opponent: Option<u8>,
    /// Breaks ties, varies the opening, and decides what an opponent overlooks.
    #[serde(default)]
    #[ts(type = "number")]
    seed: u64,
    /// The longest that the search may take. Without it, level 8 takes a second.
    #[ts(optional)]
    ms: Option<u32>,
}

/// The computer's action.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Choice {
    /// A point, `pass`, or an opening choice.
    #[serde(rename = "move")]
    pub action: Action,
}

impl ChooseRequest {
    fn computer(&self) -> Result<Computer, Error> {
        match (self.level, self.opponent) {
            (Some(level), None) => Level::new(level).map(Computer::Level).map_err(|error| {
                let levels = 1..=Level::FULL_STRENGTH.number().into();
                ErrorCode::OutOfRange.because(error).with_range("level", levels)
            }),
            (None, Some(number)) => {
                Opponent::new(number).map(Computer::Opponent).map_err(|error| {
                    let opponents = 1..=Opponent::COUNT.into();
                    ErrorCode::OutOfRange.because(error).with_range("opponent", opponents)
                })
            }
            _ => Err(ErrorCode::BadRequest.because("give either `level` or `opponent`")),
        }
    }

    pub(crate) fn validate(&self) -> Result<(Game, Computer, Limits), Error> {
        let computer = self.computer()?;
        let time = self.ms.map(thinking_time).transpose()?;
        let limits = time.map_or(Limits::default(), |time| Limits::default().with_move_time(time));
        let game = Game::parse(self.settings, &self.position)?;
        match game.outcome() {
            Some(_) => Err(IllegalAction::GameOver.into()),
            None => Ok((game, computer, limits)),
        }
    }

    pub(crate) fn evaluates(&self) -> bool {
        self.validate()
            .is_ok_and(|(game, computer, _)| computer.uses_network() || game.stage() != Stage::Play)
    }

    pub(crate) fn answer(
        &self,
        searcher: &mut Searcher,
        host: &mut dyn Host,
    ) -> Result<Choice, Error> {
        let (game, computer, limits) = self.validate()?;
        let progress = |analysis: &Analysis| Progress::Thinking { depth: analysis.depth };
        let action = searcher.choose(
            &game,
            computer,
            self.seed,
            &limits,
            &mut HostControl { host, progress },
        );
        Ok(Choice { action: action.ok_or(IllegalAction::GameOver)? })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::testing::ask;
    use crate::{ErrorCode, Request};

    fn question(player: Value) -> Value {
        let mut question = json!({ "question": "choose", "position": "g8 f8 h8 i7 i8 h11 j8" });
        question.as_object_mut().unwrap().extend(player.as_object().unwrap().clone());
        question
    }

    #[test]
    fn a_level_or_an_opponent_is_asked_but_not_both() {
        let ask = |player| ask(question(player));
        assert_eq!(ask(json!({ "level": 2 })), Ok(json!({ "move": "k8" })));
        assert_eq!(ask(json!({ "opponent": 16 })), Ok(json!({ "move": "k8" })));
        assert_eq!(ask(json!({ "opponent": 17 })), Err(ErrorCode::OutOfRange));
        assert_eq!(ask(json!({ "opponent": 1, "level": 1 })), Err(ErrorCode::BadRequest));
        assert_eq!(ask(json!({})), Err(ErrorCode::BadRequest));
    }

    #[test]
    fn a_weak_opponent_needs_the_network_only_in_a_protocol() {
        let evaluates = |it| serde_json::from_value::<Request>(question(it)).unwrap().evaluates();
        assert!(!evaluates(json!({ "opponent": 1 })));
        assert!(evaluates(json!({ "opponent": 16 })));
        let settings = json!({ "opening": "swap2" });
        assert!(evaluates(json!({ "opponent": 1, "settings": settings, "position": "" })));
    }
}
