//! The plugin of `docs/sdk-rust.md`. `host/tests/test_manual.py` keeps the two the same.

use oarlock_sdk::Request;
use oarlock_sdk::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const CACHE: Kind = Kind::new("example.com/v1", "Cache", "caches");

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Spec {
    /// How many Pods run.
    #[schemars(range(min = 1))]
    replicas: i32,
}

fn reconcile(cache: &Object<Spec>, cx: &Context) -> Result<Action> {
    check(&cache.spec).into_result()?;
    let name = kinds::DEPLOYMENT.child_name(cache.name(), "-cache");
    let labels = json!({ "example.com/cache": cache.metadata.uid });
    let spec = json!({
        "replicas": cache.spec.replicas,
        "selector": { "matchLabels": labels },
        "template": {
            "metadata": { "labels": labels },
            "spec": { "containers": [{ "name": "memcached", "image": "memcached:1.6" }] },
        },
    });
    let deployment = cx.apply(&kinds::DEPLOYMENT.object(&name, json!({ "spec": spec })))?;
    cx.condition("Ready", deployment.is_rolled_out(), "Rollout", "");
    Ok(Action::Done)
}

fn check(spec: &Spec) -> Verdict {
    let mut verdict = Verdict::new();
    if spec.replicas > 9 {
        verdict.refuse("spec.replicas", "must be at most 9");
    }
    verdict
}

#[derive(Deserialize)]
struct Config {
    inventory: String,
}

fn finalize(cache: &Object<Spec>, cx: &Context) -> Result<Action> {
    let Config { inventory } = cx.config()?;
    let url = format!("{inventory}/caches/{}", cache.metadata.uid);
    let response = cx.http(Request::new("DELETE", url))?;
    if response.status != 404 {
        response.success()?;
    }
    Ok(Action::Done)
}

fn validate(review: &Review<Object<Spec>>, _: &Context) -> Result<Verdict> {
    Ok(check(&review.object.spec))
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OldSpec {
    size: i32,
}

fn to_hub(old: OldSpec) -> Spec {
    Spec { replicas: old.size }
}

fn from_hub(spec: Spec) -> OldSpec {
    OldSpec { size: spec.replicas }
}

struct Caches;

impl Operator for Caches {
    fn describe(plugin: Plugin) -> Plugin {
        plugin
            .define(Crd::new::<Spec, NoStatus>(CACHE).version("v1beta1", to_hub, from_hub))
            .control(Controller::new(CACHE, reconcile).owns(kinds::DEPLOYMENT).finalize(finalize))
            .webhook(Webhook::validate(CACHE, validate))
    }
}

oarlock_sdk::export!(Caches);

#[test]
fn a_cache_gets_a_deployment() {
    let mut harness = oarlock_sdk::testing::Harness::new::<Caches>();
    let cache = json!({ "metadata": { "namespace": "shop" }, "spec": { "replicas": 3 } });
    harness.reconcile(&CACHE.object("main", cache)).unwrap();
    let deployment = harness.object(kinds::DEPLOYMENT, "main-cache").unwrap();
    assert_eq!(deployment["spec"]["replicas"], 3);
}
