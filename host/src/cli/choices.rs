//! The flags that say how a plugin is to be installed, and the package that follows from them.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use serde_json::json;

use super::local::LocalPlugin;
use crate::common::names::{self, Namespaces};
use crate::common::yaml;
use crate::contract::settings::Settings;
use crate::imports::http::grants::HttpGrants;
use crate::install::Installed;
use crate::package::{Contents, Endpoint, Package};
use crate::source::config_map::{CONFIG, OciSource, SETTINGS};
use crate::source::revision::parse_config;
use crate::source::{oci, signature};

/// How a plugin is to be installed.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Choices {
    /// The plugin's name [default: the one in its manifest]
    #[arg(long, value_parser = names::plugin_name)]
    pub name: Option<String>,
    /// The plugin's config.yaml
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The plugin's settings.yaml
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// Keep the plugin, and its permissions, to this namespace and any others given
    #[arg(long, value_name = "NAMESPACE", value_delimiter = ',', value_parser = names::dns_label)]
    pub watch_namespace: Vec<String>,
    /// Where the API server reaches a host outside the cluster
    #[arg(long, value_name = "URL", value_parser = https_url)]
    pub webhook_url: Option<String>,
    /// Have the API server reach the host by its Service, in place of the installed URL
    #[arg(long, conflicts_with_all = ["webhook_url", "no_webhooks"])]
    pub webhook_service: bool,
    /// Set up no webhooks, and serve only each kind's storage version
    #[arg(long, conflicts_with = "webhook_url")]
    pub no_webhooks: bool,
    /// Let the plugin send requests to this host, *.suffix, service/NAME or pods/NAME
    #[arg(long, value_name = "HOST:PORT")]
    pub allow_http: Vec<String>,
    /// What `cosign sign-blob` made for the component
    #[arg(long, value_name = "FILE")]
    pub signature: Option<PathBuf>,
    /// Have the host pull the component from here
    #[arg(long, value_name = "REFERENCE")]
    pub oci: Option<String>,
    /// A Secret in the plugin namespace with the registry's login
    #[arg(long, value_name = "NAME", requires = "oci")]
    pub pull_secret: Option<String>,
    #[command(flatten)]
    pub losses: Losses,
    #[arg(skip)]
    pub adopts_crds: bool,
}

#[derive(Debug, Clone, Default, clap::Args)]
pub struct Losses {
    /// Accept that the new CRD erases this field, such as spec.size, from stored objects
    #[arg(long, value_name = "PATH", value_delimiter = ',', value_parser = field_path)]
    pub drop_field: Vec<String>,
    /// Accept all that this revision deletes, volume claims and StatefulSets too
    #[arg(long)]
    pub accept_deletes: bool,
}

fn field_path(text: &str) -> Result<String, &'static str> {
    let path = text.trim();
    let path = path.strip_prefix('.').filter(|rest| !rest.is_empty()).unwrap_or(path);
    if path.is_empty() { Err("write it like spec.size") } else { Ok(path.into()) }
}

fn https_url(text: &str) -> Result<String, String> {
    let sound =
        url::Url::parse(text).is_ok_and(|url| url.scheme() == "https" && url.query().is_none());
    if sound { Ok(text.into()) } else { Err("write it like https://127.0.0.1:9443".into()) }
}

pub fn read_signature(path: &Path) -> anyhow::Result<String> {
    let text = yaml::read_text(path)?;
    ensure!(
        signature::decode(&text).is_some(),
        "{} is not a signature from `cosign sign-blob`",
        path.display()
    );
    Ok(text)
}

impl Choices {
    pub fn name_of(&self, plugin: &LocalPlugin) -> anyhow::Result<String> {
        let own = || {
            names::plugin_name(&plugin.revision.manifest.name)
                .map_err(|cause| anyhow!("{cause}; pass --name"))
        };
        self.name.clone().map_or_else(own, Ok)
    }

    pub fn package<'a>(
        &self,
        plugin: &'a LocalPlugin,
        name: &'a str,
        namespaces: &'a Namespaces,
        installed: &Installed,
    ) -> anyhow::Result<Package<'a>> {
        namespaces.check_plugin(name).map_err(anyhow::Error::msg)?;
        let place = |path: &Option<PathBuf>, key: &str| {
            path.as_ref().map_or(format!("the installed {key}"), |path| path.display().to_string())
        };
        if self.config.is_none() {
            installed.check_config_is_known()?;
        }
        let config =
            self.config.as_deref().map(yaml::read_text).transpose()?.or(installed.config.clone());
        parse_config(config.as_deref().unwrap_or_default())
            .with_context(|| place(&self.config, CONFIG))?;
        let mut text = self
            .settings
            .as_deref()
            .map(yaml::read_text)
            .transpose()?
            .or(installed.settings.clone());
        let in_settings = |cause| anyhow!("{}: {cause}", place(&self.settings, SETTINGS));
        let mut settings =
            Settings::parse(text.as_deref().unwrap_or_default()).map_err(in_settings)?;
        let mut document =
            yaml::mapping(text.as_deref().unwrap_or_default()).map_err(in_settings)?;
        // A file that does not mention namespaces has not asked for the whole cluster.
        let watched = match self.watch_namespace.is_empty() && document["namespaces"].is_null() {
            true => installed.namespaces(),
            false => self.watch_namespace.clone(),
        };
        if !watched.is_empty() && watched != settings.namespaces {
            document["namespaces"] = json!(watched);
            settings =
                Settings::parse(text.insert(yaml::render(&document))).map_err(in_settings)?;
        }
        settings.check_limits(plugin.revision.base_memory).map_err(in_settings)?;
        if let Some(own) =
            settings.namespaces.iter().find(|namespace| namespaces.contains(namespace))
        {
            anyhow::bail!(
                "namespace {own} is the host's own, and closed to plugins; watch another"
            );
        }
        plugin.revision.manifest.check_namespaces(namespaces)?;
        let allow_http = (!self.allow_http.is_empty())
            .then(|| self.allow_http.join(","))
            .or(installed.allow_http());
        HttpGrants::parse(allow_http.as_deref().unwrap_or_default())
            .map_err(|cause| anyhow!("--allow-http: {cause}"))?;
        self.oci.as_deref().map(oci::parse_reference).transpose().map_err(anyhow::Error::msg)?;
        let revision = plugin.revision.with_config(config.as_deref().unwrap_or_default())?.id;
        // `pack` sees no cluster, so it can name only the revision.
        let accepted = match installed.status.active {
            Some(_) => installed.status.change_to(&revision),
            None => revision.clone(),
        };
        let contents = Contents {
            name,
            namespaces,
            component: &plugin.component,
            oci: self
                .oci
                .clone()
                .map(|reference| OciSource { reference, pull_secret: self.pull_secret.clone() }),
            signature: self.signature.as_deref().map(read_signature).transpose()?,
            config,
            settings: text,
            forced: None,
            accepted: self.losses.accept_deletes.then_some(accepted),
        };
        let given = self
            .webhook_url
            .clone()
            .map(Endpoint::Url)
            .or(self.webhook_service.then_some(Endpoint::Service));
        let endpoint = (!self.no_webhooks)
            .then(|| given.or_else(|| installed.last_endpoint()).unwrap_or(Endpoint::Service));
        Ok(Package {
            contents,
            revision,
            manifest: &plugin.revision.manifest,
            settings,
            endpoint,
            allow_http,
            dropped_fields: self.losses.drop_field.clone(),
            adopts_crds: self.adopts_crds,
            is_rollback: false,
        })
    }
}
