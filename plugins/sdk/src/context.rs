use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use crate::bindings::oarlock::plugin::report::Level;
use crate::bindings::oarlock::plugin::report::Truth;
use crate::error::from_host;
use crate::object::{decode, encode};
use crate::options::Options;
use crate::{Apply, Delete, Kind, Live, Metric, Patch, Propagation, Query, Result, Target, host};

/// All that a call can do. Whatever it reads or applies is watched: a change runs the call again.
pub struct Context(pub(crate) ());

pub(crate) fn pairs(pairs: &[(&str, &str)]) -> Options {
    pairs.iter().map(|(name, value)| ((*name).into(), (*value).into())).collect()
}

/// Reading.
impl Context {
    /// One object as any serde type, or `None` if it does not exist.
    pub fn get<T: DeserializeOwned>(&self, target: &Target) -> Result<Option<T>> {
        self.get_live(target)?.map(|live| live.decode()).transpose()
    }

    /// As [`get`](Self::get), without decoding.
    pub fn get_live(&self, target: &Target) -> Result<Option<Live>> {
        Ok(host::get_object(&target.for_host(), &[]).map_err(from_host)?.map(Live::new))
    }

    /// As [`get`](Self::get), from the API server and not from the cache, which may lag behind others' writes.
    pub fn get_uncached<T: DeserializeOwned>(&self, target: &Target) -> Result<Option<T>> {
        let found = host::get_object(&target.for_host(), &pairs(&[("uncached", "true")]))
            .map_err(from_host)?;
        found.map(|json| Live::new(json).decode()).transpose()
    }

    /// Every matching object, from all pages.
    pub fn list<T: DeserializeOwned>(&self, kind: Kind, query: Query) -> Result<Vec<T>> {
        let (mut found, mut options) = (Vec::new(), query.0.clone());
        loop {
            let page = host::list_objects(&kind.for_host(), &options).map_err(from_host)?;
            for item in &page.items {
                found.push(decode(kind.kind, item)?);
            }
            let Some(next) = page.next else { return Ok(found) };
            options.truncate(query.0.len());
            options.push(("continue".into(), next));
        }
    }

    /// Whether the cluster serves this kind.
    pub fn serves(&self, kind: Kind) -> Result<bool> {
        host::serves(&kind.for_host()).map_err(from_host)
    }
}

/// Writing.
impl Context {
    /// Makes `object` a child, and keeps it so. Nothing is sent when nothing would change.
    pub fn apply(&self, object: &impl Serialize) -> Result<Live> {
        self.apply_with(object, Apply::new())
    }

    pub fn apply_with(&self, object: &impl Serialize, how: Apply) -> Result<Live> {
        host::apply(&encode(object)?, &how.0).map(Live::new).map_err(from_host)
    }

    /// Creates a child, or fails with [`Error::is_already_exists`](crate::Error::is_already_exists).
    pub fn create(&self, object: &impl Serialize) -> Result<Live> {
        host::create(&encode(object)?, &[]).map(Live::new).map_err(from_host)
    }

    /// As [`create`](Self::create), for a child that outlives its owner.
    pub fn create_retained(&self, object: &impl Serialize) -> Result<Live> {
        host::create(&encode(object)?, &Apply::new().retain().0).map(Live::new).map_err(from_host)
    }

    pub fn patch(&self, target: &Target, patch: Patch) -> Result<Live> {
        host::patch(&target.for_host(), &encode(&patch.body)?, &patch.options)
            .map(Live::new)
            .map_err(from_host)
    }

    /// Deletes an object, and says whether it existed.
    pub fn delete(&self, target: &Target) -> Result<bool> {
        self.delete_with(target, Propagation::Background)
    }

    /// Takes a [`Delete`] or a [`Propagation`].
    pub fn delete_with(&self, target: &Target, how: impl Into<Delete>) -> Result<bool> {
        let Delete(options) = how.into();
        host::delete(&target.for_host(), &options).map_err(from_host)
    }

    pub fn scale(&self, target: &Target, replicas: u32) -> Result<()> {
        host::scale(&target.for_host(), replicas).map_err(from_host)
    }

    /// Gets an object that `finalize` will need, and keeps it from being deleted before then. It
    /// must be beside the call's object. See [`Plugin::holds`](crate::Plugin::holds).
    pub fn hold(&self, target: &Target) -> Result<Option<Live>> {
        Ok(host::hold(&target.for_host(), &[]).map_err(from_host)?.map(Live::new))
    }

    /// Sets the object's status, apart from its conditions. It is written after the call.
    pub fn set_status(&self, status: &impl Serialize) -> Result<()> {
        host::set_status(&encode(status)?).map_err(from_host)
    }

    /// As [`set_status`](Self::set_status), but writes it now. Once this has succeeded, every later
    /// call sees that status, so call it before a step that must not be repeated.
    pub fn save_status(&self, status: &impl Serialize) -> Result<()> {
        host::save_status(&encode(status)?).map_err(from_host)
    }
}

/// Reporting.
impl Context {
    /// Sets a condition; `None` is `Unknown`. It stays until it is set again or removed.
    /// When `Ready` changes, the host records an Event.
    pub fn condition(&self, name: &str, is: impl Into<Option<bool>>, reason: &str, message: &str) {
        let status = match is.into() {
            Some(true) => Truth::Yes,
            Some(false) => Truth::No,
            None => Truth::Unknown,
        };
        host::set_condition(name, status, reason, message);
    }

    pub fn remove_condition(&self, name: &str) {
        host::remove_condition(name);
    }

    /// Records an Event. Do so when the state changes, not on every call.
    pub fn event(&self, reason: &str, message: &str) {
        host::event(false, reason, message);
    }

    /// As [`event`](Self::event), of type Warning.
    pub fn warning(&self, reason: &str, message: &str) {
        host::event(true, reason, message);
    }

    pub fn log(&self, level: Level, message: &str, fields: &[(&str, &str)]) {
        host::log(level, message, &pairs(fields));
    }

    /// Adds to a counter, sets a gauge or observes a histogram.
    pub fn record(&self, metric: &Metric, labels: &[(&str, &str)], value: f64) {
        host::metric(metric.name, &pairs(labels), value);
    }
}

/// Surroundings.
impl Context {
    /// The ConfigMap's `config.yaml`. Without one, `T` is read from `{}`.
    /// A key that `T` lacks is refused, unless the struct has a `#[serde(flatten)]` field.
    pub fn config<T: DeserializeOwned>(&self) -> Result<T> {
        crate::config::read(&host::config())
    }

    pub fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_nanos(host::now())
    }

    /// Cryptographically secure bytes.
    pub fn random(&self, length: u32) -> Vec<u8> {
        host::random(length)
    }

    /// `length` secure bytes in hexadecimal: a password that needs no escaping anywhere.
    pub fn random_hex(&self, length: u32) -> String {
        self.random(length).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
