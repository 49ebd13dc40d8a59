use std::path::PathBuf;

use docker_credential::{CredentialRetrievalError, DockerCredential};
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
        let login = docker_login(reference.registry());
        let auth = login.clone().unwrap_or(RegistryAuth::Anonymous);
        let progress = Progress::new(&format!("pushing {reference}"));
        let pushed = registries
            .push(reference, &auth, (&plugin.component, &plugin.revision.program), signature)
            .await;
        drop(progress);
        let digest = pushed.map_err(|error| {
            let hint = match &login {
                _ if !error.wants_login() => String::new(),
                Ok(_) => "; check your login to the registry".into(),
                Err(why) => {
                    format!("; Docker's config gives no login ({why}), so run `docker login`")
                }
            };
            anyhow::anyhow!("cannot push {reference}: {error}{hint}")
        })?;
        say(&format!("{}/{}@{digest}", reference.registry(), reference.repository()));
        Ok(())
    }
}

/// The error says why there is none.
fn docker_login(registry: &str) -> Result<RegistryAuth, String> {
    let server = if registry == "docker.io" { "https://index.docker.io/v1/" } else { registry };
    match docker_credential::get_credential(server) {
        Ok(DockerCredential::UsernamePassword(user, password)) => {
            Ok(RegistryAuth::Basic(user, password))
        }
        Ok(DockerCredential::IdentityToken(_)) => {
            Err("it has an identity token, and a password is needed".into())
        }
        // What a helper prints on its standard output can be a credential, even when it fails.
        Err(CredentialRetrievalError::HelperFailure { helper, stderr, .. }) => {
            Err(format!("{helper} gave none. {stderr}").trim().into())
        }
        Err(error) => Err(error.to_string()),
    }
}
