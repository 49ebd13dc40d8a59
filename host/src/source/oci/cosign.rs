//! Finds the signatures that `cosign sign` has attached to an artifact. Nothing here checks them.

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use oci_client::Reference;
use oci_client::manifest::{OciDescriptor, OciManifest};
use serde_json::{Value, json};

use super::error::{Error, Kind};
use super::repository::Repository;
use crate::common::digest::Digest;
use crate::common::json::Json;
use crate::common::units::KIB;
use crate::source::artifact_signature::{ArtifactSignature, SIMPLE_SIGNING};

const BUNDLE: &str = "application/vnd.dev.sigstore.bundle";
/// Where a registry has no referrers API, cosign lists a bundle under the type of its empty config.
const EMPTY: &str = "application/vnd.oci.empty.v1+json";
const SIGNATURE_ANNOTATION: &str = "dev.cosignproject.cosign/signature";

/// A signature with its entry in a transparency log is about a tenth of this.
const LARGEST_LAYER: usize = 64 * KIB;
/// Of referrers, and of a manifest's layers. The newest come last, so those are the ones read.
const MOST_READ: usize = 64;

#[derive(Default)]
pub struct Found {
    /// Each is an [`ArtifactSignature`] as JSON.
    pub signatures: Vec<String>,
    /// Why there may be more. A place that cannot be read does not hide what the others hold.
    pub error: Option<Error>,
}

/// `manifests` lead from the reference to the component, and any of them may be the signed one.
pub async fn find(repository: &Repository, manifests: &[String]) -> Found {
    let mut found = Found::default();
    for (at, manifest) in manifests.iter().enumerate() {
        let digest = Digest::of(manifest.as_bytes());
        // cosign 3 attaches a bundle as a referrer. Its predecessors use a tag that is named after the digest.
        let mut places = referrers(repository, &digest).await.unwrap_or_else(|error| {
            found.error.get_or_insert(error);
            Vec::new()
        });
        let (registry, name) = (repository.reference.registry(), repository.reference.repository());
        let tag = format!("sha256-{}.sig", digest.hex());
        places.push(Reference::with_tag(registry.into(), name.into(), tag));
        for place in places {
            match read(repository, &place, &manifests[at..]).await {
                Ok(signatures) => found.signatures.extend(signatures),
                Err(error) if error.kind == Kind::Absent => {}
                Err(error) => found.error = found.error.or(Some(error)),
            }
        }
    }
    found
}

async fn referrers(repository: &Repository, subject: &Digest) -> Result<Vec<Reference>, Error> {
    let subject = repository.digest(&subject.to_string());
    let index = repository.client.pull_referrers(&subject, None).await?;
    let bundles = index.manifests.iter().rev().filter(|entry| {
        entry.artifact_type.as_deref().is_none_or(|kind| kind == EMPTY || kind.starts_with(BUNDLE))
    });
    Ok(bundles.take(MOST_READ).map(|entry| repository.digest(&entry.digest)).collect())
}

async fn read(
    repository: &Repository,
    place: &Reference,
    manifests: &[String],
) -> Result<Vec<String>, Error> {
    let mut layers = match repository.manifest(place).await?.0 {
        OciManifest::Image(manifest) => manifest.layers,
        OciManifest::ImageIndex(_) => Vec::new(),
    };
    layers
        .retain(|layer| layer.media_type == SIMPLE_SIGNING || layer.media_type.starts_with(BUNDLE));
    let mut signatures = Vec::new();
    for layer in layers.iter().rev().take(MOST_READ) {
        let content = repository.blob(&layer.digest, LARGEST_LAYER).await?;
        let signature = content.and_then(|content| signature_in(layer, content, manifests));
        signatures.extend(signature.map(|signature| json!(signature).to_string()));
    }
    Ok(signatures)
}

fn signature_in(
    layer: &OciDescriptor,
    content: Bytes,
    manifests: &[String],
) -> Option<ArtifactSignature> {
    if layer.media_type == SIMPLE_SIGNING {
        return Some(ArtifactSignature {
            manifests: manifests.to_vec(),
            payload_type: SIMPLE_SIGNING.into(),
            payload: BASE64_STANDARD.encode(content),
            signature: layer.annotations.as_ref()?.get(SIGNATURE_ANNOTATION)?.clone(),
        });
    }
    let bundle: Value = serde_json::from_slice(&content).ok()?;
    let envelope = bundle.get("dsseEnvelope")?;
    Some(ArtifactSignature {
        manifests: manifests.to_vec(),
        payload_type: envelope["payloadType"].text().into(),
        payload: envelope["payload"].text().into(),
        signature: envelope["signatures"][0]["sig"].text().into(),
    })
}
