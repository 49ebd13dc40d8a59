use std::path::PathBuf;

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::kubeconfig;
use crate::cluster::Client;
use crate::cluster::resource::{LEASES, NAMESPACES, SERVICE_ACCOUNTS};
use crate::cluster::transport::{Timing, Transport};
use crate::common::failure::Reason;
use crate::common::names::{
    HOST, HOST_LABEL, HOST_NAMESPACE, Namespaces, PLUGIN_NAMESPACE, dns_label,
};

/// What stood on the command line, and not in the environment.
#[derive(Debug, Clone, Copy, Default)]
pub struct Typed {
    pub cluster: bool,
    pub namespace: bool,
    pub plugin_namespace: bool,
}

impl Typed {
    pub fn of(matches: &ArgMatches) -> Self {
        let has = |flag| matches.value_source(flag) == Some(ValueSource::CommandLine);
        Self {
            cluster: has("kubeconfig") || has("context"),
            namespace: has("namespace"),
            plugin_namespace: has("plugin_namespace"),
        }
    }
}

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct Globals {
    /// The kubeconfig [default: KUBECONFIG, then ~/.kube/config, then the pod's own account]
    #[arg(long, global = true, env = "OARLOCK_KUBECONFIG", value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// The kubeconfig's context
    #[arg(long, global = true, env = "OARLOCK_CONTEXT")]
    context: Option<String>,
    /// The host's namespace
    #[arg(long, short, global = true, env = "OARLOCK_NAMESPACE", default_value = HOST_NAMESPACE, value_parser = dns_label)]
    namespace: String,
    /// The namespace of the plugins' ConfigMaps and accounts
    #[arg(long, global = true, env = "OARLOCK_PLUGIN_NAMESPACE", default_value = PLUGIN_NAMESPACE, value_parser = dns_label)]
    plugin_namespace: String,
    #[arg(skip)]
    pub typed: Typed,
}

impl Globals {
    pub fn namespaces(&self) -> Namespaces {
        Namespaces { host: self.namespace.clone(), plugins: self.plugin_namespace.clone() }
    }

    pub fn config(&self) -> anyhow::Result<kube::Config> {
        kubeconfig::load(self.kubeconfig.as_deref(), self.context.as_deref())
    }

    pub fn client(&self) -> anyhow::Result<Client> {
        Ok(Client::new(Transport::new(self.config()?, Timing::default())))
    }

    /// For a command that works on a host's plugins.
    pub async fn client_of_host(&self) -> anyhow::Result<Client> {
        let client = self.client()?;
        self.check_namespace(&client).await?;
        Ok(client)
    }

    /// Who types `-n` from habit means the objects' namespace, and must not get another.
    pub async fn check_namespace(&self, client: &Client) -> anyhow::Result<()> {
        let namespace = &self.namespace;
        if !self.typed.namespace || namespace == HOST_NAMESPACE {
            return Ok(());
        }
        let mut is_hosts = false;
        for (resource, within, name) in [
            (&LEASES, &**namespace, HOST),
            (&SERVICE_ACCOUNTS, namespace, HOST),
            (&NAMESPACES, "", namespace),
        ] {
            is_hosts = is_hosts
                || match client.get(resource, within, name).await {
                    Ok(live) => live.is_some_and(|live| {
                        resource.namespaced || live["metadata"]["labels"][HOST_LABEL].is_string()
                    }),
                    // Whoever names the plugins' namespace too knows what the two flags mean.
                    Err(failure) if failure.is(Reason::Forbidden) => self.typed.plugin_namespace,
                    Err(failure) => return Err(failure.into()),
                };
        }
        anyhow::ensure!(
            is_hosts,
            "-n names the host's namespace, and Oarlock is not set up in namespace {namespace}. \
             For the objects' namespace, pass --watch-namespace to install, or --in to explain and release. \
             For a new host, install its chart, or run `oarlock init`. \
             For a host that you may not see, pass --plugin-namespace too"
        );
        Ok(())
    }
}
