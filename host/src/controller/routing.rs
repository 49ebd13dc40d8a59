//! One call of `route`: from changes to the keys that a revision asks for.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use crate::cluster::Key;
use crate::common::failure::Failure;
use crate::common::json;
use crate::contract::manifest::{Controller, Manifest};
use crate::seam::invocation::Ending;

/// Kubernetes has no longer names, so a longer key would only take memory.
const LONGEST_KEY: usize = 1024;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Routed {
    requests: Vec<Request>,
    /// The index terms of each change's object.
    pub terms: Vec<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
struct Request {
    controller: String,
    namespace: String,
    name: String,
    after_ms: u64,
    /// The position in the batch of the change that caused it.
    change: Option<usize>,
}

pub struct Asked {
    pub queue: Arc<str>,
    pub key: Key,
    pub after: Duration,
    pub change: Option<usize>,
}

impl Routed {
    pub fn read(ending: Ending) -> Result<Self, Failure> {
        let unreadable = |cause| Failure::bad_request(format!("the answer of route: {cause}"));
        let mut answer = serde_json::from_str(&ending.into_answer()?)
            .map_err(|error| unreadable(error.to_string()))?;
        json::drop_nulls(&mut answer);
        json::decode(answer).map_err(unreadable)
    }

    pub fn asked(&self, manifest: &Manifest) -> Result<Vec<Asked>, Failure> {
        let asked = |Request { controller, namespace, name, after_ms, change }: &Request| {
            let Some(Controller { queue, .. }) =
                manifest.controllers.iter().find(|each| each.name == *controller)
            else {
                return Err(Failure::bad_request(format!(
                    "route asks for {controller:?}, which is no controller"
                )));
            };
            if namespace.len() + name.len() > LONGEST_KEY || namespace.contains('/') {
                return Err(Failure::bad_request(format!(
                    "route asks {controller} for a key that is no namespace and name"
                )));
            }
            let key = Key::new(namespace, name);
            Ok(Asked {
                queue: queue.clone(),
                key,
                after: Duration::from_millis(*after_ms),
                change: *change,
            })
        };
        self.requests.iter().map(asked).collect()
    }
}
