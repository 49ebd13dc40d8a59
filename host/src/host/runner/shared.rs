//! What the runners of all plugins have in common.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::inputs::Inputs;
use crate::common::failure::Failure;
use crate::contract::plugin_object::Claim;
use crate::contract::settings::{Caps, Settings};
use crate::controller::{Active, Plugin, Plugins, Services, start};
use crate::host::election::Term;
use crate::host::handover::Handover;
use crate::host::probes::Readiness;
use crate::source::config_map::{Recipe, SETTINGS, invalid};
use crate::source::loader::Loader;
use crate::source::revision::Revision;
use crate::telemetry::scrape;
use crate::webhook::certificates::Current;

pub struct Shared {
    pub services: Arc<Services>,
    pub plugins: Plugins,
    pub loader: Loader,
    pub caps: Caps,
    pub history_size: usize,
    pub term: Term,
    pub handover: Arc<Handover>,
    pub readiness: Arc<Readiness>,
    /// `None` with TLS off.
    pub certificate: Option<Current>,
    /// The objects that each plugin reconciles.
    pub claims: Mutex<BTreeMap<String, Vec<Claim>>>,
}

impl Shared {
    /// Notes what a plugin had, before its runner has taken a step.
    pub fn introduce(&self, name: &str, inputs: &Inputs) {
        if let (Some(_), Some(recorded)) = (&inputs.desired, &inputs.recorded) {
            self.set_claims(name, &recorded.status.controllers);
            let active = recorded.status.active.as_ref();
            self.readiness.set_loading(name, active);
            self.loader.compiler.cache.expect(name, active.map(|entry| &entry.digest));
        }
    }

    pub fn dismiss(&self, name: &str) {
        self.claims.lock().remove(name);
        self.readiness.set_loading(name, None);
        self.loader.compiler.cache.expect(name, None);
        self.plugins.write().remove(name);
        scrape::withdraw(name);
    }

    pub(super) fn set_claims(&self, name: &str, claims: &[Claim]) {
        self.claims.lock().insert(name.into(), claims.into());
    }

    /// With `take`, the claims become the plugin's in the same step, so two cannot both find them free.
    pub(super) fn check_claims(
        &self,
        name: &str,
        wanted: &[Claim],
        take: bool,
    ) -> Result<(), Failure> {
        let mut claims = self.claims.lock();
        let mut others = claims.iter().filter(|(holder, _)| *holder != name);
        others.try_for_each(|(holder, held)| Claim::check(wanted, holder, held))?;
        if take {
            claims.insert(name.into(), wanted.into());
        }
        Ok(())
    }

    pub(super) fn prepare(
        &self,
        plugin: &Plugin,
        revision: Arc<Revision>,
        settings: Settings,
    ) -> Result<Arc<Active>, Failure> {
        let identity = &plugin.identity;
        if let Some(own) =
            settings.namespaces.iter().find(|namespace| identity.namespaces.contains(namespace))
        {
            return Err(invalid(
                SETTINGS,
                format!("namespaces: {own} is the host's own, and closed to plugins"),
            ));
        }
        revision.manifest.check_namespaces(&identity.namespaces)?;
        let allowance = self.caps.allow(&settings, &revision.manifest)?;
        Ok(Active::new(identity, revision, settings, allowance))
    }

    /// For settings that have not been in force. Those that have are never refused later.
    pub(super) fn prepare_new(
        &self,
        plugin: &Plugin,
        revision: Arc<Revision>,
        settings: Settings,
    ) -> Result<Arc<Active>, Failure> {
        settings.check_limits(revision.base_memory).map_err(|cause| invalid(SETTINGS, cause))?;
        self.prepare(plugin, revision, settings)
    }

    pub(super) async fn load(
        self: Arc<Self>,
        plugin: Arc<Plugin>,
        recipe: Recipe,
    ) -> Result<Arc<Revision>, Failure> {
        let revision = self.loader.load(&recipe, &plugin.share).await?;
        start::in_cluster(revision, &plugin.identity, Some(&plugin.share)).await.map(Arc::new)
    }

    pub(super) async fn load_stored(
        self: Arc<Self>,
        plugin: Arc<Plugin>,
        id: String,
    ) -> Result<Arc<Revision>, Failure> {
        let revision = self.loader.load_stored(plugin.name(), &id, &plugin.share).await?;
        start::in_cluster(revision, &plugin.identity, Some(&plugin.share)).await.map(Arc::new)
    }
}
