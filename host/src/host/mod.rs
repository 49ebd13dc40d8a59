//! The running host: its parts, and the plugins that come and go.

mod debug;
mod election;
mod handover;
mod job;
mod listener;
mod memory_limit;
mod options;
mod probes;
mod registry;
mod runner;
mod supervisor;

pub use debug::Explanation;
pub use options::RunOptions;
pub use supervisor::{Host, Signals};
