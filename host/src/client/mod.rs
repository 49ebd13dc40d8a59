//! The one way from a plugin's call, or from the host on its behalf, to a cluster.
//!
//! A typed request passes layers that each have one job:
//! guard, journal, then the cache or a dry run, and then the API server or a cluster in memory.

mod api;
mod backend;
mod cached;
pub mod discovery;
pub mod dry_run;
mod environment;
mod guard;
pub mod journal;
mod live;
pub mod memory;
pub mod request;
mod shared_reads;
mod skim;
mod trial;

pub use api::Api;
pub use backend::Backend;
pub use cached::Cached;
pub use environment::Environment;
pub use guard::DeleteGuard;
pub use live::Live;
pub use skim::Skim;
pub use trial::Trial;
