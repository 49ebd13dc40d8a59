/** Turns an uncaught exception into a failure that names the author's file and line. */

import { Failure } from "./errors.js";

/** For each line of the bundle, the `file:line` that it came from, or an empty string. */
export type Origins = readonly string[];

const FRAME = /\bplugin\.js:(\d+):\d+\)?$/gm;
const NO_INTL = "; a plugin has no Intl, so format without it, or import a polyfill first";

/** Names the innermost line under `src`, and logs the whole stack. */
export function fromException(
  error: unknown,
  origins: Origins,
  log: (stack: string) => void,
): Failure {
  if (error instanceof Failure) return error;
  const stack = (error as { stack?: unknown } | null | undefined)?.stack;
  const frames = typeof stack === "string" ? [...stack.matchAll(FRAME)] : [];
  const places = frames.flatMap((frame) => origins[Number(frame[1]) - 1] || []);
  const summary = String(error);
  log([summary, ...places].join("\n  at "));
  const own = places.find((place) => place.startsWith("src/"));
  const remedy = summary.includes("Intl is not defined") ? NO_INTL : "";
  return new Failure("Exception", (own ? `${summary} at ${own}` : summary) + remedy);
}
