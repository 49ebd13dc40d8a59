//! `config.yaml`, and the manager's flags and environment as it leaves them.

use oarlock_sdk::prelude::*;
use serde::Deserialize;

use crate::project::{Fields, Project, Watch};
use crate::time::{self, HOUR, MINUTE};

/// Each run is a pod with a few hundred megabytes of Python, so few go at once by default.
const MAX_RUNS: usize = 4;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Given {
    image: Option<String>,
    service_account: Option<String>,
    args: Option<Vec<String>>,
    env: Fields,
    pod: Fields,
    container: Fields,
    max_runs: Option<usize>,
    deadline: Option<String>,
    keep_jobs: Option<String>,
    trust_specs: bool,
}

pub struct Config {
    /// Where the Jobs run.
    pub namespace: String,
    pub service_account: String,
    pub pod: Fields,
    /// The manager's container. It has the image and the environment, but not the flags.
    pub container: Fields,
    args: Vec<String>,
    pub max_runs: usize,
    pub deadline: u64,
    pub keep_jobs: u64,
    pub trust_specs: bool,
}

pub fn invalid(what: &str, value: &str, example: &str) -> Error {
    Error::terminal("InvalidConfig", format!("{what} cannot be {value:?}; write it like {example}"))
}

pub fn duration(what: &str, text: Option<&str>, default: u64) -> Result<u64> {
    text.map_or(Ok(default), |text| time::parse(text).ok_or_else(|| invalid(what, text, "1h30m")))
}

fn overlay(base: &Fields, changes: Fields) -> Fields {
    let mut all = base.clone();
    all.extend(changes);
    all.retain(|_, value| !value.is_null());
    all
}

/// A variable keeps its place, since a later one may refer to it.
fn environment(base: Option<&Value>, changes: Fields) -> Vec<Value> {
    let mut all = base.and_then(Value::as_array).cloned().unwrap_or_default();
    for (name, value) in changes {
        let at = all.iter().position(|each| each["name"] == name).unwrap_or(all.len());
        all.retain(|each| each["name"] != name);
        let variable = match value {
            Value::Null => continue,
            Value::Object(_) => json!({ "name": name, "valueFrom": value }),
            Value::String(_) => json!({ "name": name, "value": value }),
            _ => json!({ "name": name, "value": value.to_string() }),
        };
        all.insert(at.min(all.len()), variable);
    }
    all
}

impl Config {
    pub fn new(project: &Project, given: Given) -> Result<Self> {
        // YAML has already made 1.1 of a tag such as 1.10.
        if let Some((name, value)) = given.env.iter().find(|(_, value)| value.is_f64()) {
            return Err(invalid(&format!("env.{name}"), &value.to_string(), "\"1.10\", in quotes"));
        }
        let mut container = overlay(&project.container, given.container);
        let env = environment(container.get("env"), given.env);
        // Only a pod could read these, and an unknown value must not stand for all namespaces.
        let watched = env.iter().find(|each| each["name"] == "WATCH_NAMESPACE");
        for source in ["configMapKeyRef", "secretKeyRef"] {
            if watched.is_some_and(|each| each["valueFrom"].get(source).is_some()) {
                return Err(invalid("env.WATCH_NAMESPACE", source, "team-a,team-b"));
            }
        }
        container.insert("env".into(), env.into());
        container.insert("image".into(), given.image.as_deref().unwrap_or(&project.image).into());
        let args = container.remove("args").and_then(|args| serde_json::from_value(args).ok());
        let config = Self {
            namespace: project.namespace.clone(),
            service_account: given.service_account.unwrap_or_else(|| "ansible-runner".into()),
            pod: overlay(&project.pod, given.pod),
            container,
            args: given.args.or(args).unwrap_or_default(),
            max_runs: given.max_runs.unwrap_or(MAX_RUNS),
            deadline: duration("deadline", given.deadline.as_deref(), 30 * MINUTE)?,
            keep_jobs: duration("keepJobs", given.keep_jobs.as_deref(), HOUR)?,
            trust_specs: given.trust_specs,
        };
        match (config.max_runs, config.deadline) {
            (0, _) => Err(invalid("maxRuns", "0", "4")),
            (_, 0) => Err(invalid("deadline", "0", "30m")),
            _ => Ok(config),
        }
    }

