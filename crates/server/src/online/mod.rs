//! Games between people on different devices.
#![allow(dead_code, unused_imports, reason = "the routes that use these types come next")]

mod wire;
