//! Exec, logs and eviction.

use std::sync::Arc;
use std::time::Duration;

use super::objects;
use crate::client::Api;
use crate::client::request::{ApiRequest, Question, Response, Verb};
use crate::cluster::deletion::DeleteReason;
use crate::cluster::exec::{Command, Output};
use crate::cluster::{Key, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::units::Size;
use crate::managed::Subject;
use crate::seam::effect::{Blob, ExecRequest, Options, Reply, Target};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
/// The command travels in the URL, which proxies limit.
const LONGEST_COMMAND: usize = 16 * 1024;

fn require_pod(Target { kind, .. }: &Target) -> Result<(), Failure> {
    match (&*kind.api_version, &*kind.kind) {
        ("v1", "Pod") => Ok(()),
        (_, other) => Err(Failure::bad_request(format!("this takes a v1 Pod, and not a {other}"))),
    }
}

async fn locate(api: &Api, beside: &str, pod: &Target) -> Result<(Arc<Resource>, Key), Failure> {
    require_pod(pod)?;
    api.locate(pod, beside).await
}

async fn send(
    api: &Api,
    resource: &Arc<Resource>,
    pod: &Key,
    verb: Verb,
) -> Result<Output, Failure> {
    match api.send(&ApiRequest::new(resource, pod, verb)).await? {
        Response::Output(output) => Ok(output),
        _ => Err(Failure::new(Reason::UnreadableResponse, "the answer holds no output")),
    }
}

fn reply(Output { stdout, stderr, exit_code }: Output) -> Reply {
    Reply::Output { stdout: Blob(stdout), stderr: Blob(stderr), exit_code }
}

pub async fn exec(subject: &Subject, request: &ExecRequest) -> Result<Reply, Failure> {
    let ExecRequest { target, command: words, stdin, options } = request;
    options.only(&["container", "timeout-ms", "public-output"])?.flag("public-output")?;
    if words.is_empty() || words.iter().map(|word| word.len() + 1).sum::<usize>() > LONGEST_COMMAND
    {
        return Err(Failure::bad_request(format!(
            "a command has a first word, and at most {}; send more as its stdin",
            Size(LONGEST_COMMAND)
        )));
    }
    let command = Command {
        words: words.clone(),
        container: options.get("container").map(String::from),
        stdin: stdin.0.clone(),
        timeout: options.parsed("timeout-ms")?.map_or(DEFAULT_TIMEOUT, Duration::from_millis),
    };
    let (resource, key) = locate(&subject.api, subject.id.key.namespace(), target).await?;
    send(&subject.api, &resource, &key, Verb::Exec(command)).await.map(reply)
}

pub async fn logs(
    api: &Api,
    beside: &str,
    pod: &Target,
    options: &Options,
) -> Result<Reply, Failure> {
    let numbers = [
        ("tail-lines", "tailLines"),
        ("since-seconds", "sinceSeconds"),
        ("limit-bytes", "limitBytes"),
    ];
    let others = ["container", "previous", "public-output"];
    options.only(&[numbers.map(|(option, _)| option), others].concat())?.flag("public-output")?;
    let mut parameters = vec![
        ("container", options.get("container").unwrap_or_default().to_owned()),
        ("previous", options.flag("previous")?.to_string()),
    ];
    for (option, parameter) in numbers {
        parameters
            .extend(options.parsed::<u64>(option)?.map(|value| (parameter, value.to_string())));
    }
    let (resource, key) = locate(api, beside, pod).await?;
    read_log(api, &resource, &key, parameters).await
}

pub(super) async fn read_log(
    api: &Api,
    resource: &Arc<Resource>,
    pod: &Key,
    parameters: Vec<(&'static str, String)>,
) -> Result<Reply, Failure> {
    let output = send(api, resource, pod, Verb::Ask(Question::Logs(parameters))).await?;
    if output.stdout.len() > api.env.largest_reply {
        let message = format!(
            "the log of Pod {pod} is over {}; ask for less with tail-lines or limit-bytes",
            Size(api.env.largest_reply)
        );
        return Err(Failure::new(Reason::LimitExceeded, message));
    }
    Ok(reply(output))
}

pub async fn evict(subject: &Subject, pod: &Target, options: &Options) -> Result<bool, Failure> {
    require_pod(pod)?;
    let options = options.only(&["uid", "resource-version"])?;
    objects::delete(subject, pod, options, DeleteReason::Evicted).await
}
