//! The arguments, environment and files of a plugin that has a `start`: the manifest's defaults, and
//! what `config.yaml` changes of them. `docs/go.md` gives the format.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::expansion::Expansion;
use crate::common::json::{self, Json};
use crate::common::names;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Process {
    command: Option<String>,
    args: Option<Vec<Value>>,
    env: BTreeMap<String, Value>,
    pub files: BTreeMap<String, String>,
    namespace: Option<String>,
    /// The plugin reads these itself.
    skip: Vec<String>,
}

/// Where a variable's value comes from.
#[derive(Debug, PartialEq)]
pub enum Variable {
    Text(String),
    /// A key of a Secret or a ConfigMap in the home namespace.
    Key {
        kind: &'static str,
        name: String,
        key: String,
        is_optional: bool,
    },
}

/// YAML reads `8080` and `true` as other things than text.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        // A tag such as 1.10 has lost its last digit by now.
        Value::Number(number) if number.is_f64() => None,
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

impl Process {
    /// These defaults, with what the config changes. It has been checked whole if this succeeds.
    pub fn configured(&self, config: &str, plugin: &str) -> Result<Self, String> {
        let mut config: Value = serde_json::from_str(config).map_err(|error| error.to_string())?;
        // A variable with no value is unset.
        let unset = config["env"].as_object().into_iter().flatten().filter(|each| each.1.is_null());
        let unset = Vec::from_iter(unset.map(|(name, _)| name.clone()));
        json::drop_nulls(&mut config);
        let (given, mut all): (Self, _) = (json::decode(config)?, self.clone());
        all.command = given.command.or(all.command);
        all.args = given.args.or(all.args);
        all.env.retain(|name, _| !unset.contains(name));
        all.env.extend(given.env);
        all.files.extend(given.files);
        all.namespace = given.namespace.or(all.namespace);
        all.skip.extend(given.skip);
        names::dns_label(&all.home(plugin)).map_err(|cause| format!("namespace: {cause}"))?;
        if let Some(path) = all.files.keys().find(|path| !path.starts_with('/') || path.len() < 2) {
            return Err(format!("files: {path:?} is not the absolute path of a file"));
        }
        all.arguments(&BTreeMap::new()).and(all.variables(plugin))?;
        Ok(all)
    }

    /// The namespace that the operator takes for its own.
    pub fn home(&self, plugin: &str) -> String {
        self.namespace.clone().unwrap_or_else(|| names::home_namespace(plugin))
    }

    /// The first names the program, and so is the field manager of its writes.
    pub fn arguments(&self, variables: &BTreeMap<String, String>) -> Result<Vec<String>, String> {
        let mut expansion = Expansion::default();
        let argument = |value| match scalar(value) {
            Some(text) => expansion.expand(&text, variables),
            None => Err(format!("args: {value} is not text; put it in quotes")),
        };
        let command = self.command.as_deref().unwrap_or("/manager").into();
        [Ok(command)].into_iter().chain(self.args.iter().flatten().map(argument)).collect()
    }

    pub fn variables(&self, plugin: &str) -> Result<Vec<(&str, Variable)>, String> {
        let variable = |(name, value): (&'_ String, &Value)| {
            if name.is_empty() || name.contains(['=', '\0']) {
                return Err(format!("env: {name:?} cannot be the name of a variable"));
            }
            if value.is_f64() {
                return Err(format!("env.{name}: a number with a point may lose digits; quote it"));
            }
            self.variable(value, plugin).ok_or_else(|| {
                format!(
                    "env.{name}: a plugin has no {value}; give text, `secretKeyRef: {{name, key}}` or \
                     `configMapKeyRef: {{name, key}}` in config.yaml"
                )
            })
        };
        self.env.iter().map(|each| Ok((each.0.as_str(), variable(each)?))).collect()
    }

    fn variable(&self, value: &Value, plugin: &str) -> Option<Variable> {
        let key_of = |kind, source: &str| {
            let source = value.get(source)?;
            let [name, key] = ["name", "key"].map(|field| scalar(&source[field]));
            let is_optional = source["optional"] == true;
            Some(Variable::Key { kind, name: name?, key: key?, is_optional })
        };
        let field = match value["fieldRef"]["fieldPath"].text() {
            "metadata.namespace" => Some(self.home(plugin)),
            "metadata.name" | "spec.serviceAccountName" => Some(plugin.into()),
            // As for a Pod that lacks the label or the annotation.
            path if path.starts_with("metadata.") && path.ends_with("']") => Some(String::new()),
            _ => None,
        };
        let text = scalar(value).or(field).map(Variable::Text);
        text.or(key_of("Secret", "secretKeyRef")).or(key_of("ConfigMap", "configMapKeyRef"))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn configured(config: Value) -> Result<Process, String> {
        let defaults = json!({ "args": ["--a"], "env": { "A": "1", "B": "2" } });
        json::decode::<Process>(defaults)?.configured(&config.to_string(), "boats")
    }

    #[test]
    fn arguments_are_replaced_and_variables_are_merged() {
        let process =
            configured(json!({ "args": ["--b=$(C)", 3], "env": { "B": null, "C": true } }));
        let (process, text) = (process.unwrap(), |text: &str| Variable::Text(text.into()));
        assert_eq!(process.variables("boats").unwrap(), [("A", text("1")), ("C", text("true"))]);
        let variables = BTreeMap::from([("C".into(), "x".into())]);
        assert_eq!(process.arguments(&variables).unwrap(), ["/manager", "--b=x", "3"]);
    }

    #[test]
    fn each_fault_names_its_key() {
        for (config, key) in [
            (json!({ "arg": [] }), "did you mean `args`"),
            (json!({ "args": [{ "a": 1 }] }), "args:"),
            (json!({ "env": { "A": { "secretKeyRef": { "name": "a" } } } }), "env.A:"),
            (json!({ "env": { "TAG": 1.10 } }), "quote it"),
            (json!({ "args": ["--tag", 1.10] }), "in quotes"),
            (json!({ "files": { "a": "" } }), "files:"),
            (json!({ "namespace": "A" }), "namespace:"),
        ] {
            assert!(configured(config).unwrap_err().contains(key), "{key}");
        }
    }
}
