//! The binaries as their users run them.

mod choose;
mod judge;
mod run;
mod serve;
