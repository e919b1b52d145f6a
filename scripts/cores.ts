// Compiles crates/wasm with Trunk, once for each core, and only when its sources have changed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { CoreName } from "../web/engine/platform/platform.ts";
import { type Environment, run } from "./shell.ts";
import { wasmToolchain } from "./toolchain.ts";

export const PUZZLES = ["fling", "domino", "maze"] as const;

/** Each core's cargo features. */
const FEATURES: Record<CoreName, readonly string[]> = {
  fling: ["fling"],
  domino: ["domino"],
  maze: ["maze"],
  solvers: [...PUZZLES, "fast"],
  full: [...PUZZLES, "tools"],
  readers: ["readers"],
  pictures: ["pictures"],
};

/** The light cores are built for size, and leave long work to `solvers`. */
const settingsOf = (name: CoreName): Environment =>
  PUZZLES.some((puzzle) => puzzle === name) ? { CARGO_PROFILE_WASM_OPT_LEVEL: "z" } : {};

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

export function coreFiles(name: CoreName, folder: string = name): Core {
  const stem = resolve("build", "wasm", folder, "gridproof-wasm");
  return { name, wasm: `${stem}_bg.wasm`, glue: `${stem}.js`, types: `${stem}.d.ts` };
}

/** In a quick build, `full` has every feature, and stands in for all the cores from `quickFolder`. */
export function listCores(quick: boolean, quickFolder = "full"): Cores {
  const coreFor = (name: CoreName): Core =>
    quick ? coreFiles("full", quickFolder) : coreFiles(name);
  return Object.fromEntries(CORE_NAMES.map((name) => [name, coreFor(name)])) as Cores;
}

export function distinct(cores: Cores): Core[] {
  return CORE_NAMES.filter((name) => cores[name].name === name).map((name) => cores[name]);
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

/** How to compile each core that is missing or older than its sources. */
function outdated(cores: Cores, quick: boolean) {
  const digest = sourceDigest();
  return distinct(cores).flatMap(({ name, wasm }) => {
    const options = [
      ...["--cargo-profile", quick ? "wasm-quick" : "wasm"],
      // Trunk runs wasm-opt only for a release.
      `--release=${!quick}`,
      ...(quick
        ? ["--all-features"]
        : ["--no-default-features", "--features", FEATURES[name].join()]),
    ];
    const folder = dirname(wasm);
    const stampFile = join(folder, "stamp");
    const stamp = JSON.stringify([digest, options, settingsOf(name)]);
    const isCurrent = existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp;
    return isCurrent ? [] : [{ name, folder, options, stampFile, stamp }];
  });
}

/** Whether every core has been optimised since the Rust last changed. */
export function areOptimised(): boolean {
  return outdated(listCores(false), false).length === 0;
}

export function compileCores(quick: boolean, quickFolder?: string): Cores {
  const cores = listCores(quick, quickFolder);
  let env: Environment | undefined;
  for (const { name, folder, options, stampFile, stamp } of outdated(cores, quick)) {
    rmSync(stampFile, { force: true });
    env ??= wasmToolchain(quick);
    const places = ["--config", "crates/wasm", "--dist", folder];
    run(["trunk", "build", ...places, ...options], { ...env, ...settingsOf(name) });
    writeFileSync(stampFile, stamp);
  }
  return cores;
}
