/** Keeps each Greeting's message in a ConfigMap, and tells a service and some Pods of it. */

import { DisruptionBudget, Kind, kinds, Pending, Plugin, RequeueAfter } from "oarlock";
import { parseJson, s, stringifyJson, Verdict, version } from "oarlock";
import type { Context, Infer, Metric, ObjectOf } from "oarlock";

const SPEC = s.object({ message: s.string().describe("What the ConfigMap is to hold.") });
const STATUS = s.object({ found: s.array(s.string()).optional() });
const CONFIG = s.object({ service: s.string() });
const GREETING = new Kind("example.com/v1alpha1", "Greeting", "greetings").withSpec(SPEC, STATUS);
const ACCESS_REVIEW = new Kind(
  "authorization.k8s.io/v1",
  "SubjectAccessReview",
  "subjectaccessreviews",
  { scope: "Cluster" },
);
const CALLS: Metric = {
  name: "greeting_calls_total",
  type: "counter",
  help: "Reconciles.",
  labels: ["step"],
};
const OLD = version(
  "v1beta1",
  s.object({ text: s.string() }),
  (old) => ({ message: old.text }),
  (hub) => ({ text: hub.message }),
);

type Greeting = ObjectOf<typeof GREETING>;

function check(spec: Infer<typeof SPEC>): Verdict {
  const verdict = new Verdict();
  if (!spec.message) verdict.refuse("spec.message", "must not be empty");
  return verdict;
}

function keepChildren({ metadata, spec }: Greeting, cx: Context): string[] {
  const maps = kinds.CONFIG_MAP;
  if (!cx.child(maps.named("archive"))) {
    cx.saveStatus({ found: [] });
    cx.create(maps.object("archive", {}), { retain: true });
  }
  cx.retain(maps.named("archive"));
  cx.patch(maps.named("archive"), { data: { seen: "always" } });
  const name = maps.childName(metadata.name, "-message");
  const body = { data: { "message.txt": spec.message } };
  cx.apply(maps.object(name, body), { adopt: true, recreate: true, keepNulls: true });
  cx.prune(maps, { inherited: true });
  return [`${cx.children(maps).length} children`];
}

function askPods(cx: Context): string[] {
  const found = [];
  for (const each of cx.list(kinds.POD, { labels: "app=hall", uncached: true })) {
    const pod = kinds.POD.named(each.metadata.name);
    found.push(cx.exec(pod, ["wall"], { stdin: "hello", publicOutput: true }).success().text());
    found.push(cx.logs(pod, { tailLines: 1, publicOutput: true }));
    try {
      cx.evict(pod);
    } catch (error) {
      if (!(error instanceof DisruptionBudget)) throw error;
      cx.warning("Kept", "a budget keeps a Pod");
    }
  }
  return found;
}

function askServer(cx: Context): string[] {
  const spec = { user: "ann", resourceAttributes: { verb: "get" } };
  const review = cx.review(ACCESS_REVIEW.object("", { spec }));
  const big = "9007199254740993";
  const facts = [
    stringifyJson(review.status) === '{"allowed":true}',
    cx.serverVersion().minor === 33,
    cx.apiVersions().includes("apps/v1"),
    cx.apiResources("apps/v1").some((each) => each.kind === "Deployment"),
    cx.serves(kinds.JOB),
    cx.now().getUTCFullYear() > 1970,
    cx.random(4).length === 4 && stringifyJson(parseJson(big)) === big,
  ];
  return [`${facts.filter(Boolean).length} facts`];
}

function reconcile(owner: Greeting, cx: Context): RequeueAfter {
  check(owner.spec).throwIfRefused();
  if (!cx.hold(kinds.SECRET.named("login"))) {
    throw new Pending("NoLogin", "the Secret login is missing").after(30_000);
  }
  const found = [...keepChildren(owner, cx), ...askPods(cx), ...askServer(cx)];
  const request = { json: { text: owner.spec.message }, serverName: "hall", readOnly: true };
  cx.http("POST", cx.config(CONFIG).service, request).success();
  cx.setStatus({ found });
  cx.record(CALLS, 1, { step: "reconcile" });
  cx.log("info", "greeted", { name: owner.metadata.name });
  cx.removeCondition("Old");
  cx.condition("Ready", true, "Written", "the ConfigMap holds the message");
  return new RequeueAfter(60_000);
}

function finalize(_: Greeting, cx: Context): void {
  const lock = kinds.CONFIG_MAP.named("lock");
  const found = cx.get(lock, { uncached: true });
  if (found) cx.delete(lock, { uid: found.metadata.uid });
  cx.event("Unlocked", "the lock is gone");
}

export default new Plugin("frozen-typescript", "0.1.0")
  .define(GREETING, {
    versions: [OLD],
    shortNames: ["greet"],
    categories: ["examples"],
    columns: [{ name: "Message", type: "string", jsonPath: ".spec.message" }],
  })
  .control(GREETING, { owns: [kinds.CONFIG_MAP], labels: "!ignored", reconcile, finalize })
  .validate(
    GREETING,
    ({ object, namespace, name }) => check(object.spec).warn(`${namespace}/${name}`),
    {
      operations: ["CREATE", "UPDATE"],
      matchConditions: [{ name: "stored", expression: "!request.dryRun" }],
    },
  )
  .mutate(
    GREETING,
    ({ object }) => {
      object.spec.message = object.spec.message.trim();
    },
    { ignoreFailures: true, reinvokeIfNeeded: true },
  )
  .metric(CALLS)
  .reads(kinds.POD)
  .holds(kinds.SECRET)
  .runsCommands()
  .readsLogs()
  .evictsPods()
  .permit(ACCESS_REVIEW, ["create"]);
