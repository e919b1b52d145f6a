// What the judge runs programs with. It lies in a folder of its own, which nothing fetches until Run.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { BuildOptions } from "esbuild";
import { archiveOf } from "./archive.ts";
import { compile, digest, type Files, hashed } from "./compile.ts";

export const RUNTIMES_FOLDER = "gridproof-runtimes/";
/** It unpacks into the same folder as gridproof.zip does. */
const RUNTIMES_ARCHIVE = "gridproof-runtimes.zip";
export const INSIDE = "web/judge/inside";
/** `npm run add-cpp` leaves the add-on here, for later builds to include. */
export const ADD_ONS = join("build", "add-ons");
export const CLANG_VERSION = "22.0.0-git20695-13";

const PYODIDE = "node_modules/pyodide";
const PYODIDE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

export interface Runtimes {
  /** The source of "gridproof:runtimes", which web/judge/running/built.d.ts declares. */
  module: string;
  files: Files;
}

export function compileWorker(entry: string, options?: BuildOptions): Promise<string> {
  return compile(join(INSIDE, entry), {
    format: "iife",
    loader: { ".py": "text" },
    // Their code for Node is never reached.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///runtime/"', process: "undefined" },
    logLevel: "error",
    ...options,
  });
}

/**
 * A runtime's folder. Each file is gzipped, since many hosts would not do that, and some refuse a
 * large one. The name does not say so, or a host might have the browser unpack it first.
 */
export function packRuntime(files: Files, level: number, notice: string): Files {
  const packed = Object.entries(files).map(([name, content]) => ({
    name,
    content: gzipSync(content, { level }),
  }));
  const sizes = Object.fromEntries(packed.map(({ name, content }) => [name, content.length]));
  return {
    ...Object.fromEntries(packed.map(({ name, content }) => [`${name}.bin`, content])),
    "files.json": JSON.stringify(sizes),
    "NOTICE.txt": notice,
  };
}

/** The add-on's name follows all that goes into it, so that a page never uses another release's. */
export function cppFolder(): string {
  const own = readdirSync(join(INSIDE, "cpp")).map((name) => join("cpp", name));
  const sources = [...own.sort(), "protocol.ts", "serve.ts"].map((name) =>
    readFileSync(join(INSIDE, name), "utf8").replaceAll("\r", ""),
  );
  return hashed("cpp", [CLANG_VERSION, ...sources].join());
}

async function python(quick: boolean): Promise<Files> {
  const { version } = JSON.parse(readFileSync(join(PYODIDE, "package.json"), "utf8"));
  const files: Files = { "worker.js": await compileWorker("python/worker.ts") };
  for (const name of PYODIDE_FILES) files[name] = readFileSync(join(PYODIDE, name));
  const notice = `This folder holds Pyodide ${version}, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/),
and with it CPython, under the Python Software Foundation License (https://docs.python.org/3/license.html).
Their source is at https://github.com/pyodide/pyodide.\n`;
  return packRuntime(files, quick ? 1 : 6, notice);
}

/** The policy lets the frame start one worker, which inherits it, and lets neither reach anything. */
async function sandboxPage(): Promise<string> {
  const script = (await compileWorker("frame.ts")).trim();
  const own = `'sha256-${digest(script, "base64")}'`;
  const policy = `default-src 'none'; script-src ${own} 'unsafe-eval'; worker-src blob:`;
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>${script}</script>`;
}

export async function buildRuntimes(quick: boolean): Promise<Runtimes> {
  const [page, javascript, pythonFiles] = await Promise.all([
    sandboxPage(),
    compileWorker("javascript/worker.ts", { define: {} }),
    python(quick),
  ]);
  const pageFile = `${hashed("sandbox", page)}.html`;
  const contents = Object.values(pythonFiles).map((content) => digest(content));
  const folders = { python: hashed("python", contents.join()), cpp: cppFolder() };
  const files: Files = { [RUNTIMES_FOLDER + pageFile]: page };
  for (const [name, content] of Object.entries(pythonFiles))
    files[`${RUNTIMES_FOLDER}${folders.python}/${name}`] = content;
  const exported = { page, pageFile, javascript, folders, root: RUNTIMES_FOLDER };
  return { module: `export const runtimes = ${JSON.stringify(exported)};`, files };
}

/** Writes the folder into a site, with the C++ add-on if that has been installed for this release. */
export function writeRuntimes(site: string, { files }: Runtimes): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), content);
  }
  // The files are compressed already.
  writeFileSync(join(site, RUNTIMES_ARCHIVE), archiveOf(files, true));
  const [name, from] = [cppFolder(), join(ADD_ONS, cppFolder())];
  if (existsSync(from)) cpSync(from, join(site, RUNTIMES_FOLDER, name), { recursive: true });
}
