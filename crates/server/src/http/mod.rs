//! What every route shares: origin checks, client addresses, limits, bodies, errors and the page.

pub(crate) mod addresses;
pub(crate) mod body;
pub(crate) mod gate;
pub(crate) mod guard;
pub(crate) mod page;
pub(crate) mod rate;
pub(crate) mod site;
pub(crate) mod visitor;
