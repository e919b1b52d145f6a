// `npm run add-cpp`: the judge's C++ add-on, made from clang's npm package and kept in the user's cache.

import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { COMPILING } from "../web/judge/inside/cpp/flags.ts";
import type { Files } from "./bundle/compile.ts";
import {
  ADD_ONS,
  CLANG_VERSION,
  compileWorker,
  cppFolder,
  INSIDE,
  packRuntime,
  RUNTIMES_FOLDER,
} from "./bundle/runtimes.ts";
import { run } from "./shell.ts";
import { cacheFolder } from "./toolchain.ts";

const NOTICE = `This folder holds clang, LLD and libc++ from @yowasp/clang ${CLANG_VERSION}, under the Apache License 2.0
with LLVM exceptions (https://llvm.org/LICENSE.txt), and with them wasi-libc and browser_wasi_shim, each under the
Apache License 2.0 or the MIT License. Their source is at https://github.com/YoWASP/clang.\n`;

/** The folder of the package's built files. */
function installClang(): string {
  const root = join(cacheFolder, `clang-${CLANG_VERSION}`);
  if (!existsSync(join(root, "node_modules", ".package-lock.json"))) {
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund"];
    run(["npm", "install", "--prefix", root, ...flags, `@yowasp/clang@${CLANG_VERSION}`]);
  }
  return join(root, "node_modules", "@yowasp", "clang", "gen");
}

async function addOnFiles(): Promise<Files> {
  const folder = installClang();
  const bundle = join(folder, "bundle.js");
  const { runClang }: typeof import("@yowasp/clang") = await import(pathToFileURL(bundle).href);
  const options = { decodeASCII: false, fetchProgress() {} };
  await runClang(null, {}, options);
  const own = (name: string): Buffer => readFileSync(join(INSIDE, "cpp", name));
  const [header, resource] = [own("stdc++.h"), own("resource.h")];
  const sources = { "support.cpp": own("support.cpp"), include: { bits: { "stdc++.h": header } } };
  const compiled = async (...args: string[]): Promise<Buffer> => {
    const { made } = await runClang([...COMPILING, ...args, "-o", "made"], sources, options);
    return Buffer.from(made as Uint8Array);
  };
  console.error("Compiling <bits/stdc++.h>, so that no reader's browser has to.");
  const files: Files = {
    "worker.js": await compileWorker("cpp/compiler.ts", { alias: { "@yowasp/clang": bundle } }),
    "runner.js": await compileWorker("cpp/runner.ts"),
    "stdc++.h": header,
    "resource.h": resource,
    "support.o": await compiled("-c", "support.cpp"),
    "stdc++.pch": await compiled(
      "-x",
      "c++-header",
      "-fpch-instantiate-templates",
      "include/bits/stdc++.h",
    ),
  };
  for (const name of readdirSync(folder).filter((each) => /\.(wasm|tar)$/.test(each)))
    files[name] = readFileSync(join(folder, name));
  return packRuntime(files, 6, NOTICE);
}

/** The add-on's folder in the cache, which is made if it is not there. */
export async function cppAddOn(): Promise<string> {
  const folder = join(cacheFolder, cppFolder());
  if (existsSync(folder)) return folder;
  const [files, unfinished] = [await addOnFiles(), `${folder}.${process.pid}`];
  mkdirSync(unfinished);
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(unfinished, name), content);
  renameSync(unfinished, folder);
  return folder;
}

/** Adds it to the copy of Gridproof in `site` or, with none, to `dist` and every later build. */
export async function addCpp(site: string | undefined): Promise<void> {
  const from = await cppAddOn();
  // npm runs its scripts in the project's folder, and tells where it was started.
  const target = site === undefined ? "dist" : resolve(process.env.INIT_CWD ?? ".", site);
  if (site === undefined) {
    rmSync(ADD_ONS, { recursive: true, force: true });
    cpSync(from, join(ADD_ONS, cppFolder()), { recursive: true });
  }
  const folder = join(target, RUNTIMES_FOLDER, cppFolder());
  cpSync(from, folder, { recursive: true });
  console.error(`The C++ add-on is in ${folder}.`);
}
