//! Pulls from the registries that are allowed, and pushes.

use std::collections::BTreeMap;
use std::time::Duration;

use bytes::Bytes;
use oci_client::client::{ClientConfig, ClientProtocol, Config, ImageLayer};
use oci_client::manifest::{OCI_IMAGE_MEDIA_TYPE, OciImageManifest, OciManifest};
use oci_client::secrets::RegistryAuth;
use oci_client::{Client, Reference};
use serde_json::json;

use super::error::{Error, Kind};
use super::repository::{Repository, component_entry};
use super::{cosign, token};
use crate::common::failure::{Failure, Reason};
use crate::common::units::{KIB, Size};
use crate::sandbox::Program;
use crate::source::config_map::{SOURCE, invalid};
use crate::source::packing::{self, Component};

const LAYER: &str = "application/wasm";
const CONFIG: &str = "application/vnd.wasm.config.v0+json";
const SIGNATURE_ANNOTATION: &str = "dev.oarlock.signature";
const TITLE_ANNOTATION: &str = "org.opencontainers.image.title";
const USER_AGENT: &str = concat!("oarlock/", env!("CARGO_PKG_VERSION"));
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const READ_TIMEOUT: Duration = Duration::from_secs(30);
const SLOWEST_BYTES_PER_SECOND: usize = 32 * KIB;

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Registries")]
pub struct Registries {
    /// A registry, or a path in one, that plugins may be pulled from; with none, none may
    #[arg(long, env = "OARLOCK_ALLOW_REGISTRY", value_name = "HOST[/PATH]", value_delimiter = ',')]
    pub allow_registry: Vec<String>,
    /// A registry to reach over plain HTTP
    #[arg(long, env = "OARLOCK_INSECURE_REGISTRY", value_name = "HOST", value_delimiter = ',')]
    pub insecure_registry: Vec<String>,
}

pub fn parse_reference(text: &str) -> Result<Reference, String> {
    text.parse().map_err(|_| {
        format!("{text:?} is not a reference: write registry/name:tag or registry/name@sha256:...")
    })
}

/// Where a component was pulled from.
pub struct Artifact {
    /// What `oarlock push --signature` stored with it.
    pub signature: Option<String>,
    reference: Reference,
    login: RegistryAuth,
    /// The text of its index, if it has one, and then of its manifest.
    manifests: Vec<String>,
}

fn unavailable(reference: &Reference, error: &Error) -> Failure {
    let hint =
        if error.wants_login() { "; name a Secret with a valid login in `pullSecret`" } else { "" };
    Failure::new(Reason::SourceUnavailable, format!("cannot pull {reference}: {error}{hint}"))
}

impl Registries {
    /// The wait for an answer starts with the request, so it must allow for what is uploaded.
    fn client(&self, upload: usize) -> Result<Client, Error> {
        let uploading = Duration::from_secs((upload / SLOWEST_BYTES_PER_SECOND) as u64);
        Ok(Client::try_from(ClientConfig {
            protocol: ClientProtocol::HttpsExcept(self.insecure_registry.clone()),
            connect_timeout: Some(CONNECT_TIMEOUT),
            read_timeout: Some(READ_TIMEOUT + uploading),
            use_monolithic_push: true,
            user_agent: USER_AGENT,
            ..ClientConfig::default()
        })?)
    }

    async fn log_in(
        &self,
        reference: &Reference,
        actions: &str,
        login: &RegistryAuth,
    ) -> Result<RegistryAuth, Error> {
        let registry = reference.resolve_registry();
        let is_insecure = self.insecure_registry.iter().any(|each| each == registry);
        let api = format!("{}://{registry}/v2/", if is_insecure { "http" } else { "https" });
        let scope = format!("repository:{}:{actions}", reference.repository());
        let client = reqwest::Client::builder()
            .connect_timeout(CONNECT_TIMEOUT)
            .read_timeout(READ_TIMEOUT)
            .user_agent(USER_AGENT)
            .build()
            .map_err(Error::caused_by)?;
        token::exchange(&client, &api, &scope, login).await
    }

    async fn open(&self, reference: &Reference, login: &RegistryAuth) -> Result<Repository, Error> {
        let (client, auth) = (self.client(0)?, self.log_in(reference, "pull", login).await?);
        client.store_auth_if_needed(reference.resolve_registry(), &auth).await;
        Ok(Repository { client, reference: reference.clone(), auth })
    }

    pub fn permit(&self, reference: &str) -> Result<Reference, Failure> {
        let reference = parse_reference(reference).map_err(|cause| invalid(SOURCE, cause))?;
        let path = format!("{}/{}/", reference.registry(), reference.repository());
        if self
            .allow_registry
            .iter()
            .any(|allowed| path.starts_with(&format!("{}/", allowed.trim_end_matches('/'))))
        {
            return Ok(reference);
        }
        let cause =
            format!("{reference} is not in an allowed registry; see the host's --allow-registry");
        Err(invalid(SOURCE, cause))
    }

