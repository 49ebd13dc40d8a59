//! Revisions that the host keeps, in ConfigMaps of its own namespace.
//!
//! `stored.<plugin>.<revision>` holds `revision.json`, and its `.0`, `.1`... the compressed
//! component. The record is written last, so one that exists is whole.

use std::collections::HashSet;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::chunks;
use super::config_map::Source;
use super::revision::{Revision, config_as_it_ran};
use crate::cluster::deletion::DeleteReason;
use crate::cluster::resource::CONFIG_MAPS;
use crate::cluster::response::parse;
use crate::cluster::{Client, Request};
use crate::common::digest::Digest;
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::names;

const KEY: &str = "revision.json";
const FORMAT: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    revision_version: u32,
    pub digest: Digest,
    pub config: String,
    pub signature: Option<String>,
    /// Where the component came from, unless it was in the plugin's ConfigMap.
    pub source: Option<Source>,
    /// 0 if the component was too large to keep.
    chunks: usize,
}

pub struct Archive<'a> {
    pub client: &'a Client,
    pub namespace: &'a str,
    pub plugin: &'a str,
}

impl Archive<'_> {
    fn name(&self, revision: &str) -> String {
        format!("stored.{}.{revision}", self.plugin)
    }

    pub async fn store(&self, revision: &Revision, packed: Option<&[u8]>) -> Result<(), Failure> {
        let (name, labels) =
            (self.name(&revision.id), json!({ names::STORED_FOR_LABEL: self.plugin }));
        let parts = packed.unwrap_or_default().chunks(chunks::SIZE);
        let record = Record {
            revision_version: FORMAT,
            digest: revision.program.digest.clone(),
            config: revision.config_text.clone(),
            signature: revision.signature.clone(),
            source: revision.source.clone(),
            chunks: parts.len(),
        };
        for (index, part) in parts.enumerate() {
            self.replace(&chunks::config_map(
                self.namespace,
                &format!("{name}.{index}"),
                &labels,
                part,
            ))
            .await?;
        }
        let mut head = chunks::config_map(self.namespace, &name, &labels, &[]);
        head.remove("binaryData");
        head["data"] = json!({ KEY: json!(record).to_string() });
        self.replace(&head).await
    }

    async fn replace(&self, config_map: &Value) -> Result<(), Failure> {
        let create =
            || self.client.send(Request::post(CONFIG_MAPS.collection(self.namespace), config_map));
        match create().await {
            Err(failure) if failure.is(Reason::AlreadyExists) => {
                let name = config_map["metadata"]["name"].text();
                if let Some(old) = self.client.get(&CONFIG_MAPS, self.namespace, name).await? {
                    self.client
                        .delete_own(&CONFIG_MAPS, &old, self.plugin, DeleteReason::Superseded)
                        .await?;
                }
                create().await.map(drop)
            }
            other => other.map(drop),
        }
    }

    pub async fn record(&self, revision: &str) -> Result<Record, Failure> {
        let lost = |why: &str| {
            Failure::new(Reason::SourceUnavailable, format!("stored revision {revision} {why}"))
        };
        let head = self.client.get(&CONFIG_MAPS, self.namespace, &self.name(revision)).await?;
        let head = head.ok_or_else(|| lost("is missing"))?;
        match parse::<Record>(head["data"][KEY].text()) {
            Ok(record) if record.revision_version == FORMAT => {
                let config = config_as_it_ran(revision, &record.digest, record.config);
                Ok(Record { config, ..record })
            }
            _ => Err(lost("is damaged, or was written by a newer Oarlock")),
        }
    }

    /// `None` if it was too large to keep.
    pub async fn component(
        &self,
        revision: &str,
        record: &Record,
    ) -> Result<Option<Bytes>, Failure> {
        let mut packed = Vec::new();
        for index in 0..record.chunks {
            let name = format!("{}.{index}", self.name(revision));
            packed.extend_from_slice(&chunks::read(self.client, self.namespace, &name).await?);
        }
        Ok((record.chunks > 0).then(|| packed.into()))
    }

    /// Deletes every revision but these.
    pub async fn keep_only(
        &self,
        revisions: &HashSet<&str>,
        reason: DeleteReason,
    ) -> Result<(), Failure> {
        let label = format!("{}={}", names::STORED_FOR_LABEL, self.plugin);
        for stored in self.client.list_metadata(&CONFIG_MAPS, self.namespace, &label).await? {
            let revision = chunks::id_in(stored["metadata"]["name"].text(), &self.name(""));
            if revision.is_some_and(|revision| !revisions.contains(revision)) {
                self.client.delete_own(&CONFIG_MAPS, &stored, self.plugin, reason).await?;
            }
        }
        Ok(())
    }
}
