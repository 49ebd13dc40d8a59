//! Components in OCI registries, in the CNCF layout for WebAssembly artifacts.

mod cosign;
mod error;
pub mod pull_secret;
mod registries;
mod repository;
mod token;

pub use registries::{Artifact, Registries, parse_reference};
