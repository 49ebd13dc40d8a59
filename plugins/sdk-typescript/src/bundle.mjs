// Bundles the project in the working directory into .oarlock/plugin.js, for jco.
//
// The component's engine knows no source maps, so the bundle ends with a table of where each of its
// lines came from. That is how an exception names a line of TypeScript.

import { mkdir, writeFile } from "node:fs/promises";
import { SourceMap } from "node:module";
import { join, relative, resolve, sep } from "node:path";
import process from "node:process";

import { rolldown } from "rolldown";

import { nodeModules } from "./node-modules.mjs";
import { unicodeProperties } from "./unicode-properties.mjs";

const OUTPUT = ".oarlock";
const sdk = import.meta.dirname;

async function bundle() {
  const build = await rolldown({
    input: join(sdk, "component.ts"),
    platform: "neutral",
    external: /^oarlock:plugin\//,
    plugins: [nodeModules, unicodeProperties],
    resolve: {
      alias: { oarlock: join(sdk, "index.ts"), "oarlock:main": resolve("src/main.ts") },
      mainFields: ["module", "main"],
    },
    // Left to jco, a missing package would fail without the name of the file that wants it.
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
  });
  const options = { dir: OUTPUT, format: "esm", codeSplitting: false, sourcemap: "hidden" };
  const [chunk] = (await build.generate(options)).output;
  await build.close();
  return chunk;
}

function origins({ code, map }) {
  const sourceMap = new SourceMap(JSON.parse(map.toString()));
  return code.split("\n").map((text, line) => {
    const entry = sourceMap.findEntry(line, Math.max(text.search(/\S/), 0));
    if (entry.generatedLine !== line || !entry.originalSource) return "";
    const file = relative(".", resolve(OUTPUT, entry.originalSource)).replaceAll(sep, "/");
    return `${file}:${entry.originalLine + 1}`;
  });
}

// Only a warning, since a library may test for `Intl` first, or never reach that line.
function warnOfIntl(code, places) {
  const uses = (text) => /^(?!\s*(\*|\/[/*])).*\bIntl\.[A-Za-z]/.test(text);
  const files = code.split("\n").flatMap((text, line) => (uses(text) && places[line]) || []);
  for (const file of new Set(files.map((place) => place.replace(/:\d+$/, "")))) {
    process.stderr.write(
      `warning: ${file} uses Intl, which a plugin does not have; a call that gets there fails. ` +
        "Format without it, or import a polyfill such as those of FormatJS first.\n",
    );
  }
}

try {
  const chunk = await bundle();
  const places = origins(chunk);
  warnOfIntl(chunk.code, places);
  const table = `const OARLOCK_ORIGINS = ${JSON.stringify(places)};`;
  await mkdir(OUTPUT, { recursive: true });
  await writeFile(join(OUTPUT, "plugin.js"), `${chunk.code}\n${table}\n`);
} catch (error) {
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
