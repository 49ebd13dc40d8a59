//! What a case runs on: a revision, a cluster in memory, and stubs for the rest.

use std::sync::Arc;

use anyhow::bail;
use serde_json::Value;

use super::case::Case;
use super::stubs::Stubs;
use crate::client::memory::InMemory;
use crate::client::{Api, Environment};
use crate::common::names::Namespaces;
use crate::contract::settings::{Limits, Settings};
use crate::imports::Admitting;
use crate::sandbox::Completed;
use crate::seam::invocation::Invocation;
use crate::source::revision::Revision;

pub(super) struct Stage<'a> {
    pub revision: &'a Revision,
    pub limits: Limits,
    pub env: Arc<Environment>,
    pub cluster: Arc<InMemory>,
    pub stubs: Arc<Stubs>,
}

impl<'a> Stage<'a> {
    pub fn new(revision: &'a Revision, limits: Limits, case: &Case) -> anyhow::Result<Self> {
        let manifest = &revision.manifest;
        let env = Environment::new(
            &manifest.name,
            &Namespaces::default(),
            manifest,
            &Settings::default(),
            &limits,
        );
        let stubs = Arc::new(Stubs::new(case, manifest.unmanaged));
        let cluster = InMemory::new(&env, &case.unserved, stubs.clone());
        case.objects.iter().try_for_each(|object: &Value| cluster.seed(object.clone()))?;
        Ok(Self { revision, limits, env, cluster, stubs })
    }

    pub fn api(&self) -> Arc<Api> {
        Api::new(&self.env, self.cluster.clone())
    }

    pub fn admitting(&self, namespace: &str) -> Admitting {
        Admitting { api: self.api(), namespace: namespace.into(), outside: self.stubs.clone() }
    }

    /// A trap is never what a snapshot should hold.
    pub fn check(completed: &Completed) -> anyhow::Result<()> {
        match completed.ending.failure() {
            Some(failure) if completed.aborted => bail!("{failure}"),
            _ => Ok(()),
        }
    }

    pub async fn call_webhook(
        &self,
        invocation: Invocation,
        namespace: &str,
    ) -> anyhow::Result<Completed> {
        let effects = self.admitting(namespace);
        let completed = self.revision.call(invocation, self.limits, Arc::new(effects), None).await;
        Self::check(&completed).map(|()| completed)
    }
}
