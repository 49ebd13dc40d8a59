//! From a key in a queue to a call, and back.

mod active;
pub mod census;
pub mod dispatcher;
mod events;
pub mod evidence;
mod memory;
pub mod pass;
mod plugin;
pub mod publish;
pub mod queue;
#[cfg(test)]
mod queue_tests;
mod rate_limiter;
mod reconciler;
pub mod recorder;
pub mod revisions;
pub mod router;
pub mod routing;
pub mod start;
mod survey;
pub mod trail;
mod workers;

pub use active::{Active, Identity};
pub use plugin::{Plugin, Plugins, Services};
