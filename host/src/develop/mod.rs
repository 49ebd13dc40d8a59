//! What an author needs: projects, builds, test cases, and a control plane to try things on.

pub mod ansible;
pub mod assets;
pub mod build;
pub mod cases;
pub mod control_plane;
mod credentials;
pub mod files;
mod foreign_imports;
mod function_names;
mod go;
pub mod helm;
mod network_clients;
pub mod operator;
mod reuse;
pub mod tools;
mod unfit_crates;
mod workspace;
