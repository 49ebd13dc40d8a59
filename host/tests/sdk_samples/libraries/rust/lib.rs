//! Puts what each of the usual libraries gives into a ConfigMap.

use base64::prelude::{BASE64_STANDARD, Engine};
use k8s_openapi::api::core::v1::ContainerPort;
use oarlock_sdk::prelude::*;
use rand::{RngExt, SeedableRng};
use schemars::JsonSchema;
use serde::Deserialize;
use sha2::{Digest, Sha256};

const GREETING: Kind = Kind::new("example.com/v1alpha1", "Greeting", "greetings");

#[derive(Deserialize, JsonSchema)]
struct Spec {
    message: String,
}

fn results(message: &str, cx: &Context) -> anyhow::Result<Value> {
    let port = ContainerPort { container_port: 80, ..ContainerPort::default() };
    let mut generator = rand::rngs::StdRng::from_seed(cx.random(32)[..].try_into()?);
    let id = uuid::Builder::from_random_bytes(cx.random(16)[..].try_into()?).into_uuid();
    Ok(json!({
        "anyhow": anyhow::anyhow!("inner").context("outer").to_string(),
        "base64": BASE64_STANDARD.encode(message),
        "chrono": chrono::DateTime::<chrono::Utc>::from(cx.now()).format("%Y").to_string(),
        "k8s-openapi": json!(port).to_string(),
        "minijinja": minijinja::render!("{{ message | upper }}", message),
        "rand": (1..=6).contains(&generator.random_range(1..=6)).to_string(),
        "regex": regex::Regex::new("l+")?.replace(message, "r"),
        "semver": semver::VersionReq::parse("^1.2")?.matches(&"1.5.0".parse()?).to_string(),
        "serde_yaml": serde_yaml::to_string(&json!({ "a": message }))?.trim(),
        "sha2": format!("{:02x}", Sha256::digest(message)[0]),
        "uuid": id.get_version_num().to_string(),
    }))
}

fn reconcile(object: &Object<Spec>, cx: &Context) -> Result<Action> {
    let data = results(&object.spec.message, cx)
        .map_err(|error| Error::terminal("LibraryFailed", error.to_string()))?;
    cx.apply(&kinds::CONFIG_MAP.object("results", json!({ "data": data })))?;
    Ok(Action::Done)
}

struct Main;

impl Operator for Main {
    fn describe(plugin: Plugin) -> Plugin {
        plugin
            .define(Crd::new::<Spec, NoStatus>(GREETING))
            .control(Controller::new(GREETING, reconcile).owns(kinds::CONFIG_MAP))
    }
}

oarlock_sdk::export!(Main);
