//! Reads a plugin's ConfigMap. `docs/configuration.md` gives its keys.

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::common::digest::{Digest, fingerprint};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::{names, yaml};
use crate::contract::settings::Settings;

pub const WASM: &str = "plugin.wasm";
pub const SOURCE: &str = "source.yaml";
pub const SIGNATURE: &str = "plugin.sig";
pub const CONFIG: &str = "config.yaml";
pub const SETTINGS: &str = "settings.yaml";

/// `source.yaml`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digest: Option<Digest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub oci: Option<OciSource>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chunks: Vec<Chunk>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OciSource {
    pub reference: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pull_secret: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chunk {
    pub name: String,
    pub digest: Digest,
}

impl Source {
    pub fn parse(text: &str) -> Result<Self, String> {
        let source: Self = yaml::parse(text)?;
        let secret = source.oci.as_ref().and_then(|oci| oci.pull_secret.as_ref());
        let mut named = source.chunks.iter().map(|chunk| &chunk.name).chain(secret);
        if let Some(name) = named.find(|name| !names::is_dns_name(name)) {
            return Err(format!("{name:?} cannot be the name of an object"));
        }
        match (&source.oci, source.chunks.is_empty(), &source.digest) {
            (Some(_), true, _) | (None, false, Some(_)) => Ok(source),
            (None, false, None) => Err("chunks need the component's `digest`".into()),
            _ => Err("give exactly one of `oci` and `chunks`".into()),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Origin {
    Inline(Bytes),
    Elsewhere(Source),
}

/// All that makes a revision.
#[derive(Debug, Clone, PartialEq)]
pub struct Recipe {
    pub origin: Origin,
    pub signature: Option<String>,
    pub config: String,
}

impl Recipe {
    pub fn is_pulled(&self) -> bool {
        matches!(&self.origin, Origin::Elsewhere(source) if source.oci.is_some())
    }

    pub fn chunk_names(self) -> Vec<String> {
        match self.origin {
            Origin::Inline(_) => Vec::new(),
            Origin::Elsewhere(source) => {
                source.chunks.into_iter().map(|chunk| chunk.name).collect()
            }
        }
    }
}

/// What a ConfigMap asks for. A fault in one half does not spoil the other.
#[derive(Debug, Clone, PartialEq)]
pub struct Desired {
    pub fingerprint: String,
    pub recipe: Result<Recipe, Failure>,
    /// Of the component and the config alone.
    pub recipe_fingerprint: String,
    /// Also as text.
    pub settings: Result<(Settings, String), Failure>,
    /// The revision, or the change to it, that is to skip the gate and probation.
    pub forced: String,
    /// The revision, or the change to it, whose deletes a person accepts.
    pub accepted: String,
    pub retry: String,
    /// The refusal of the last install, if the ConfigMap is as that install put it back.
    pub undone: Option<Failure>,
}

/// The value of [`names::UNDONE_ANNOTATION`].
#[derive(Serialize, Deserialize)]
pub struct Undone {
    /// The ConfigMap's [`content_fingerprint`] when it was put back.
    pub content: String,
    pub refusal: Failure,
}

fn fingerprint_of(config_map: &Value, keys: &[&str]) -> String {
    let parts = Vec::from_iter(keys.iter().map(|key| bytes_at(config_map, key)));
    fingerprint(parts.iter().map(|part| part.as_deref().unwrap_or(b"absent")))
}

pub fn content_fingerprint(config_map: &Value) -> String {
    fingerprint_of(config_map, &[WASM, SOURCE, SIGNATURE, CONFIG, SETTINGS])
}

pub fn invalid(key: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::new(Reason::InvalidConfigMap, format!("{key}: {cause}"))
}

/// kubectl puts a file under `data` or `binaryData`, by whether it is UTF-8.
pub fn bytes_at(config_map: &Value, key: &str) -> Option<Bytes> {
    let binary =
        config_map["binaryData"][key].as_str().and_then(|text| BASE64_STANDARD.decode(text).ok());
    binary.or_else(|| config_map["data"][key].as_str().map(Vec::from)).map(Bytes::from)
}

pub fn text_at(config_map: &Value, key: &str) -> Result<Option<String>, Failure> {
    let text = bytes_at(config_map, key).map(|bytes| yaml::decode_text(&bytes));
    text.transpose().map_err(|cause| invalid(key, cause))
}

impl Desired {
    /// `None` for a ConfigMap that is not a plugin.
    pub fn read(config_map: &Value) -> Option<Self> {
        let parts =
            [WASM, SOURCE, SIGNATURE, CONFIG, SETTINGS].map(|key| bytes_at(config_map, key));
        if parts[..2] == [None, None] {
            return None;
        }
        let [forced, accepted, retry, undone] = [
            names::FORCE_ANNOTATION,
            names::ACCEPT_DELETES_ANNOTATION,
            names::RETRY_ANNOTATION,
            names::UNDONE_ANNOTATION,
        ]
        .map(|name| config_map["metadata"]["annotations"][name].text());
        let no_webhooks =
            config_map["metadata"]["annotations"][names::NO_WEBHOOKS_ANNOTATION].text();
        let notes =
            [accepted, retry, undone, no_webhooks].into_iter().filter(|note| !note.is_empty());
        let all = parts
            .iter()
            .map(|part| part.as_deref().unwrap_or(b"absent"))
            .chain([forced].into_iter().chain(notes).map(str::as_bytes));
        let settings =
            text_at(config_map, SETTINGS).map(Option::unwrap_or_default).and_then(|text| {
                Ok((Settings::parse(&text).map_err(|cause| invalid(SETTINGS, cause))?, text))
            });
        Some(Self {
            fingerprint: fingerprint(all),
            recipe: recipe(config_map),
            recipe_fingerprint: fingerprint_of(config_map, &[WASM, SOURCE, CONFIG]),
            settings,
            forced: forced.into(),
            accepted: accepted.into(),
            retry: retry.into(),
            undone: serde_json::from_str(undone)
                .ok()
                .filter(|undone: &Undone| undone.content == content_fingerprint(config_map))
                .map(|undone| undone.refusal),
        })
    }
}

fn recipe(config_map: &Value) -> Result<Recipe, Failure> {
    names::plugin_name(config_map["metadata"]["name"].text())
        .map_err(|cause| invalid("the name", cause))?;
    let keys = ["data", "binaryData"].into_iter().filter_map(|field| config_map[field].as_object());
    for key in keys.flat_map(|fields| fields.keys()) {
        // Ignoring `settings.yml` would run the plugin in namespaces that it was to be kept out of.
        let stem = key.to_lowercase().replace(".yml", ".yaml").replace("setting.", "settings.");
        if let Some(meant) =
            [SOURCE, CONFIG, SETTINGS].into_iter().find(|name| *name == stem && name != key)
        {
            return Err(invalid(key, format!("this key is not read; rename it to {meant}")));
        }
    }
    let origin = match (bytes_at(config_map, WASM), text_at(config_map, SOURCE)?) {
        (Some(bytes), None) => Origin::Inline(bytes),
        (None, Some(text)) => {
            Origin::Elsewhere(Source::parse(&text).map_err(|cause| invalid(SOURCE, cause))?)
        }
        _ => {
            return Err(invalid(
                "two sources",
                format!("there are both {WASM} and {SOURCE}; remove one"),
            ));
        }
    };
    let config = text_at(config_map, CONFIG)?.unwrap_or_default();
    Ok(Recipe { origin, signature: text_at(config_map, SIGNATURE)?, config })
}
