//! The questions that a front end asks, as serde types, free of any transport.
//!
//! Every question is stateless: it carries its settings and its position.
//!
//! ```
//! use goren_api::{Request, answer};
//! use goren_engine::{Searcher, Stopwatch};
//!
//! let request: Request = serde_json::from_str(r#"{"question": "view", "position": "h8i9"}"#)?;
//! let view = answer(&request, &mut Searcher::new(0), &mut Stopwatch::start())?;
//! assert_eq!(serde_json::to_value(view)?["turn"], "black");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyse;
mod choose;
mod defences;
mod error;
mod explain;
mod host;
mod puzzle;
mod record;
mod request;
mod review;
mod solve;
#[cfg(test)]
mod testing;
mod threats;
#[cfg(test)]
mod typescript;
mod view;

pub use analyse::{AnalyseRequest, EvaluatedLine, Evaluation};
pub use choose::{Choice, ChooseRequest};
pub use defences::{Defence, DefenceVerdict, Defences, DefencesRequest};
pub use error::{Error, ErrorCode};
pub use explain::ExplainRequest;
pub use host::{Host, MAX_THINKING_MS, Progress};
pub use puzzle::{Puzzle, PuzzleFile, PuzzleTheme};
pub use record::{MAX_RECORD_BYTES, MAX_RECORD_NODES, MAX_REQUEST_BYTES};
pub use record::{ReadRecordRequest, RecordFile, WriteRecordRequest, WrittenRecord};
pub use request::{Answer, Request, answer};
pub use review::{Judgement, JudgementCode, Review, ReviewRequest, ReviewedMove, Standing};
pub use solve::{ForcedWin, Solution, SolveRequest};
pub use threats::{Threats, ThreatsRequest};
pub use view::{Foul, Stone, View, ViewRequest};
