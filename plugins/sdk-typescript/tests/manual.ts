/** The plugin of `docs/sdk-typescript.md`. `host/tests/test_manual.py` keeps the two the same. */

import { type Context, isRolledOut, Kind, kinds, Plugin, s, Verdict, version } from "oarlock";
import type { Infer, ObjectOf } from "oarlock";

const SPEC = s.object({
  replicas: s.integer().describe("How many Pods run.").with({ minimum: 1 }),
});
const CACHE = new Kind("example.com/v1", "Cache", "caches").withSpec(SPEC);

function reconcile(cache: ObjectOf<typeof CACHE>, cx: Context): void {
  check(cache.spec).throwIfRefused();
  const name = kinds.DEPLOYMENT.childName(cache.metadata.name, "-cache");
  const labels = { "example.com/cache": cache.metadata.uid };
  const spec = {
    replicas: cache.spec.replicas,
    selector: { matchLabels: labels },
    template: {
      metadata: { labels },
      spec: { containers: [{ name: "memcached", image: "memcached:1.6" }] },
    },
  };
  const deployment = cx.apply(kinds.DEPLOYMENT.object(name, { spec }));
  cx.condition("Ready", isRolledOut(deployment), "Rollout");
}

function check(spec: Infer<typeof SPEC>): Verdict {
  const verdict = new Verdict();
  if (spec.replicas > 9) verdict.refuse("spec.replicas", "must be at most 9");
  return verdict;
}

const CONFIG = s.object({ inventory: s.string() });

function finalize(cache: ObjectOf<typeof CACHE>, cx: Context): void {
  const response = cx.http("DELETE", `${cx.config(CONFIG).inventory}/caches/${cache.metadata.uid}`);
  if (response.status !== 404) response.success();
}

const OLD = version(
  "v1beta1",
  s.object({ size: s.integer() }),
  (old) => ({ replicas: old.size }),
  (hub) => ({ size: hub.replicas }),
);

export default new Plugin("caches", "0.1.0")
  .define(CACHE, { versions: [OLD] })
  .control(CACHE, { owns: [kinds.DEPLOYMENT], reconcile, finalize })
  .validate(CACHE, ({ object }) => check(object.spec));
