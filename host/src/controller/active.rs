//! A plugin's identity, and a revision that is ready to be called.

use std::sync::Arc;
use std::time::Duration;

use crate::cache::Query;
use crate::client::{Api, Environment, Live};
use crate::cluster::resource::CONFIG_MAPS;
use crate::cluster::{Client, Object};
use crate::common::names::Namespaces;
use crate::common::selector::Selector;
use crate::contract::manifest::Controller;
use crate::contract::settings::{Allowance, Settings};
use crate::imports::Admitting;
use crate::imports::http::Outbound;
use crate::imports::outside::Urgent;
use crate::source::revision::Revision;

/// Who a plugin is to the cluster, whatever revision runs.
#[derive(Clone)]
pub struct Identity {
    pub name: String,
    pub namespaces: Namespaces,
    /// As its ServiceAccount.
    pub client: Client,
    pub outbound: Arc<Outbound>,
}

impl Identity {
    pub fn new(name: &str, host: &Client, namespaces: &Namespaces) -> Self {
        Self {
            name: name.into(),
            namespaces: namespaces.clone(),
            client: host.as_account(&namespaces.plugins, name),
            outbound: Outbound::new(host.clone(), &namespaces.plugins, name),
        }
    }
}

/// A revision with its settings: all that a call needs. A swap replaces one pointer to this.
pub struct Active {
    /// Differs for each that is made.
    pub serial: u64,
    pub revision: Arc<Revision>,
    pub settings: Settings,
    pub allowance: Allowance,
    pub env: Arc<Environment>,
    /// As the plugin's ServiceAccount.
    pub client: Client,
    pub outbound: Arc<Outbound>,
}

impl Active {
    pub fn new(
        identity: &Identity,
        revision: Arc<Revision>,
        settings: Settings,
        allowance: Allowance,
    ) -> Arc<Self> {
        let Identity { name, namespaces, client, outbound } = identity.clone();
        let env =
            Environment::new(&name, &namespaces, &revision.manifest, &settings, &allowance.limits);
        Arc::new(Self { serial: env.serial, revision, settings, allowance, env, client, outbound })
    }

    /// Whether an object can leave the controller's cache while it holds one of the plugin's finalizers.
    pub fn may_lose_sight_of_holders(&self, controller: &Controller) -> bool {
        let Settings { label_selector, field_selector, namespaces, .. } = &self.settings;
        let selectors = [
            label_selector,
            field_selector,
            &controller.label_selector,
            &controller.field_selector,
        ];
        (controller.finalize || controller.may_have_far_children(namespaces))
            && selectors.iter().any(|each| !each.is_empty())
    }

    /// Whether the settings' selectors select it. An unmanaged plugin's caches have the others too,
    /// since it would take one that it cannot read for deleted.
    pub fn selects(&self, object: &Object) -> bool {
        let Settings { label_selector, field_selector, .. } = &self.settings;
        let labels = Selector::parse(label_selector).unwrap_or_default();
        Query::new(&CONFIG_MAPS, "", labels, field_selector, &self.env.protected).selects(object)
    }

    /// Zero for none.
    pub fn resync(&self) -> Duration {
        let periods =
            [self.settings.resync.0, Duration::from_millis(self.revision.manifest.resync_ms)];
        let shortest = periods.into_iter().filter(|period| !period.is_zero()).min();
        shortest.map_or(Duration::ZERO, |period| period.max(Duration::from_secs(1)))
    }

    pub fn workers(&self, queue: &str) -> usize {
        let own =
            self.revision.manifest.controller(queue).and_then(|controller| controller.workers);
        own.unwrap_or(usize::MAX).min(self.allowance.workers)
    }

    pub fn live(&self) -> Live {
        Live { env: self.env.clone(), client: self.client.clone() }
    }

    /// Reads go straight to the API server, so that admission waits for no cache.
    pub fn admitting(&self, namespace: &str) -> Admitting {
        let api = Api::new(&self.env, Arc::new(self.live()));
        Admitting {
            api,
            namespace: namespace.into(),
            outside: Arc::new(Urgent(self.outbound.clone())),
        }
    }
}
