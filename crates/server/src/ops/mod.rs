//! What an operator watches: health and metrics.

pub(crate) mod memory;
pub(crate) mod metrics;