    /// The last value of one of the manager's flags.
    pub fn flag(&self, name: &str) -> Option<&str> {
        self.args.iter().enumerate().rev().find_map(|(at, word)| match word.strip_prefix(name)? {
            "" => self.args.get(at + 1).map(String::as_str),
            rest => rest.strip_prefix('='),
        })
    }

    /// Whether a flag has one of the values that Go reads as false.
    pub fn is_off(&self, flag: &str) -> bool {
        matches!(self.flag(flag), Some("false" | "False" | "FALSE" | "f" | "F" | "0"))
    }

    /// Gives a variable of the environment, if its value is known without a pod.
    pub fn variable(&self, name: &str) -> Option<&str> {
        let found = self.container["env"].as_array()?.iter().find(|each| each["name"] == name)?;
        let is_namespace = found["valueFrom"]["fieldRef"]["fieldPath"] == "metadata.namespace";
        if is_namespace { Some(&self.namespace) } else { found["value"].as_str() }
    }

    /// A number that a flag sets for all kinds, and `<PREFIX>_<KIND>_<GROUP>` for one.
    pub fn number(&self, flag: &str, prefix: &str, watch: &Watch) -> Result<Option<usize>> {
        let group = watch.api_version.split_once('/').map_or("", |(group, _)| group);
        let name = format!("{prefix}_{}_{group}", watch.kind).replace('.', "_").to_uppercase();
        let own = self.variable(&name).map(|text| (name.as_str(), text));
        let given = own.or(self.flag(flag).map(|text| (flag, text)));
        given.map(|(what, text)| text.parse().map_err(|_| invalid(what, text, "2"))).transpose()
    }

    /// Whether `WATCH_NAMESPACE` lets the operator act in this namespace.
    pub fn covers(&self, namespace: &str) -> bool {
        let watched = self.variable("WATCH_NAMESPACE").unwrap_or_default();
        watched.is_empty()
            || namespace.is_empty()
            || watched.split(',').any(|each| each.trim() == namespace)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(given: Value) -> Result<Config> {
        let env = json!([{ "name": "A", "value": "1" }, { "name": "B", "value": "2" }]);
        let container = json!({ "args": ["--a=1", "--ab", "2", "--a", "3"], "env": env });
        let project = json!({ "name": "p", "image": "i", "namespace": "n", "pod": {}, "container": container, "watches": [] });
        let project = serde_json::from_value(project).unwrap();
        Config::new(&project, serde_json::from_value(given).unwrap())
    }

    #[test]
    fn a_flag_is_read_in_both_forms_and_the_last_wins() {
        let config = config(json!({})).unwrap();
        assert_eq!(
            ["--a", "--ab", "--b"].map(|name| config.flag(name)),
            [Some("3"), Some("2"), None]
        );
    }

    #[test]
    fn variables_are_merged_in_place() {
        let config =
            config(json!({ "env": { "A": 5, "B": null, "WATCH_NAMESPACE": "x,y" } })).unwrap();
        assert_eq!(config.container["env"][0], json!({ "name": "A", "value": "5" }));
        assert_eq!(config.variable("B"), None);
        assert!(config.covers("y") && config.covers("") && !config.covers("z"));
    }

    #[test]
    fn a_flag_is_off_in_each_of_gos_spellings() {
        let config = config(json!({ "args": ["--a=False", "--b=0", "--c=true"] })).unwrap();
        let are_off = ["--a", "--b", "--c", "--d"].map(|flag| config.is_off(flag));
        assert_eq!(are_off, [true, true, false, false]);
    }

    #[test]
    fn a_fault_names_its_key() {
        let error = config(json!({ "deadline": "soon" })).err().unwrap();
        assert!(error.is_terminal() && error.message().starts_with("deadline"));
        let error = config(json!({ "env": { "TAG": 1.10 } })).err().unwrap();
        assert!(error.message().starts_with("env.TAG"));
        let env = json!({ "WATCH_NAMESPACE": { "configMapKeyRef": { "name": "a", "key": "b" } } });
        let error = config(json!({ "env": env })).err().unwrap();
        assert!(error.message().starts_with("env.WATCH_NAMESPACE"));
    }
}
