//! Compiles components, and runs each call in a fresh instance.

mod call;
pub mod capacity;
mod clock;
mod code_cache;
pub mod compile;
mod engine;
mod guest;
pub mod image;
mod imports;
mod limiter;
mod meter;
mod operator_imports;
mod program;
mod ration;
mod wasi;
mod wasi_context;

pub use call::{Call, Completed};
pub use engine::Sandbox;
pub use program::Program;
pub use ration::Portion;
