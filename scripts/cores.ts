// Compiles crates/wasm with Trunk, once for each core, and only when its sources have changed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { CoreName } from "../web/engine/platform/platform.ts";
import { type Environment, run } from "./shell.ts";
import { wasmToolchain } from "./toolchain.ts";

export const PUZZLES = ["fling", "domino", "maze"] as const;

/** Each core's cargo features. */
const FEATURES: Record<CoreName, readonly string[]> = {
  fling: ["fling"],
  domino: ["domino"],
  maze: ["maze"],
  full: [...PUZZLES, "tools"],
  readers: ["readers"],
  pictures: ["pictures"],
};

/** A Fling board is too small to gain from vectorised loops. */
const SETTINGS: Partial<Record<CoreName, Environment>> = {
  fling: { CARGO_PROFILE_WASM_OPT_LEVEL: "z" },
};

export const CORE_NAMES = Object.keys(FEATURES) as CoreName[];

/** A compiled core: where its files are. */
export interface Core {
  name: CoreName;
  wasm: string;
  glue: string;
  types: string;
}

/** The core that answers to each name. */
export type Cores = Record<CoreName, Core>;

const SOURCES = [
  "Cargo.toml",
  "Cargo.lock",
  "crates/core",
  "crates/picture-files",
  "crates/wasm",
  "locales/lib.rs",
  "locales/en/core",
  "scripts/tools",
];

const folderOf = (name: CoreName): string => resolve("build", "wasm", name);

export function coreFiles(name: CoreName): Core {
  const stem = join(folderOf(name), "gridproof-wasm");
  return { name, wasm: `${stem}_bg.wasm`, glue: `${stem}.js`, types: `${stem}.d.ts` };
}

/** In a quick build, `full` has every feature, and stands in for all the cores. */
export function listCores(quick: boolean): Cores {
  const entries = CORE_NAMES.map((name) => [name, coreFiles(quick ? "full" : name)]);
  return Object.fromEntries(entries);
}

export function distinct(cores: Cores): Core[] {
  return CORE_NAMES.filter((name) => cores[name].name === name).map(coreFiles);
}

function filesUnder(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .filter((name) => name !== "tests")
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function sourceDigest(): string {
  const hash = createHash("sha256");
  for (const path of SOURCES.flatMap(filesUnder)) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

export function compileCores(quick: boolean): Cores {
  const cores = listCores(quick);
  const digest = sourceDigest();
  let env: Environment | undefined;
  for (const { name } of distinct(cores)) {
    const options = [
      ...["--cargo-profile", quick ? "wasm-quick" : "wasm"],
      // Trunk runs wasm-opt only for a release.
      `--release=${!quick}`,
      ...(quick
        ? ["--all-features"]
        : ["--no-default-features", "--features", FEATURES[name].join()]),
    ];
    const stampFile = join(folderOf(name), "stamp");
    const stamp = JSON.stringify([digest, options, SETTINGS[name]]);
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;
    rmSync(stampFile, { force: true });
    env ??= wasmToolchain();
    const places = ["--config", "crates/wasm", "--dist", folderOf(name)];
    run(["trunk", "build", ...places, ...options], { ...env, ...SETTINGS[name] });
    writeFileSync(stampFile, stamp);
  }
  return cores;
}
