//! The Secret in which the replicas share their certificates.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::authority::Credentials;
use super::overlap::Overlap;
use crate::cluster::resource::SECRETS;
use crate::cluster::watch::{Collection, Depth, Watch};
use crate::cluster::{Client, Request};
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::common::names::TLS_SECRET;

const CREDENTIALS: [&str; 4] = ["ca.crt", "ca.key", "tls.crt", "tls.key"];
const OVERLAP: &str = "in-use.json";

/// All that the Secret holds. The credentials are empty if the host has never issued any.
#[derive(Clone, PartialEq)]
pub struct Contents {
    pub credentials: Credentials,
    /// `None` if every replica serves those credentials.
    pub overlap: Option<Overlap>,
}

pub struct TlsSecret {
    pub client: Client,
    pub namespace: String,
}

impl TlsSecret {
    pub fn watch(&self, changed: Arc<Notify>) -> impl Future<Output = ()> + use<> {
        let secret = Collection::all(&SECRETS, &self.namespace).named(TLS_SECRET, Depth::Named);
        Watch::new(self.client.clone(), secret, move |_| changed.notify_one()).run()
    }

    /// Writes only if the contents change.
    pub async fn update(
        &self,
        change: impl Fn(&mut Contents) -> anyhow::Result<()>,
    ) -> anyhow::Result<Contents> {
        loop {
            let stored = self.client.get(&SECRETS, &self.namespace, TLS_SECRET).await?;
            let before = read(stored.as_ref().unwrap_or(&Value::Null));
            let mut after = before.clone();
            change(&mut after)?;
            if after == before {
                return Ok(after);
            }
            match self.write(stored, &after).await {
                // Another replica was first, and what it wrote may do.
                Err(failure) if failure.code == 409 => {}
                result => return Ok(result.map(|()| after)?),
            }
        }
    }

    async fn write(&self, stored: Option<Value>, contents: &Contents) -> Result<(), Failure> {
        let exists = stored.is_some();
        let mut secret = stored.unwrap_or_else(
            || json!({ "metadata": { "name": TLS_SECRET }, "type": "kubernetes.io/tls" }),
        );
        let Credentials { authorities, authority_keys, leaf, leaf_key } = &contents.credentials;
        for (key, text) in
            CREDENTIALS.into_iter().zip([authorities, authority_keys, leaf, leaf_key])
        {
            *secret.entry(&["data", key]) = BASE64_STANDARD.encode(text).into();
        }
        if let Some(overlap) = &contents.overlap {
            secret["data"][OVERLAP] = BASE64_STANDARD.encode(json!(overlap).to_string()).into();
        } else {
            secret["data"].remove(OVERLAP);
        }
        let request = match exists {
            true => Request::put(SECRETS.path(&self.namespace, TLS_SECRET), &secret),
            false => Request::post(SECRETS.collection(&self.namespace), &secret),
        };
        self.client.send(request).await.map(drop)
    }
}

/// What is damaged counts as absent, and is made anew.
fn read(secret: &Value) -> Contents {
    let text = |key| {
        String::from_utf8(BASE64_STANDARD.decode(secret["data"][key].text()).unwrap_or_default())
            .unwrap_or_default()
    };
    let [authorities, authority_keys, leaf, leaf_key] = CREDENTIALS.map(text);
    Contents {
        credentials: Credentials { authorities, authority_keys, leaf, leaf_key },
        overlap: serde_json::from_str(&text(OVERLAP)).ok(),
    }
}
