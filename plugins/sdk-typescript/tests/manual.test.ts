import assert from "node:assert/strict";
import { test } from "node:test";

import { exportsOf } from "../src/exports.js";
import { hostWith } from "./host.js";
import plugin from "./manual.js";

const cache = {
  apiVersion: "example.com/v1",
  kind: "Cache",
  metadata: { name: "main", uid: "1" },
  spec: { replicas: 3 },
};

await test("the manual's plugin applies a Deployment", () => {
  const [host, calls] = hostWith({ apply: (child) => child });
  const { reconcile } = exportsOf(plugin, host, () => []);
  assert.equal(reconcile.reconcile("cache", JSON.stringify(cache)).tag, "done");
  assert.match(String(calls.get("apply")?.[0]), /"replicas":3.*"name":"main-cache"/);
});

await test("the manual's plugin converts to its old version", () => {
  assert.deepEqual(plugin.convert(cache, "example.com/v1beta1").spec, { size: 3 });
});
