//! Fetches, verifies and compiles: from what a ConfigMap says, or from a stored revision.

use bytes::Bytes;
use oci_client::Reference;
use oci_client::secrets::RegistryAuth;

use super::chunks;
use super::config_map::{OciSource, Origin, Recipe, Source};
use super::oci::{Artifact, Registries, pull_secret};
use super::packing::Component;
use super::revision::{Revision, parse_config};
use super::signature::TrustedKeys;
use super::stored::Archive;
use crate::cluster::Client;
use crate::cluster::resource::SECRETS;
use crate::common::digest::Digest;
use crate::common::failure::{Failure, Reason};
use crate::common::names::Namespaces;
use crate::common::task::blocking;
use crate::sandbox::capacity::Share;
use crate::sandbox::compile::Compiler;

pub struct Loader {
    pub client: Client,
    pub namespaces: Namespaces,
    pub compiler: Compiler,
    pub registries: Registries,
    pub keys: TrustedKeys,
    /// One component is unpacked at a time, since each may swell to the size limit.
    pub unpacking: tokio::sync::Mutex<()>,
}

impl Loader {
    pub async fn load(&self, recipe: &Recipe, share: &Share) -> Result<Revision, Failure> {
        parse_config(&recipe.config)?;
        let ((component, artifact), source) = match &recipe.origin {
            Origin::Inline(bytes) => ((self.unpack(bytes.clone()).await?, None), None),
            Origin::Elsewhere(source) => (self.fetch(source).await?, Some(source.clone())),
        };
        let signature = match (&recipe.signature, artifact) {
            (None, Some(artifact)) => self.signature_in_registry(&component, artifact).await?,
            (given, _) => given.clone(),
        };
        self.finish(component, &recipe.config, signature, source, share).await
    }

    /// One that the host trusts, if there is one. Any other is given so that it can be refused.
    async fn signature_in_registry(
        &self,
        component: &Component,
        artifact: Artifact,
    ) -> Result<Option<String>, Failure> {
        if self.verify(component, artifact.signature.clone()).await.is_ok() {
            return Ok(artifact.signature);
        }
        let (mut attached, failure) = self.registries.signatures(&artifact).await;
        for signature in &attached {
            if self.verify(component, Some(signature.clone())).await.is_ok() {
                return Ok(Some(signature.clone()));
            }
        }
        failure.map_or_else(|| Ok(attached.pop().or(artifact.signature)), Err)
    }

    async fn verify(
        &self,
        component: &Component,
        signature: Option<String>,
    ) -> Result<(), Failure> {
        let (keys, component) = (self.keys.clone(), component.clone());
        blocking(move || keys.verify(&component.wasm, &component.digest, signature.as_deref()))
            .await
    }

    pub async fn load_stored(
        &self,
        plugin: &str,
        id: &str,
        share: &Share,
    ) -> Result<Revision, Failure> {
        let archive = Archive { client: &self.client, namespace: &self.namespaces.host, plugin };
        let record = archive.record(id).await?;
        let component = match self.cached(&record.digest).await {
            Some(component) => component,
            None => match (archive.component(id, &record).await?, &record.source) {
                (Some(packed), _) => self.unpack(packed).await?,
                (None, Some(source)) => self.fetch(source).await?.0,
                (None, None) => {
                    let message =
                        format!("revision {id} was too large to store; see --history-size");
                    return Err(Failure::new(Reason::SourceUnavailable, message));
                }
            },
        };
        component.check_digest(&record.digest)?;
        self.finish(component, &record.config, record.signature, record.source, share).await
    }

    /// The compressed component of the revision that was loaded from this recipe.
    pub async fn packed(&self, digest: &Digest, recipe: &Recipe) -> Result<Bytes, Failure> {
        let component = match (self.cached(digest).await, &recipe.origin) {
            (Some(component), _) => component,
            (None, Origin::Inline(bytes)) => self.unpack(bytes.clone()).await?,
            (None, Origin::Elsewhere(source)) => self.fetch(source).await?.0,
        };
        component.check_digest(digest)?;
        Ok(blocking(move || component.pack(3)).await)
    }

    async fn cached(&self, digest: &Digest) -> Option<Component> {
        let packed = tokio::fs::read(self.compiler.cache.packed_path(digest)).await.ok()?;
        self.unpack(packed.into()).await.ok().filter(|component| component.digest == *digest)
    }

    async fn unpack(&self, bytes: Bytes) -> Result<Component, Failure> {
        let (_turn, limit) =
            (self.unpacking.lock().await, self.compiler.options.max_component_size);
        blocking(move || Component::unpack(bytes, limit)).await
    }

    async fn fetch(&self, source: &Source) -> Result<(Component, Option<Artifact>), Failure> {
        let limit = self.compiler.options.max_component_size;
        let (bytes, artifact) = match &source.oci {
            Some(OciSource { reference, pull_secret }) => {
                let reference = self.registries.permit(reference)?;
                let logins = match pull_secret {
                    Some(secret) => self.logins(secret, &reference).await?,
                    None => vec![RegistryAuth::Anonymous],
                };
                let (bytes, artifact) = self.registries.pull(&reference, &logins, limit).await?;
                (bytes, Some(artifact))
            }
            None => (
                chunks::join(&self.client, &self.namespaces.plugins, &source.chunks, limit).await?,
                None,
            ),
        };
        let component = self.unpack(bytes).await?;
        source.digest.as_ref().map_or(Ok(()), |digest| component.check_digest(digest))?;
        Ok((component, artifact))
    }

    async fn logins(
        &self,
        name: &str,
        reference: &Reference,
    ) -> Result<Vec<RegistryAuth>, Failure> {
        let namespace = &self.namespaces.plugins;
        let lacking = |what: &str| {
            let remedy = "make it with `kubectl create secret docker-registry`";
            Failure::new(
                Reason::SourceUnavailable,
                format!("the pull Secret {namespace}/{name} {what}; {remedy}"),
            )
        };
        let secret = self
            .client
            .get(&SECRETS, namespace, name)
            .await?
            .ok_or_else(|| lacking("does not exist"))?;
        let logins = pull_secret::logins(&secret, reference);
        if logins.is_empty() {
            let (registry, repository) = (reference.registry(), reference.repository());
            return Err(lacking(&format!("has no login for {registry}/{repository}")));
        }
        Ok(logins)
    }

    async fn finish(
        &self,
        component: Component,
        config: &str,
        signature: Option<String>,
        source: Option<Source>,
        share: &Share,
    ) -> Result<Revision, Failure> {
        self.verify(&component, signature.clone()).await?;
        let revision = Revision::new(&self.compiler, &component, config, Some(share)).await?;
        let cache = self.compiler.cache.clone();
        let keep = move || match cache.packed_path(&component.digest).exists() {
            true => Ok(()),
            false => cache.keep_packed(&component.digest, &component.pack(3)),
        };
        if let Err(error) = blocking(keep).await {
            tracing::warn!(%error, "cannot keep a component in --cache-dir");
        }
        Ok(Revision { signature, source, ..revision })
    }
}
