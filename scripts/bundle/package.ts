// Writes the npm package's modules, type declarations and element manifest.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { CORE_NAMES, type Core, type Cores, distinct, PUZZLES } from "../cores.ts";
import { packageBin, run } from "../shell.ts";
import { baseOptions, compileWithCore, generated, packedWasm } from "./compile.ts";
import { languageModules } from "./languages.ts";
import { type Catalogue, messagesOfCore } from "./messages.ts";
import { sources } from "./sources.ts";

const TYPES = join("lib", "types");

/** The source of a `CoreModule`, which web/engine/platform/built.d.ts declares. */
async function coreModule(
  core: Core,
  worker: string,
  messages: string,
  quick: boolean,
): Promise<string> {
  const glue = await compileWithCore(core, "export { bindings };", { globalName: "core" });
  return `export function newBindings() { ${glue} return core.bindings; }
    export const messages = ${JSON.stringify(messages)};
    export const packed = ${await packedWasm(core, quick)};
    export const startWorker = () => new Worker(new URL("./worker-${core.name}.js", import.meta.url));
    export const workerSource = ${JSON.stringify(worker)};`;
}

/** The source of "gridproof:core-modules". Names that share a core share its function. */
function coreList(cores: Cores): string {
  const constants = distinct(cores).map(
    ({ name }) => `const ${name} = () => import("gridproof:core-${name}");`,
  );
  const members = CORE_NAMES.map((name) => `${name}: ${cores[name].name}`);
  return `${constants.join("")} export const cores = { ${members.join()} };`;
}

/** A quick build writes only the JavaScript API, for tests in Node. */
export async function writeModules(
  cores: Cores,
  catalogue: Catalogue,
  quick: boolean,
): Promise<void> {
  const modules: Record<string, string> = {
    ...languageModules(),
    "gridproof:core-modules": coreList(cores),
  };
  const workers = new Map<string, string>();
  for (const core of distinct(cores)) {
    const worker = await compileWithCore(core, "serve(bindings);");
    workers.set(`lib/worker-${core.name}.js`, worker);
    modules[`gridproof:core-${core.name}`] = await coreModule(
      core,
      worker,
      messagesOfCore(catalogue, core),
      quick,
    );
  }
  const entryPoints: Record<string, string> = {
    index: "web/engine/index.ts",
    browser: "web/engine/platform/browser.ts",
    node: "web/engine/platform/node.ts",
  };
  for (const puzzle of PUZZLES) entryPoints[puzzle] = `web/engine/${puzzle}.ts`;
  if (!quick) {
    entryPoints.elements = "web/elements/index.ts";
    for (const puzzle of PUZZLES) entryPoints[`elements-${puzzle}`] = `web/elements/${puzzle}.ts`;
  }
  await build({
    ...baseOptions,
    entryPoints,
    outdir: "lib",
    format: "esm",
    splitting: true,
    external: ["lit", "node:*", "#platform"],
    plugins: [sources(catalogue), generated(modules)],
  });
  for (const [path, worker] of workers) writeFileSync(path, worker);
}

export async function writeTypes(full: Core): Promise<void> {
  run([...packageBin("typescript", "tsc"), "-p", "web/tsconfig.package.json"]);
  const wasmTypes = join(TYPES, "wasm");
  // The `dispose` member and the loader, which comes last, would ask users for libraries that their
  // settings may not have.
  const declared = readFileSync(full.types, "utf8");
  writeFileSync(
    `${wasmTypes}.d.ts`,
    declared.replace(/^.*Symbol\.dispose.*\n|^export type InitInput\b[\s\S]*/gm, ""),
  );
  for (const name of readdirSync(TYPES, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".d.ts")) continue;
    const path = join(TYPES, name);
    const toWasm = relative(dirname(path), wasmTypes).replaceAll(sep, "/");
    const portable = readFileSync(path, "utf8")
      .replaceAll('"#wasm"', `"./${toWasm}.js"`)
      .replace(/(["']\.\.?\/[^"']+)\.ts(["'])/g, "$1.js$2");
    writeFileSync(path, portable);
  }
  // The analyzer is slow to load, so a quick build leaves it unloaded.
  const { elementManifest } = await import("./manifest.ts");
  writeFileSync("lib/custom-elements.json", elementManifest());
}
