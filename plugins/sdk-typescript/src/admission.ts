/** Admission webhooks, for any kind. They may read, and never write. */

import type { Context } from "./context.js";
import { Terminal } from "./errors.js";
import type { Kind } from "./kind.js";
import type { Json } from "./schema.js";

export type Operation = "CREATE" | "UPDATE" | "DELETE" | "CONNECT";

/** A request that the API server is about to carry out. */
export interface Review<T> {
  /**
   * The new object; for a deletion, the one that is being deleted. A subresource may send another
   * kind, such as a Scale or PodExecOptions, which is not checked. Type that with `Kind.as`.
   */
  object: T;
  /** The stored object, on an update. Absent too if it cannot be decoded, so it can be mended. */
  old?: T;
  operation: Operation;
  /** Absent if the server has yet to generate it. */
  name?: string;
  namespace?: string;
  /** Such as `exec`. Absent for the resource itself. */
  subresource?: string;
  user: { username: string; groups: string[] };
  dryRun: boolean;
}

export interface AdmissionRequest {
  operation: Operation;
  name?: string;
  namespace?: string;
  subResource?: string;
  object?: unknown;
  oldObject?: unknown;
  userInfo?: { username?: string; groups?: string[] };
  dryRun?: boolean;
}

/** What validation found. With no errors, the request is allowed. */
export class Verdict {
  readonly errors: { field: string; message: string }[] = [];
  readonly warnings: string[] = [];

  /** Refuses the request for a field, such as `spec.port`. */
  refuse(field: string, message: string): this {
    this.errors.push({ field, message });
    return this;
  }

  warn(message: string): this {
    this.warnings.push(message);
    return this;
  }

  /** For a reconciler that checks what admission may not have. */
  throwIfRefused(): void {
    const faults = this.errors.map(({ field, message }) => (field ? `${field}: ` : "") + message);
    if (faults.length > 0) throw new Terminal("InvalidSpec", faults.join("; "));
  }
}

export interface WebhookOptions {
  /** Needed only to tell apart two webhooks of one role on one kind. */
  name?: string;
  /** By default, create and update. */
  operations?: Operation[];
  /** Lets requests through when the webhook cannot answer. */
  ignoreFailures?: boolean;
  /** A label selector object: `matchLabels` and `matchExpressions`. */
  namespaceSelector?: Json;
  objectSelector?: Json;
  /** CEL expressions, which must all be true for the webhook to be called. */
  matchConditions?: { name: string; expression: string }[];
  /** The webhook gets these in place of the resource, which is itself `""`. */
  subresources?: string[];
  /** For a mutation: runs it again if a later webhook changes the object. */
  reinvokeIfNeeded?: boolean;
  /** Such as `.spec.replicas`. With it, a validator of another's CRD judges `kubectl scale` too. */
  replicasPath?: string;
}

export interface Webhook {
  name: string;
  manifest: Json;
  run(request: AdmissionRequest, cx: Context): object;
}

export function webhook<T>(
  role: "validate" | "mutate",
  kind: Kind<T>,
  handler: (review: Review<T>, cx: Context) => unknown,
  options: WebhookOptions,
): Webhook {
  const name = options.name ?? `${role}-${kind.kind.toLowerCase()}`;
  const manifest = {
    ...kind.manifest(),
    name,
    type: role,
    operations: options.operations ?? ["CREATE", "UPDATE"],
    failurePolicy: options.ignoreFailures ? "Ignore" : "Fail",
    namespaceSelector: options.namespaceSelector,
    objectSelector: options.objectSelector,
    matchConditions: options.matchConditions,
    subresources: options.subresources,
    reinvocationPolicy: options.reinvokeIfNeeded ? "IfNeeded" : undefined,
    replicasPath: options.replicasPath,
  };
  const run = (request: AdmissionRequest, cx: Context) => {
    const review = reviewOf(kind, request);
    const result = handler(review, cx);
    // Taking a promise for an answer would let the request through unchecked.
    if (result instanceof Promise) throw new TypeError(`${name} cannot be async`);
    if (role === "mutate") return { object: review.object };
    if (result instanceof Verdict) return result;
    throw new TypeError(`${name} must return a Verdict`);
  };
  return { name, manifest, run };
}

function reviewOf<T>(kind: Kind<T>, request: AdmissionRequest): Review<T> {
  const { operation, userInfo, dryRun = false } = request;
  const name = request.name || undefined;
  const namespace = request.namespace || undefined;
  const subresource = request.subResource || undefined;
  const decode = (found: unknown): T => {
    const isOtherKind = subresource && (found as { kind?: string } | null)?.kind !== kind.kind;
    return isOtherKind ? (found as T) : kind.decode(found);
  };
  const object = decode(operation === "DELETE" ? request.oldObject : request.object);
  const user = { username: userInfo?.username ?? "", groups: userInfo?.groups ?? [] };
  const review = { object, operation, name, namespace, subresource, user, dryRun };
  try {
    return operation === "UPDATE" ? { ...review, old: decode(request.oldObject) } : review;
  } catch {
    return review;
  }
}
