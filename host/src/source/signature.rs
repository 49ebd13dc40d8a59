//! Checks the ECDSA P-256 signatures that cosign makes with a key. `sign-blob` signs the component
//! itself, and `sign` a statement about its artifact in a registry.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use ring::signature::{ECDSA_P256_SHA256_ASN1, UnparsedPublicKey};
use serde_json::Value;
use x509_parser::prelude::{FromDer, Pem, SubjectPublicKeyInfo};

use super::artifact_signature::ArtifactSignature;
use crate::common::digest::Digest;
use crate::common::failure::{Failure, Reason};

/// An uncompressed point on P-256.
const KEY_BYTES: usize = 65;

/// With none, everything is trusted.
#[derive(Clone, Default)]
pub struct TrustedKeys(Vec<Vec<u8>>);

impl TrustedKeys {
    pub fn read(paths: &[PathBuf]) -> anyhow::Result<Self> {
        let mut keys = Vec::new();
        for path in paths {
            let read = || {
                let found: Vec<Pem> =
                    Pem::iter_from_buffer(&std::fs::read(path)?).collect::<Result<_, _>>()?;
                ensure!(!found.is_empty(), "it holds no PEM block");
                let key = |pem: &Pem| {
                    let (_, info) = SubjectPublicKeyInfo::from_der(&pem.contents)
                        .ok()
                        .context("not a public key")?;
                    ensure!(
                        info.subject_public_key.data.len() == KEY_BYTES,
                        "not an ECDSA P-256 key"
                    );
                    Ok(info.subject_public_key.data.to_vec())
                };
                found.iter().map(key).collect::<anyhow::Result<Vec<_>>>()
            };
            let context = || {
                format!(
                    "--trusted-key {}: give the cosign.pub of a cosign key pair",
                    path.display()
                )
            };
            keys.extend(read().with_context(context)?);
        }
        Ok(Self(keys))
    }

    pub fn verify(
        &self,
        wasm: &[u8],
        digest: &Digest,
        signature: Option<&str>,
    ) -> Result<(), Failure> {
        let refuse = |message: &str| Err(Failure::new(Reason::InvalidSignature, message));
        if self.0.is_empty() {
            return Ok(());
        }
        let Some(signature) = signature else {
            return refuse(
                "the component is not signed, and this host runs only signed ones; \
                 sign it with `cosign sign-blob` and pass the signature with --signature, \
                 or sign it in its registry with `cosign sign` and install it again",
            );
        };
        let is_trusted = match serde_json::from_str::<ArtifactSignature>(signature) {
            Ok(attached) => attached
                .message_for(digest)
                .zip(decode(&attached.signature))
                .is_some_and(|(message, signature)| self.has_signed(&message, &signature)),
            Err(_) => match decode(signature) {
                Some(signature) => self.has_signed(wasm, &signature),
                None => return refuse("the signature is neither base64 nor a cosign bundle"),
            },
        };
        if is_trusted {
            return Ok(());
        }
        refuse(
            "the signature is not one of this component, uncompressed, by a key that the host trusts",
        )
    }

    fn has_signed(&self, message: &[u8], signature: &[u8]) -> bool {
        self.0.iter().any(|key| {
            UnparsedPublicKey::new(&ECDSA_P256_SHA256_ASN1, key).verify(message, signature).is_ok()
        })
    }
}

pub fn decode(text: &str) -> Option<Vec<u8>> {
    let bundle: Value = serde_json::from_str(text).unwrap_or_default();
    let within =
        bundle["messageSignature"]["signature"].as_str().or(bundle["base64Signature"].as_str());
    BASE64_STANDARD.decode(within.unwrap_or(text).trim()).ok().filter(|bytes| !bytes.is_empty())
}
