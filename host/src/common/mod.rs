//! Small things that every other folder uses.

pub mod backoff;
pub mod diff;
pub mod digest;
pub mod failure;
pub mod json;
pub mod leaves;
pub mod names;
pub mod quantity;
mod scalars;
pub mod selector;
pub mod task;
pub mod text;
pub mod tls;
pub mod units;
pub mod weight;
pub mod yaml;
