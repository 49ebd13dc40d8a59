//! One call, whole. `docs/debugging.md` describes the format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::effect::Exchange;
use super::invocation::{Ending, Invocation};
use super::report::Report;
use crate::common::digest::Digest;
use crate::common::json;
use crate::contract::settings::Limits;

pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub recording_version: u32,
    pub call: u64,
    pub plugin: String,
    pub revision: String,
    pub digest: Digest,
    /// The object's kind with its group, and its `namespace/name`.
    pub kind: String,
    pub object: String,
    pub trigger: String,
    pub started_at: String,
    pub micros: u64,
    pub limits: Limits,
    pub config: Arc<str>,
    pub invocation: Invocation,
    pub exchanges: Vec<Exchange>,
    pub report: Report,
    /// How the plugin's call ended.
    pub ending: Ending,
    /// What the host wrote around the call, such as the status.
    #[serde(default)]
    pub host_writes: Vec<String>,
    /// How the reconcile ended, which differs if one of those failed.
    pub outcome: Ending,
    /// Whether placeholders stand for some values.
    #[serde(default)]
    pub redacted: bool,
    /// Whether exchanges are missing from the end, for their size.
    #[serde(default)]
    pub truncated: bool,
    /// The call that made the memory with which this one began. A revision's recordings share it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Arc<Recording>>,
}

impl Recording {
    pub fn parse(text: &str) -> Result<Self, String> {
        let document: Value =
            serde_json::from_str(text).map_err(|error| format!("not JSON: {error}"))?;
        match document["recordingVersion"].as_u64() {
            Some(version) if version == u64::from(FORMAT) => json::decode(document),
            Some(version) => Err(format!("recordingVersion {version} needs a newer Oarlock")),
            None => Err("not a recording: make one with `oarlock explain --save`".into()),
        }
    }

    /// Roughly the memory that it holds.
    pub fn size(&self) -> usize {
        let exchange = |each: &Exchange| {
            let reply =
                each.answer.result.as_ref().map_or_else(|f| f.message.len(), |reply| reply.size());
            size_of::<Exchange>() + each.effect.size() + reply
        };
        let failure = 2 * self.outcome.failure().map_or(0, |failure| failure.message.len());
        let exchanges: usize = self.exchanges.iter().map(exchange).sum();
        2 * size_of::<Self>()
            + self.invocation.input().len()
            + exchanges
            + self.report.size()
            + failure
    }

    /// What it did to the world, a line for each write.
    pub fn writes(&self) -> Vec<String> {
        let sent = self.exchanges.iter().filter(|each| each.answer.sent);
        sent.map(|each| each.effect.to_string()).chain(self.host_writes.iter().cloned()).collect()
    }
}
