//! Where components come from, and how they become revisions.

pub mod artifact_signature;
pub mod chunks;
pub mod config_map;
pub mod loader;
pub mod oci;
pub mod packing;
pub mod revision;
pub mod signature;
pub mod stored;
