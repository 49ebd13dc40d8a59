//! Reads the layout that kubebuilder and operator-sdk give a project, and makes a manifest of it.

mod documents;
mod layout;
mod manager;
mod permissions;
mod roles;
mod selector;
mod webhooks;
mod workload;

pub use layout::Layout;
pub use permissions::scoped_rules;
pub use selector::label_selector;
pub use workload::Workload;
