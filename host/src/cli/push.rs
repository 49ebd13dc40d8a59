use std::path::PathBuf;

use docker_credential::DockerCredential;
use oci_client::secrets::RegistryAuth;

use super::choices::read_signature;
use super::local::LocalPlugin;
use super::output::{Progress, say};
use crate::source::oci::{self, Registries};

#[derive(clap::Args)]
#[command(after_help = "The login is Docker's: see `docker login` or `oras login`.")]
pub struct Push {
    /// The component
    file: PathBuf,
    /// registry/name:tag
    #[arg(value_parser = oci::parse_reference)]
    reference: oci_client::Reference,
    /// What `cosign sign-blob` made for the component, to be pushed with it
    #[arg(long, value_name = "FILE")]
    signature: Option<PathBuf>,
    /// Use HTTP, with no TLS
    #[arg(long)]
    plain_http: bool,
}

impl Push {
    pub async fn run(self) -> anyhow::Result<()> {
        let (plugin, reference) = (LocalPlugin::open(&self.file).await?, &self.reference);
        let signature = self.signature.as_deref().map(read_signature).transpose()?;
        let insecure_registry =
            Vec::from_iter(self.plain_http.then(|| reference.resolve_registry().into()));
        let registries = Registries { insecure_registry, ..Registries::default() };
        let auth = docker_login(reference.registry()).unwrap_or(RegistryAuth::Anonymous);
        let progress = Progress::new(&format!("pushing {reference}"));
        let pushed = registries
            .push(reference, &auth, (&plugin.component, &plugin.revision.program), signature)
            .await;
        drop(progress);
        let digest = pushed.map_err(|error| {
            let cause = format!("{error:#}");
            let hint =
                if oci::wants_login(&*error) { "; check your login to the registry" } else { "" };
            anyhow::anyhow!("cannot push {reference}: {cause}{hint}")
        })?;
        say(&format!("{}/{}@{digest}", reference.registry(), reference.repository()));
        Ok(())
    }
}

fn docker_login(registry: &str) -> Option<RegistryAuth> {
    // Docker keeps the login of its own registry under this name.
    let server = if registry == "docker.io" { "https://index.docker.io/v1/" } else { registry };
    Some(match docker_credential::get_credential(server).ok()? {
        DockerCredential::UsernamePassword(user, password) => RegistryAuth::Basic(user, password),
        DockerCredential::IdentityToken(token) => RegistryAuth::Basic("<token>".into(), token),
    })
}
