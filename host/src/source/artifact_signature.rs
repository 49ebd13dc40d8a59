//! What `cosign sign` makes: a signature of a statement that names the digest of a manifest.
//!
//! The manifests that lead from there to the component are kept with it. So it is stored like any other
//! signature, and can be checked again without the registry.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::common::digest::Digest;
use crate::common::json::Json;

/// The type of the payload before cosign 3, and with `--new-bundle-format=false`.
pub const SIMPLE_SIGNING: &str = "application/vnd.dev.cosign.simplesigning.v1+json";
const IN_TOTO: &str = "application/vnd.in-toto+json";
/// An attestation, such as the result of a scan, has another, and does not approve of its subject.
const SIGN_PREDICATE: &str = "https://sigstore.dev/cosign/sign/v1";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ArtifactSignature {
    /// The signed manifest or index comes first, and each lists the next.
    pub manifests: Vec<String>,
    pub payload_type: String,
    /// In base64, as the signature is.
    pub payload: String,
    pub signature: String,
}

impl ArtifactSignature {
    /// The bytes that the key signed, if they approve of the component with this digest.
    pub fn message_for(&self, component: &Digest) -> Option<Vec<u8>> {
        let signed = self.digest_leading_to(component)?;
        let payload = BASE64_STANDARD.decode(&self.payload).ok()?;
        let statement: Value = serde_json::from_slice(&payload).ok()?;
        match self.payload_type.as_str() {
            SIMPLE_SIGNING => {
                let named = statement["critical"]["image"]["docker-manifest-digest"].text();
                (named == signed.to_string()).then_some(payload)
            }
            IN_TOTO => {
                let names_it = |subject: &Value| subject["digest"]["sha256"] == signed.hex();
                let approves = statement["predicateType"] == SIGN_PREDICATE
                    && statement["subject"].items().iter().any(names_it);
                // A DSSE envelope signs the payload together with its type.
                let head = format!("DSSEv1 {} {IN_TOTO} {} ", IN_TOTO.len(), payload.len());
                approves.then(|| [head.into_bytes(), payload].concat())
            }
            _ => None,
        }
    }

    /// The digest of the first manifest, if the chain from it ends at the component.
    fn digest_leading_to(&self, component: &Digest) -> Option<Digest> {
        let (mut digest, mut list) = (component.clone(), "layers");
        for text in self.manifests.iter().rev() {
            let (manifest, wanted) =
                (serde_json::from_str::<Value>(text).ok()?, digest.to_string());
            manifest[list].items().iter().find(|entry| entry["digest"] == wanted)?;
            (digest, list) = (Digest::of(text.as_bytes()), "manifests");
        }
        (!self.manifests.is_empty()).then_some(digest)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn about(manifests: &[&str], signed: &str, predicate: &str) -> ArtifactSignature {
        let subject = json!({ "digest": { "sha256": Digest::of(signed.as_bytes()).hex() } });
        let statement = json!({ "predicateType": predicate, "subject": [subject] });
        ArtifactSignature {
            manifests: manifests.iter().map(|text| text.to_string()).collect(),
            payload_type: IN_TOTO.into(),
            payload: BASE64_STANDARD.encode(statement.to_string()),
            signature: String::new(),
        }
    }

    #[test]
    fn a_statement_counts_only_if_it_approves_of_a_chain_that_ends_at_the_component() {
        let listing = |list: &str, text: &str| {
            json!({ list: [{ "digest": Digest::of(text.as_bytes()) }] }).to_string()
        };
        let (manifest, other) = (listing("layers", "component"), listing("layers", "other"));
        let (index, other_index) = (listing("manifests", &manifest), listing("manifests", &other));
        let counts = |manifests: &[&str], signed: &str, predicate: &str| {
            about(manifests, signed, predicate).message_for(&Digest::of(b"component")).is_some()
        };
        assert!(counts(&[&manifest], &manifest, SIGN_PREDICATE));
        assert!(counts(&[&index, &manifest], &index, SIGN_PREDICATE));
        assert!(!counts(&[&manifest], &manifest, "https://spdx.dev/Document"));
        assert!(!counts(&[&manifest], &other, SIGN_PREDICATE));
        assert!(!counts(&[&other], &other, SIGN_PREDICATE));
        assert!(!counts(&[&other_index, &manifest], &other_index, SIGN_PREDICATE));
        assert!(!counts(&[], "component", SIGN_PREDICATE));
    }
}
