//! The trait that each layer of the client implements.

use std::sync::Arc;

use futures::future::BoxFuture;

use super::request::{ApiRequest, Response};
use crate::cluster::Resource;
use crate::common::failure::Failure;
use crate::seam::effect::Kind;

pub type Sent<'a> = BoxFuture<'a, Result<Response, Failure>>;
pub type Resolved<'a> = BoxFuture<'a, Result<Arc<Resource>, Failure>>;

/// A cluster, or a layer in front of one.
pub trait Backend: Send + Sync {
    fn resolve<'a>(&'a self, kind: &'a Kind) -> Resolved<'a>;

    fn send<'a>(&'a self, request: &'a ApiRequest) -> Sent<'a>;
}
