//! The binaries as their users run them.

mod choose;
mod contest;
mod judge;
mod pbrain;
mod run;
mod serve;
