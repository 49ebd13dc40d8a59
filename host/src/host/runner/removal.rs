//! A plugin whose ConfigMap is gone.

use std::collections::{BTreeSet, HashSet};
use std::time::{Duration, Instant};

use super::access;
use super::inputs::Inputs;
use super::state::Runner;
use crate::cluster::deletion::DeleteReason;
use crate::cluster::resource::PLUGINS;
use crate::common::backoff::Backoff;
use crate::common::failure::{Failure, Reason};
use crate::contract::plugin_object::{READY, UP_TO_DATE, WEBHOOKS_READY};
use crate::rollout::finalizers;

/// Some tools replace a ConfigMap by deleting it first. That is a swap like any other.
pub(super) const GRACE: Duration = Duration::from_secs(15);

impl Runner {
    /// The last revision runs again, unless another plugin has taken its objects meanwhile.
    pub(super) fn come_back(&mut self) {
        let claims = self.status.controllers.clone();
        if self.shared.check_claims(self.plugin.name(), &claims, true).is_err() {
            self.status.history.splice(0..0, self.status.active.take());
            (self.status.probation, self.status.guard) = (None, None);
        }
    }

    /// The Plugin object stays for as long as objects wait for the plugin's finalizer.
    pub(super) async fn remove(&mut self, inputs: &Inputs) -> Result<(), Failure> {
        let (shared, name) = (self.shared.clone(), self.plugin.name().to_owned());
        self.candidate.cancel();
        self.restored.cancel();
        self.drop_leaders_work();
        let gone_for = self.gone_since.get_or_insert_with(Instant::now).elapsed();
        self.rescoped.cancel();
        self.access.cancel();
        if self.plugin.active().is_some() {
            self.plugin.drain().await;
            self.plugin.deactivate();
            tracing::info!(plugin = name, "unloaded");
        }
        shared.set_claims(&name, &[]);
        shared.readiness.set_loading(&name, None);
        if self.leading.is_none() {
            return Ok(());
        }
        let (removed, mut claims, plugin) =
            (self.plugin.clone(), self.status.controllers.clone(), name.clone());
        // Under the host's own name, no request is made for a plugin.
        claims.retain(|_| shared.services.namespaces.check_plugin(&name).is_ok());
        let ours = shared.services.namespaces.finalizers(&name);
        let leftovers = self.leftovers.follow((), move |reporter| async move {
            let mut backoff = Backoff::default();
            loop {
                let why = match finalizers::holders(&removed.identity.client, &ours, &claims, false).await {
                    Ok(holders) if holders.is_empty() => {
                        for namespace in BTreeSet::from_iter(claims.iter().flat_map(|claim| &claim.namespaces)) {
                            while access::set_hold(&removed, namespace, false).await.is_err_and(|failure| failure.is_transient()) {
                                backoff.wait().await;
                            }
                        }
                        return reporter.report(Ok(()));
                    }
                    Ok(holders) => finalizers::describe(&holders),
                    Err(failure) if failure.is(Reason::Forbidden) => "its account may no longer look for its finalizer".into(),
                    Err(failure) => format!("cannot look for its finalizer: {failure}"),
                };
                let message = format!(
                    "the ConfigMap is gone, and {why}. Install the plugin again, or skip its cleanup: \
                     `oarlock release {plugin}` for objects that are being deleted, \
                     `oarlock uninstall {plugin} --release-finalizers` for all"
                );
                reporter.report(Err(Failure::new(Reason::Removed, message)));
                backoff.wait().await;
            }
        });
        let waits = self.status.active.is_some() && gone_for < GRACE;
        let is_gone = || {
            Failure::new(
                Reason::Removed,
                "there is no ConfigMap; unless one comes back, the plugin's history goes in a moment",
            )
        };
        match leftovers.map(|left| left.and(if waits { Err(is_gone()) } else { Ok(()) })) {
            // Whoever deletes the Plugin object has decided.
            Some(Err(failure)) if inputs.recorded.is_some() => {
                self.status.set_condition(READY, Err(failure));
                self.status.set_condition(
                    UP_TO_DATE,
                    Err(Failure::new(Reason::Removed, "there is no ConfigMap")),
                );
                self.status.conditions.retain(|condition| condition.name != WEBHOOKS_READY);
                self.status.observed.clear();
                (self.status.kept, self.status.kept_count) = Default::default();
                self.show_conditions();
                self.write_status(inputs).await
            }
            None if inputs.recorded.is_some() => Ok(()),
            _ if self.written.is_none() && inputs.recorded.is_none() => Ok(()),
            _ => {
                self.keep_stored(&HashSet::new(), DeleteReason::Uninstalled).await?;
                let (client, namespace) =
                    (self.plugin.host_client(), &shared.services.namespaces.plugins);
                if let Some(object) = client.get(&PLUGINS, namespace, &name).await? {
                    client.delete_own(&PLUGINS, &object, &name, DeleteReason::Uninstalled).await?;
                }
                (self.status, self.written) = Default::default();
                Ok(())
            }
        }
    }
}