    /// Tries each login in turn, as the kubelet does. If none is let in, the first one's refusal is
    /// the cause.
    pub async fn pull(
        &self,
        reference: &Reference,
        logins: &[RegistryAuth],
        limit: Size,
    ) -> Result<(Bytes, Artifact), Failure> {
        let mut refusal = None;
        for login in logins {
            let look = async {
                let repository = self.open(reference, login).await?;
                let named = repository.manifest(reference).await?;
                Ok::<_, Error>((repository, named))
            };
            match look.await {
                Ok((repository, named)) => return download(&repository, login, named, limit).await,
                Err(error) if error.kind == Kind::Other => {
                    return Err(unavailable(reference, &error));
                }
                // Some registries hide a repository from a login that may not read it.
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        Err(unavailable(reference, &refusal.unwrap_or_else(|| Error::other("there is no login"))))
    }

    /// What `cosign sign` attached to the artifact, and why there may be more, if a request failed.
    pub async fn signatures(&self, artifact: &Artifact) -> (Vec<String>, Option<Failure>) {
        // The token of the pull may have expired while the component came.
        let found = match self.open(&artifact.reference, &artifact.login).await {
            Ok(repository) => cosign::find(&repository, &artifact.manifests).await,
            Err(error) => cosign::Found { signatures: Vec::new(), error: Some(error) },
        };
        let failure = found.error.map(|error| {
            let message = format!("cannot read the signatures of {}: {error}", artifact.reference);
            Failure::new(Reason::SourceUnavailable, message)
        });
        (found.signatures, failure)
    }

    /// Gives the digest of the artifact's manifest.
    pub async fn push(
        &self,
        reference: &Reference,
        auth: &RegistryAuth,
        (component, program): (&Component, &Program),
        signature: Option<String>,
    ) -> Result<String, Error> {
        let mut annotations =
            BTreeMap::from([(TITLE_ANNOTATION.to_owned(), "plugin.wasm".to_owned())]);
        annotations.extend(signature.map(|signature| (SIGNATURE_ANNOTATION.into(), signature)));
        let layers = [ImageLayer::new(component.wasm.to_vec(), LAYER.into(), Some(annotations))];
        let config = json!({
            // Other tools require it. A fixed time keeps the digest the same for the same bytes.
            "created": "1970-01-01T00:00:00Z",
            "architecture": "wasm",
            "os": "wasip2",
            "layerDigests": [component.digest],
            "component": { "imports": program.imports, "exports": program.exports },
        });
        let config = Config::new(config.to_string().into_bytes(), CONFIG.into(), None);
        let mut manifest = OciImageManifest::build(&layers, &config, None);
        manifest.media_type = Some(OCI_IMAGE_MEDIA_TYPE.into());
        // This only checks the login. An upload can outlast a token, so the client gets its own.
        self.log_in(reference, "pull,push", auth).await?;
        let client = self.client(component.wasm.len())?;
        client.push(reference, &layers, config, auth, Some(manifest)).await?;
        Ok(client.fetch_manifest_digest(reference, auth).await?)
    }
}

/// Follows the manifest or index that the reference names to the component.
async fn download(
    repository: &Repository,
    login: &RegistryAuth,
    (mut manifest, text): (OciManifest, String),
    limit: Size,
) -> Result<(Bytes, Artifact), Failure> {
    let reference = &repository.reference;
    let failed = |error: Error| unavailable(reference, &error);
    let unusable = |fault: &str| {
        let message = format!("{reference} {fault}; push it with `oarlock push`");
        Failure::new(Reason::InvalidComponent, message)
    };
    let mut manifests = vec![text];
    if let OciManifest::ImageIndex(index) = &manifest {
        let entry = component_entry(&index.manifests)
            .ok_or_else(|| unusable("is an index with no entry for the platform wasip2/wasm"))?;
        let at = repository.digest(&entry.digest);
        let (listed, text) = repository.manifest(&at).await.map_err(failed)?;
        manifests.push(text);
        manifest = listed;
    }
    let OciManifest::Image(manifest) = manifest else {
        return Err(unusable("is an index of indexes"));
    };
    let mut layers = manifest.layers.into_iter().filter(|layer| layer.media_type == LAYER);
    let (Some(layer), None) = (layers.next(), layers.next()) else {
        return Err(unusable(&format!("must have one layer of type {LAYER}")));
    };
    let bytes = repository.blob(&layer.digest, limit.0).await.map_err(failed)?;
    let bytes = bytes.ok_or_else(|| packing::too_large(limit))?;
    let mut annotations = [layer.annotations, manifest.annotations].into_iter().flatten();
    let signature = annotations.find_map(|mut each| each.remove(SIGNATURE_ANNOTATION));
    Ok((
        bytes,
        Artifact { signature, reference: reference.clone(), login: login.clone(), manifests },
    ))
}
