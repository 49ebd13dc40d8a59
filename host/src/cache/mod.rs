//! One plugin's watches, the objects that they keep, and who depends on what.

mod budget;
mod caches;
mod contents;
mod demand;
mod dependencies;
mod feed;
mod index;
mod informer;
mod layout;
mod polled;
mod query;
mod reads;
#[cfg(test)]
mod reads_tests;
mod sharing;
mod state;
mod store;
mod terms;
#[cfg(test)]
mod tests;
mod tracker;
mod turns;
mod watched;

pub use caches::{Caches, Checkpoints};
pub use contents::{Health, KnownChildren};
pub use demand::Advice;
pub use feed::{Change, Replay};
pub use layout::Layout;
pub use query::Query;
pub use sharing::Follower;
pub use tracker::{Lookup, Tracker};
pub use watched::Selection;
