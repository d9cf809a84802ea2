//! Which moves defend.

use std::cell::RefCell;
use std::time::Duration;

use goren_engine::{Aim, Control, Limits, Searcher, Situation, Verdict};
use goren_rules::{Game, Point, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::host::{SubSearchControl, thinking_time};
use crate::solve::{SHORTENING_NODES, unfinished_game};
use crate::{Error, Host, Progress, Solution};

const DEFAULT_MS: u32 = 3_000;

/// Asks whether the side to move is threatened with a proven win, and which moves stop it.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct DefencesRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// The longest that the search may take. Without it, three seconds.
    #[ts(optional)]
    ms: Option<u32>,
}

/// A threat and the moves against it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Defences {
    /// What the opponent could prove if it were their move.
    pub threat: Solution,
    /// Every legal point if the threat is a win, and otherwise none.
    pub moves: Vec<Defence>,
}

/// One move against a threat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Defence {
    /// The move.
    pub point: Point,
    /// What becomes of it.
    pub verdict: DefenceVerdict,
}

/// What becomes of a move against a threat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DefenceVerdict {
    /// It is proven to lose.
    Loses,
    /// No sequence of threats refutes it.
    Holds,
    /// Time ran out, which proves nothing.
    Unknown,
}

impl DefencesRequest {
    pub(crate) fn validate(&self) -> Result<(Game, Duration), Error> {
        let time = thinking_time(self.ms.unwrap_or(DEFAULT_MS))?;
        Ok((unfinished_game(self.settings, &self.position)?, time))
    }

    pub(crate) fn answer(
        &self,
        searcher: &mut Searcher,
        host: &mut dyn Host,
    ) -> Result<Defences, Error> {
        let ((game, time), solver) = (self.validate()?, searcher.solver());
        let limits = |time| Limits::default().with_move_time(time);
        let passed = Situation::new(game.board(), game.rules(), !game.turn());
        let aim = Aim::default().with_shortening(SHORTENING_NODES);
        let threat: Solution =
            solver.solve(passed, aim, &limits(time / 2), &SubSearchControl::start(host)).into();
        let defences = |verdicts: &[(Point, Verdict)]| Defences {
            threat: threat.clone(),
            moves: verdicts
                .iter()
                .map(|&(point, it)| Defence { point, verdict: it.into() })
                .collect(),
        };
        if threat.win().is_none() {
            return Ok(defences(&[]));
        }
        let host = SharedHost(RefCell::new(host));
        let report =
            |so_far: &[_]| host.0.borrow_mut().progress(Progress::Defences(defences(so_far)));
        let verdicts = solver.defences((&game).into(), &limits(time), &host, report);
        Ok(defences(&verdicts))
    }
}

/// The solver holds the clock while it reports, though it never uses the two at once.
struct SharedHost<'a>(RefCell<&'a mut dyn Host>);

impl Control for SharedHost<'_> {
    fn elapsed(&self) -> Duration {
        self.0.borrow().elapsed()
    }

    fn is_stopped(&self) -> bool {
        self.0.borrow().is_stopped()
    }
}

impl From<Verdict> for DefenceVerdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Loses => Self::Loses,
            Verdict::Holds => Self::Holds,
            Verdict::Unknown => Self::Unknown,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::ErrorCode;
    use crate::testing::ask;

    #[test]
    fn only_the_blocks_of_a_three_hold() {
        let answer =
            ask(json!({ "question": "defences", "position": "g8h8i8/h9h7g7i9/w" })).unwrap();
        assert_eq!(answer["threat"]["plies"], 3);
        let moves = answer["moves"].as_array().unwrap();
        let others = moves.iter().filter(|it| it["verdict"] != "loses").map(|it| &it["point"]);
        assert_eq!(
            (moves.len(), others.collect::<Vec<_>>()),
            (218, vec![&json!("f8"), &json!("j8")])
        );
    }

    #[test]
    fn a_five_of_ones_own_defends_and_a_foul_is_not_listed() {
        let (settings, position) = (json!({ "rule": "renju" }), "f8g8h6h7a1b1c1d1/o1o2o3o4/b");
        let answer =
            ask(json!({ "question": "defences", "settings": settings, "position": position }));
        let answer = answer.unwrap();
        let find = |point: &str| {
            answer["moves"].as_array().unwrap().iter().find(|it| it["point"] == point)
        };
        let verdicts =
            ["e1", "o5", "n9", "h8"].map(|at| find(at).and_then(|it| it["verdict"].as_str()));
        assert_eq!(verdicts, [Some("holds"), Some("holds"), Some("loses"), None]);
    }

    #[test]
    fn without_a_threat_no_move_is_listed() {
        let answer = ask(json!({ "question": "defences", "position": "h8" }));
        assert_eq!(
            answer,
            Ok(json!({ "threat": { "result": "none", "escape": null }, "moves": [] }))
        );
        assert_eq!(
            ask(json!({ "question": "defences", "position": "z9" })),
            Err(ErrorCode::BadNotation)
        );
    }
}
