//! What each import does, in terms of the client and of what it means to manage an object.

mod children;
mod dispatch;
pub mod http;
mod objects;
pub mod outside;
mod pods;
mod read;
mod rest;
mod server;

pub use dispatch::{Admitting, Reconciling};
