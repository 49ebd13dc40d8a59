//! Shows on the Plugin object what the host keeps out of doubt, and looks for what ends the doubt.

use std::sync::Arc;
use std::time::Duration;

use super::state::Runner;
use crate::cluster::ObjectId;
use crate::common::backoff::Backoff;
use crate::contract::rules::Grant;
use crate::controller::Plugin;
use crate::controller::queue::Trigger;
use crate::rollout::{checks, finalizers};

/// Keeps the Plugin object well within what etcd takes.
const MOST_SHOWN: usize = 50;
const REVIEW_PERIOD: Duration = Duration::from_secs(3);

impl Runner {
    pub(super) fn report_kept(&mut self) {
        let Some(active) = self.plugin.active().filter(|active| self.plugin.is_reconciling(active))
        else {
            return;
        };
        let (kept, count) = self.plugin.trail.kept(MOST_SHOWN);
        (self.status.kept, self.status.kept_count) = (kept, Some(count).filter(|count| *count > 0));

        let plugin = self.plugin.clone();
        if active.env.refused_finalizers.lock().is_empty() {
            self.finalizer_right.cancel();
        } else {
            self.finalizer_right.follow((), |_| await_finalizer_right(plugin));
        }

        // No watch tells of an object that left a selector while no host ran.
        let controllers = active
            .revision
            .manifest
            .controllers
            .iter()
            .filter(|each| active.may_lose_sight_of_holders(each));
        let kinds: Vec<String> = controllers.map(|each| each.target.group_kind()).collect();
        let mut claims = self.status.controllers.clone();
        claims.retain(|claim| kinds.contains(&claim.target.group_kind()));
        let plugin = self.plugin.clone();
        self.strays.follow(kinds, |_| async move {
            let (identity, mut backoff) = (&plugin.identity, Backoff::default());
            let names = identity.namespaces.finalizers(&identity.name);
            let holders = loop {
                match finalizers::holders(&identity.client, &names, &claims, false).await {
                    Err(failure) if failure.is_transient() => backoff.wait().await,
                    result => break result.unwrap_or_default(),
                }
            };
            let ids =
                holders.iter().map(|holder| ObjectId::new(&holder.resource, &holder.object.key));
            ids.filter(|id| plugin.caches.primary(id).is_none())
                .for_each(|id| plugin.wake(&id, &Trigger::Start));
        });
    }
}

/// Nothing tells of a new right, so it is asked for: once for the plugin, and not for each object.
async fn await_finalizer_right(plugin: Arc<Plugin>) {
    loop {
        tokio::time::sleep(REVIEW_PERIOD).await;
        let Some(active) = plugin.active() else { continue };
        let refused = active.env.refused_finalizers.lock().clone();
        for scope in refused {
            let Some(controller) = active.revision.manifest.controller(&scope.0) else { continue };
            let (target, verb) = (&controller.target, "patch".into());
            let grant = Grant {
                scope: target.scope,
                namespace: None,
                group: target.group().into(),
                resource: target.plural.clone(),
                name: None,
                verb,
            };
            if let Ok((.., true)) =
                checks::is_allowed(active.client.clone(), scope.1.clone(), grant).await
            {
                active.env.refused_finalizers.lock().remove(&scope);
                plugin.retry_all();
            }
        }
    }
}
