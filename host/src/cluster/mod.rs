//! Talking to the API server.

mod advice;
pub mod client;
pub mod deletion;
mod discovery;
pub mod events;
pub mod exec;
pub mod fence;
pub mod field_set;
mod intern;
mod key;
mod login;
pub mod object;
pub mod owner;
pub mod request;
pub mod resource;
pub mod response;
pub mod text;
pub mod transport;
mod unprocessed;
mod verbs;
pub mod version;
pub mod watch;

pub use client::Client;
pub use key::{Key, ObjectId};
pub use object::Object;
pub use request::Request;
pub use resource::Resource;
