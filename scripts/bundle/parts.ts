// Cuts web/ and the cores into the parts that web/engine/platform/parts.ts loads. esbuild compiles,
// and Rollup groups the result by what needs it and writes each group as an AMD module.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { rollup } from "rollup";
import { CORE_NAMES, type Core, type Cores, distinct, PUZZLES } from "../cores.ts";
import { baseOptions, compileWithCore, generated, hashed, packedWasm } from "./compile.ts";
import { languageModules } from "./languages.ts";
import { type Catalogue, messagesOfCore } from "./messages.ts";
import { buildRuntimes, type Runtimes } from "./runtimes.ts";
import { sources } from "./sources.ts";

export interface Part {
  id: string;
  /** A call of `define`. */
  code: string;
  imports: string[];
  /** What it may load with `import()`. */
  lazyImports: string[];
}

export interface CoreParts {
  code: Part;
  packed: Part;
  wasm: { name: string; content: Buffer };
}

export interface Program {
  /** The parts made of web/, by id. */
  parts: Map<string, Part>;
  /** The id of the first part of the site (`app`) and of each one-tag script. */
  mains: Record<string, string>;
  cores: Record<keyof Cores, CoreParts>;
  runtimes: Runtimes;
}

const LOADER_MODULE = "gridproof:parts";

function plainPart(stem: string, body: string): Part {
  const id = hashed(stem, body);
  return { id, code: `define("${id}",[],function(){${body}});`, imports: [], lazyImports: [] };
}

async function cutCore(core: Core, messages: string, quick: boolean): Promise<CoreParts> {
  const exports = `export { bindings }; export const work = () => serve(bindings);
    export const messages = ${JSON.stringify(messages)};`;
  const code = await compileWithCore(core, exports, { globalName: "core", minify: !quick });
  const content = readFileSync(core.wasm);
  return {
    code: plainPart(`core-${core.name}`, `${code}return core`),
    packed: plainPart(`packed-${core.name}`, `return ${await packedWasm(core, quick)}`),
    wasm: { name: `${hashed(core.name, content)}.wasm`, content },
  };
}

/** The source of "gridproof:core-parts". Names that share a core share its object. */
function coreList(cores: Cores, cut: Program["cores"]): string {
  const constants = distinct(cores).map(({ name }) => {
    const { code, wasm, packed } = cut[name];
    return `const ${name} = ${JSON.stringify({ code: code.id, wasm: wasm.name, packed: packed.id })};`;
  });
  const members = CORE_NAMES.map((name) => `${name}: ${cores[name].name}`);
  return `${constants.join("")} export const cores = { ${members.join()} };`;
}

function oneTagScript(module: string): string {
  return `import * as api from "./web/engine/${module}.ts";
    import "./web/elements/${module}.ts";
    import { publish } from "./web/engine/platform/global.ts";
    publish(api);`;
}

/** ES modules by file name. Each key of `entries` names one. */
async function compileModules(
  entries: Record<string, string>,
  built: Record<string, string>,
  catalogue: Catalogue,
) {
  const mains = Object.entries(entries).map(([name, source]) => [`gridproof:${name}`, source]);
  const { outputFiles } = await build({
    ...baseOptions,
    entryPoints: Object.keys(entries).map((name) => ({ in: `gridproof:${name}`, out: name })),
    format: "esm",
    splitting: true,
    legalComments: "inline",
    outdir: "build",
    write: false,
    external: [LOADER_MODULE],
    plugins: [
      sources(catalogue),
      generated({
        ...Object.fromEntries(mains),
        ...languageModules(),
        ...built,
      }),
    ],
    tsconfigRaw: {
      compilerOptions: {
        target: "es2022",
        paths: { "#platform": ["./web/engine/platform/script.ts"] },
      },
    },
  });
  return new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
}

export async function cutProgram(
  cores: Cores,
  catalogue: Catalogue,
  quick: boolean,
): Promise<Program> {
  const cut = {} as Program["cores"];
  for (const core of distinct(cores))
    cut[core.name] = await cutCore(core, messagesOfCore(catalogue, core), quick);
  for (const name of CORE_NAMES) cut[name] = cut[cores[name].name];

  const entries: Record<string, string> = {
    app: 'import "./web/app/main.ts";',
    gridproof: oneTagScript("index"),
    "gridproof-judge": 'import "./web/judge/judge.ts";',
  };
  for (const puzzle of PUZZLES) entries[`gridproof-${puzzle}`] = oneTagScript(puzzle);
  const runtimes = await buildRuntimes(quick);
  const built = {
    "gridproof:core-parts": coreList(cores, cut),
    "gridproof:runtimes": runtimes.module,
  };
  const modules = await compileModules(entries, built, catalogue);
  const bundle = await rollup({
    input: Object.keys(entries).map((name) => `${name}.js`),
    external: [LOADER_MODULE],
    treeshake: !quick,
    preserveEntrySignatures: "allow-extension",
    plugins: [{ name: "modules", resolveId: (id) => basename(id), load: (id) => modules.get(id) }],
  });
  const { output } = await bundle.generate({
    format: "amd",
    amd: { autoId: true },
    generatedCode: { preset: "es2015", symbols: false },
    interop: "esModule",
    esModule: false,
    entryFileNames: "[name]-[hash].js",
    chunkFileNames: ({ name }) => `${name.replace(/-[A-Z0-9]{8}$/, "")}-[hash].js`,
    hashCharacters: "hex",
  });

  const program: Program = { parts: new Map(), mains: {}, cores: cut, runtimes };
  const idOf = (file: string): string => basename(file, ".js");
  for (const chunk of output) {
    if (chunk.type !== "chunk") continue;
    const id = idOf(chunk.fileName);
    const { code } = quick
      ? chunk
      : await transform(chunk.code, {
          target: baseOptions.target,
          minify: true,
          legalComments: "eof",
        });
    const imports = chunk.imports.filter((name) => name !== LOADER_MODULE).map(idOf);
    program.parts.set(id, { id, code, imports, lazyImports: chunk.dynamicImports.map(idOf) });
    if (chunk.isEntry) program.mains[chunk.name] = id;
  }
  return program;
}

/** The part `main`, and all that it needs at once or, through the lazy imports that `follows` takes, at any time. */
export function needsOf(
  { parts }: Program,
  main: string,
  follows: (id: string) => boolean = () => false,
): Part[] {
  const found = new Set([parts.get(main)]);
  for (const part of found) {
    if (!part) throw new Error(`${main} needs a part that was not built.`);
    for (const id of [...part.imports, ...part.lazyImports.filter(follows)])
      found.add(parts.get(id));
  }
  return [...found] as Part[];
}
