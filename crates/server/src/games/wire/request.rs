//! Requests, and the short replies to them.

use goren_rules::{Fouls, OnFoul, Opening, Rule, Seat, Size};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::described;

/// The body of `POST /api/v1/games`. Every field is optional, and so is the body.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    /// `freestyle` (the default), `standard` or `renju`.
    #[schema(value_type = Option<String>)]
    pub rule: Option<Rule>,
    /// From 5 to 22; 15 by default.
    #[schema(value_type = Option<u8>)]
    pub size: Option<Size>,
    /// Those of `double-three`, `double-four` and `overline` that Renju forbids; all by default.
    #[schema(value_type = Option<Vec<String>>)]
    pub fouls: Option<Fouls>,
    /// The opening protocol, such as `swap2`; `free` by default.
    #[schema(value_type = Option<String>)]
    pub opening: Option<Opening>,
    /// Whether a foul is refused (`refuse`, the default) or loses (`lose`).
    #[schema(value_type = Option<String>)]
    pub on_foul: Option<OnFoul>,
    /// None by default.
    pub clock: Option<TimeControl>,
    /// The creator's name: at most 40 characters, some of them visible and none of them a control.
    pub name: Option<String>,
    /// The creator's seat; `first` by default.
    pub seat: Option<SeatChoice>,
    /// Whether the lobby shows the game, first as a challenge and then to watch. False by default.
    pub listed: Option<bool>,
    /// Makes the request safe to repeat: the same key gives the same game, seat and token. It is
    /// as secret as the token, so draw 20 to 128 characters at random, afresh for each game.
    pub key: Option<String>,
}

/// The seat that a game's creator wants.
#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SeatChoice {
    First,
    Second,
    Random,
}

/// Each player's time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct TimeControl {
    /// From 100 ms to a day.
    pub initial_ms: u64,
    /// Added whenever the turn passes to the opponent, so once for an opening's several stones.
    /// At most an hour.
    #[serde(default)]
    pub increment_ms: u64,
}

/// The body of `POST /api/v1/games/{id}/join`. Every field is optional, and so is the body.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(crate) struct Join {
    /// At most 40 characters, some of them visible and none of them a control.
    pub name: Option<String>,
    /// Makes the request safe to repeat, as in `NewGame`. Without it a repeat gets `full`.
    pub key: Option<String>,
}

/// The reply to creating or joining a game.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ticket {
    /// The game. Whoever knows the id may watch it, and join it while a seat is free.
    pub id: String,
    /// The secret that holds the seat. It also holds the other seat of the rematch, and so on.
    pub token: String,
    #[schema(value_type = described::Seat)]
    pub seat: Seat,
}

/// The reply to `GET /api/v1/games/{id}/seat`: the seat that the bearer's token holds.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Held {
    #[schema(value_type = described::Seat)]
    pub seat: Seat,
}

/// The body of `POST /api/v1/games/{id}/actions`. Repeating a request that succeeded, however
/// much later, changes nothing and gives the current state.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Act {
    /// The `seq` of the last state that the sender saw.
    pub seq: u32,
    /// On the sender's turn, a move: a point, `pass`, or a word of the opening such as `swap`.
    /// On either turn, one of the words in the sender's `may` (`resign` may also be written with
    /// the sender's own seat, as `resign:first`); `claim`; or `accept:ID` or `decline:ID` with an
    /// offer's id. Declining one's own offer withdraws it. Offering a draw or a rematch that the
    /// opponent is offering accepts it.
    pub action: String,
}
