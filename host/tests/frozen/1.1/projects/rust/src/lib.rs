//! Keeps each Greeting's message in a ConfigMap, and tells a service and some Pods of it.

use std::time::{Duration, SystemTime};

use oarlock_sdk::prelude::*;
use oarlock_sdk::{Children, Delete, Exec, Level, Logs, Operation, Request, quantity};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const GREETING: Kind = Kind::new("example.com/v1alpha1", "Greeting", "greetings");
const ACCESS_REVIEW: Kind =
    Kind::new("authorization.k8s.io/v1", "SubjectAccessReview", "subjectaccessreviews")
        .cluster_scoped();
const CALLS: Metric = Metric::counter("greeting_calls_total", "Reconciles.").labels(&["step"]);

#[derive(Serialize, Deserialize, JsonSchema)]
struct Spec {
    /// What the ConfigMap is to hold.
    message: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OldSpec {
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct Status {
    found: Vec<String>,
}

#[derive(Deserialize)]
struct Config {
    service: String,
}

fn check(spec: &Spec) -> Verdict {
    let mut verdict = Verdict::new();
    if spec.message.is_empty() {
        verdict.refuse("spec.message", "must not be empty");
    }
    verdict
}

fn keep_children(owner: &Object<Spec>, cx: &Context) -> Result<Vec<String>> {
    let maps = kinds::CONFIG_MAP;
    if cx.child::<Value>(&maps.named("archive"))?.is_none() {
        cx.save_status(&Status { found: Vec::new() })?;
        cx.create_retained(&maps.object("archive", json!({})))?;
    }
    cx.retain(&maps.named("archive"))?;
    cx.patch(&maps.named("archive"), Patch::merge(json!({ "data": { "seen": "always" } })))?;
    let name = maps.child_name(owner.name(), "-message");
    let body = json!({ "data": { "message.txt": owner.spec.message } });
    cx.apply_with(&maps.object(&name, body), Apply::new().adopt().recreate().keep_nulls())?;
    cx.prune_with(maps, Children::new().inherited())?;
    Ok(vec![format!("{} children", cx.children::<Value>(maps)?.len())])
}

fn ask_pods(cx: &Context) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for each in cx.list::<Object<Value>>(kinds::POD, Query::new().labels("app=hall").uncached())? {
        let pod = kinds::POD.named(each.name());
        let command = Exec::new(["wall"]).stdin("hello").public_output();
        found.push(cx.exec(&pod, command)?.success()?.text());
        found.push(cx.logs(&pod, Logs::new().tail_lines(1).public_output())?);
        if let Err(error) = cx.evict(&pod) {
            if !error.is_disruption_budget() {
                return Err(error);
            }
            cx.warning("Kept", "a budget keeps a Pod");
        }
    }
    Ok(found)
}

fn ask_server(cx: &Context) -> Result<Vec<String>> {
    let spec = json!({ "user": "ann", "resourceAttributes": { "verb": "get" } });
    let review = cx.review(&ACCESS_REVIEW.object("", json!({ "spec": spec })))?;
    let facts = [
        review.json()["status"]["allowed"] == true,
        cx.server_version()?.minor == 33,
        cx.api_versions()?.iter().any(|each| each == "apps/v1"),
        cx.api_resources("apps/v1")?.iter().any(|each| each.kind == "Deployment"),
        cx.serves(kinds::JOB)?,
        cx.now() > SystemTime::UNIX_EPOCH,
        cx.random(4).len() == 4 && quantity::bytes("1Ki") == Some(1024.0),
    ];
    Ok(vec![format!("{} facts", facts.iter().filter(|holds| **holds).count())])
}

fn reconcile(owner: &Object<Spec>, cx: &Context) -> Result<Action> {
    check(&owner.spec).into_result()?;
    if cx.hold(&kinds::SECRET.named("login"))?.is_none() {
        let waiting = Error::pending("NoLogin", "the Secret login is missing");
        return Err(waiting.after(Duration::from_secs(30)));
    }
    let found = [keep_children(owner, cx)?, ask_pods(cx)?, ask_server(cx)?].concat();
    let Config { service } = cx.config()?;
    let request = Request::new("POST", service).json(&json!({ "text": owner.spec.message }))?;
    cx.http(request.server_name("hall").read_only())?.success()?;
    cx.set_status(&Status { found })?;
    cx.record(&CALLS, &[("step", "reconcile")], 1.0);
    cx.log(Level::Info, "greeted", &[("name", owner.name())]);
    cx.remove_condition("Old");
    cx.condition("Ready", true, "Written", "the ConfigMap holds the message");
    Ok(Action::RequeueAfter(Duration::from_secs(60)))
}

fn finalize(_: &Object<Spec>, cx: &Context) -> Result<Action> {
    let lock = kinds::CONFIG_MAP.named("lock");
    if let Some(found) = cx.get_uncached::<Value>(&lock)? {
        let uid = found["metadata"]["uid"].as_str().unwrap_or_default();
        cx.delete_with(&lock, Delete::new().uid(uid))?;
    }
    cx.event("Unlocked", "the lock is gone");
    Ok(Action::Done)
}

fn validate(review: &Review<Object<Spec>>, _: &Context) -> Result<Verdict> {
    let mut verdict = check(&review.object.spec);
    verdict.warn(format!("{}/{}", review.namespace, review.name));
    Ok(verdict)
}

fn mutate(review: &mut Review<Object<Spec>>, _: &Context) -> Result<()> {
    review.object.spec.message = review.object.spec.message.trim().to_owned();
    Ok(())
}

fn to_hub(old: OldSpec) -> Spec {
    Spec { message: old.text }
}

fn from_hub(hub: Spec) -> OldSpec {
    OldSpec { text: hub.message }
}

struct Main;

impl Operator for Main {
    fn describe(plugin: Plugin) -> Plugin {
        let crd = Crd::new::<Spec, Status>(GREETING)
            .version("v1beta1", to_hub, from_hub)
            .short_name("greet")
            .category("examples")
            .column("Message", "string", ".spec.message");
        let controller = Controller::new(GREETING, reconcile)
            .owns(kinds::CONFIG_MAP)
            .labels("!ignored")
            .finalize(finalize);
        let validator = Webhook::validate(GREETING, validate)
            .operations(&[Operation::Create, Operation::Update])
            .match_condition("stored", "!request.dryRun");
        plugin
            .define(crd)
            .control(controller)
            .webhook(validator)
            .webhook(Webhook::mutate(GREETING, mutate).ignore_failures().reinvoke_if_needed())
            .metric(CALLS)
            .reads(kinds::POD)
            .holds(kinds::SECRET)
            .runs_commands()
            .reads_logs()
            .evicts_pods()
            .permit(ACCESS_REVIEW, &["create"])
    }
}

oarlock_sdk::export!(Main);
