//! Admission and conversion, served by every replica, and the certificates for them.

mod admission;
mod authority;
pub mod certificates;
mod conversion;
mod handler;
pub mod injection;
mod overlap;
mod review;
mod routes;
mod scale;
pub mod server;
mod tls_secret;
mod unconverted;
