//! A plugin's ConfigMap and its chunks.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::object::object;
use crate::cluster::resource::CONFIG_MAPS;
use crate::common::json::drop_nulls;
use crate::common::names::{self, Namespaces};
use crate::common::units::KIB;
use crate::common::yaml;
use crate::source::chunks;
use crate::source::config_map::{self as keys, OciSource, Source};
use crate::source::packing::Component;

/// Leaves room for keys and metadata in a ConfigMap's megabyte.
const MOST_INLINE: usize = 1000 * KIB;

/// What goes into a plugin's ConfigMap.
pub struct Contents<'a> {
    pub name: &'a str,
    pub namespaces: &'a Namespaces,
    pub component: &'a Component,
    /// Refers to a registry, in place of holding the component.
    pub oci: Option<OciSource>,
    pub signature: Option<String>,
    pub config: Option<String>,
    pub settings: Option<String>,
    /// The revision, or the change to it, that is to skip the gate.
    pub forced: Option<String>,
    /// The revision, or the change to it, whose deletes are accepted.
    pub accepted: Option<String>,
}

impl Contents<'_> {
    fn labels(&self) -> Value {
        json!({ names::INSTALLED_FOR_LABEL: self.name })
    }

    /// The chunks, then the plugin's own ConfigMap.
    pub fn config_maps(&self) -> (Vec<Value>, Value) {
        let namespace = &self.namespaces.plugins;
        let mut data = json!({ keys::CONFIG: self.config, keys::SETTINGS: self.settings, keys::SIGNATURE: self.signature });
        let mut source = Source {
            digest: Some(self.component.digest.clone()),
            oci: self.oci.clone(),
            chunks: Vec::new(),
        };
        let (mut inline, mut parts) = (None, Vec::new());
        if self.oci.is_none() {
            let packed = self.component.pack_tightly();
            if packed.len() + data.to_string().len() <= MOST_INLINE {
                inline = Some(json!({ keys::WASM: BASE64_STANDARD.encode(&packed) }));
            } else {
                for (chunk, bytes) in chunks::split(self.name, &packed) {
                    parts.push(chunks::config_map(namespace, &chunk.name, &self.labels(), &bytes));
                    source.chunks.push(chunk);
                }
            }
        }
        data[keys::SOURCE] = json!(inline.is_none().then(|| yaml::render(&json!(source))));
        drop_nulls(&mut data);
        let mut annotations = json!({ names::FORCE_ANNOTATION: self.forced, names::ACCEPT_DELETES_ANNOTATION: self.accepted });
        drop_nulls(&mut annotations);
        let annotations = Some(annotations).filter(|annotations| *annotations != json!({}));
        let body = json!({
            "metadata": { "labels": self.labels(), "annotations": annotations },
            "data": Some(data).filter(|data| *data != json!({})),
            "binaryData": inline,
        });
        (parts, object(&CONFIG_MAPS, namespace, self.name, body))
    }
}
