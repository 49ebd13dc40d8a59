use anyhow::Context;

use super::globals::Globals;
use super::output::{raw, say};
use crate::cluster::{Client, version};
use crate::common::names::Namespaces;
use crate::common::yaml;
use crate::install::{MANAGER, await_established, describe};
use crate::package::host;

#[derive(clap::Args)]
pub struct Init {
    /// Also create the host's ServiceAccount and its roles
    #[arg(long)]
    rbac: bool,
    /// Print the objects, and create nothing
    #[arg(long)]
    print: bool,
}

impl Init {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let namespaces = globals.namespaces();
        if self.print {
            raw(&yaml::render_all(&host::objects(&namespaces, self.rbac)?));
        } else {
            set_up(&globals.client()?, &namespaces, self.rbac).await?;
            say(&format!(
                "namespaces {} and {} are ready for `oarlock run`",
                namespaces.host, namespaces.plugins
            ));
        }
        Ok(())
    }
}

pub async fn set_up(
    client: &Client,
    namespaces: &Namespaces,
    with_rbac: bool,
) -> anyhow::Result<()> {
    version::require_supported(client).await?;
    for object in host::objects(namespaces, with_rbac)? {
        client
            .apply(&object, MANAGER)
            .await
            .with_context(|| format!("cannot apply {}", describe(&object)))?;
    }
    await_established(client, &host::plugin_definition()?).await
}
