// Lets a dependency name modules of Node.js that it does not use, as many do for an optional feature.

import { isBuiltin } from "node:module";
import { relative } from "node:path";
import process from "node:process";

const PREFIX = "\0oarlock-absent:";
const SUFFIX = ".cjs";
const REMEDY = "a plugin has no Node.js, and reaches the cluster and the network through `cx`";

// These can be bundled, so the build would succeed and the first request would fail.
const CLIENTS =
  /^(@kubernetes\/client-node|@aws-sdk\/client-.*|axios|got|ioredis|mongodb|mysql2|node-fetch|pg|redis|undici)$/;

// The proxy is the prototype, since that is what the bundler keeps of a module that is imported.
const standIn = (name) => `
module.exports = Object.create(new Proxy({}, {
  get: (_, key) => typeof key === "symbol" || key === "__esModule" || key === "then"
    ? undefined
    : function () {
        throw new Error("a dependency calls " + key + ${JSON.stringify(` of ${name}, but ${REMEDY}`)});
      },
}));`;

/** A plugin for rolldown. A package of the same name, such as `buffer`, still goes first. */
export const nodeModules = {
  name: "oarlock-node-modules",
  async resolveId(source, importer, { kind }) {
    if (importer && CLIENTS.test(source) && !importer.includes("node_modules")) {
      const use = `${relative(".", importer)} imports ${source}`;
      process.stderr.write(`warning: ${use}, which needs sockets, but ${REMEDY}.\n`);
    }
    if (!importer || !isBuiltin(source)) return null;
    const found = await this.resolve(source, importer, { kind, skipSelf: true });
    if (found && !found.external) return found;
    if (!importer.includes("node_modules")) {
      throw new Error(`${relative(".", importer)} imports ${source}, but ${REMEDY}`);
    }
    return PREFIX + source + SUFFIX;
  },
  load(id) {
    return id.startsWith(PREFIX) ? standIn(id.slice(PREFIX.length, -SUFFIX.length)) : null;
  },
};
