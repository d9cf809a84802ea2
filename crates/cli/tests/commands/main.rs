//! The binaries as their users run them.

mod bench;
mod choose;
mod contest;
mod convert;
mod judge;
mod pbrain;
mod run;
mod serve;
