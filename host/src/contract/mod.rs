//! The documents that plugins, users and the host agree on.

pub mod admission;
pub mod built_in;
pub mod crd;
pub mod expansion;
pub mod filling;
pub mod grants;
pub mod kind;
pub mod manifest;
mod parsing;
pub mod plugin_object;
pub mod process;
pub mod pruning;
pub mod rollout_policy;
pub mod rollout_status;
pub mod rules;
mod schema;
pub mod settings;
mod validation;
pub mod widening;
