//! Quick pairing. A seek is a row, and each poll of it looks for an opponent. So any node may serve
//! any request, and nothing runs while nobody is seeking.

mod counts;
mod matching;
mod routes;
mod seeking;
mod table;

pub(crate) use self::routes::{Description, routes};
