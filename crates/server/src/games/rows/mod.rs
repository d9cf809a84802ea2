//! Between the fold and the store, which folds no game: the rows that are written for a game.

mod copy;
mod entry;
