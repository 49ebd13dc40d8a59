//! Reads the manifests and blobs of one repository, once logged in.

use bytes::Bytes;
use futures::TryStreamExt;
use oci_client::manifest::{
    IMAGE_MANIFEST_LIST_MEDIA_TYPE, IMAGE_MANIFEST_MEDIA_TYPE, ImageIndexEntry,
    OCI_IMAGE_INDEX_MEDIA_TYPE, OCI_IMAGE_MEDIA_TYPE, OciManifest,
};
use oci_client::secrets::RegistryAuth;
use oci_client::{Client, Reference};

use super::error::Error;

const MANIFESTS: &[&str] = &[
    OCI_IMAGE_MEDIA_TYPE,
    OCI_IMAGE_INDEX_MEDIA_TYPE,
    IMAGE_MANIFEST_MEDIA_TYPE,
    IMAGE_MANIFEST_LIST_MEDIA_TYPE,
];

pub struct Repository {
    pub client: Client,
    pub reference: Reference,
    pub auth: RegistryAuth,
}

impl Repository {
    pub fn digest(&self, digest: &str) -> Reference {
        self.reference.clone_with_digest(digest.into())
    }

    /// With its exact text, which is what its digest and its signatures are of.
    pub async fn manifest(&self, at: &Reference) -> Result<(OciManifest, String), Error> {
        let (bytes, _) = self.client.pull_manifest_raw(at, &self.auth, MANIFESTS).await?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let manifest = serde_json::from_str(&text)
            .map_err(|_| Error::other("the registry answered with no OCI manifest or index"))?;
        Ok((manifest, text))
    }

    /// `None` if it has more bytes. Only the digest is followed, because the `urls` of a layer would
    /// lead outside the allowed registries.
    pub async fn blob(&self, digest: &str, most_bytes: usize) -> Result<Option<Bytes>, Error> {
        let mut stream = self.client.pull_blob_stream(&self.reference, digest).await?;
        let mut bytes = Vec::new();
        while let Some(part) = stream.try_next().await.map_err(Error::caused_by)? {
            bytes.extend_from_slice(&part);
            if bytes.len() > most_bytes {
                return Ok(None);
            }
        }
        Ok(Some(bytes.into()))
    }
}

/// The first entry for WASI 0.2, or the only entry if that names no platform.
pub fn component_entry(entries: &[ImageIndexEntry]) -> Option<&ImageIndexEntry> {
    entries.iter().find(|entry| match &entry.platform {
        Some(platform) => platform.os.to_string() == "wasip2",
        None => entries.len() == 1,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    fn chosen(systems: &[&str]) -> Option<String> {
        let entry = |os: &&str| {
            let platform = (!os.is_empty()).then(|| json!({ "architecture": "wasm", "os": os }));
            from_value(json!({ "mediaType": "", "digest": os, "size": 1, "platform": platform }))
        };
        let entries: Vec<ImageIndexEntry> = systems.iter().map(|os| entry(os).unwrap()).collect();
        component_entry(&entries).map(|entry| entry.digest.clone())
    }

    #[test]
    fn an_index_gives_its_entry_for_wasip2_or_its_only_one() {
        assert_eq!(chosen(&["linux", "", "wasip2", "unknown"]).as_deref(), Some("wasip2"));
        assert_eq!(chosen(&[""]).as_deref(), Some(""));
        assert_eq!(chosen(&["linux"]), None);
        assert_eq!(chosen(&["", ""]), None);
    }
}
