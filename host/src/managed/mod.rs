//! What it means to manage an object: its children, its status and its finalizers.
//!
//! All of it is written against [`Api`](crate::client::Api), so it is the same live, in a dry run and in a test.

pub mod apply;
pub mod child;
pub mod collector;
mod compare;
pub mod conditions;
pub mod create;
pub mod finalizer;
pub mod holds;
mod initial;
pub mod kept;
mod managers;
pub mod memo;
pub mod ownership;
mod recreate;
mod repair;
pub mod status;
mod status_patch;
mod subject;
mod takeover;

pub use subject::Subject;
