//! Whether a revision may start, how it goes in, and whether it may stay.

pub mod baseline;
pub mod canary;
pub mod checks;
pub mod delete_guard;
pub mod facts;
pub mod finalizers;
pub mod gate;
pub mod history;
pub mod machine;
#[cfg(test)]
mod machine_tests;
pub mod observer;
pub mod plan;
pub mod protected;
pub mod staging;
pub mod step;
pub mod trial;
mod verdict;
