//! The computer's action.

use goren_engine::{Analysis, Level, Limits, Searcher};
use goren_rules::{Action, Game, IllegalAction, Settings, Stage};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::host::{HostControl, thinking_time};
use crate::{Error, ErrorCode, Host, Progress};

/// Asks a level for its action.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ChooseRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// From 1 to 8.
    level: u8,
    /// Breaks ties and varies the opening.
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
    pub(crate) fn validate(&self) -> Result<(Game, Level, Limits), Error> {
        let level = Level::new(self.level).map_err(|error| {
            let levels = 1..=Level::FULL_STRENGTH.number().into();
            ErrorCode::OutOfRange.because(error).with_range("level", levels)
        })?;
        let time = self.ms.map(thinking_time).transpose()?;
        let limits = time.map_or(Limits::default(), |time| Limits::default().with_move_time(time));
        let game = Game::parse(self.settings, &self.position)?;
        match game.outcome() {
            Some(_) => Err(IllegalAction::GameOver.into()),
            None => Ok((game, level, limits)),
        }
    }

    pub(crate) fn evaluates(&self) -> bool {
        self.validate()
            .is_ok_and(|(game, level, _)| level.uses_network() || game.stage() != Stage::Play)
    }

    pub(crate) fn answer(
        &self,
        searcher: &mut Searcher,
        host: &mut dyn Host,
    ) -> Result<Choice, Error> {
        let (game, level, limits) = self.validate()?;
        let progress = |analysis: &Analysis| Progress::Thinking { depth: analysis.depth };
        let action =
            searcher.choose(&game, level, self.seed, &limits, &mut HostControl { host, progress });
        Ok(Choice { action: action.ok_or(IllegalAction::GameOver)? })
    }
}
