// What builds the wasm: each tool's routes, from the quickest to the slowest.

import { existsSync } from "node:fs";
import { type Environment, output } from "../shell.ts";
import { fromCargo, fromCommand, fromConda, fromRelease, type Installer } from "./installers.ts";
import {
  TRUNK,
  TRUNK_RELEASE,
  WASM_BINDGEN,
  WASM_BINDGEN_RELEASE,
  WASM_OPT,
  WASM_OPT_RELEASE,
} from "./releases.ts";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

export interface Tool {
  name: string;
  /** Its folder in the cache. */
  folder: string;
  isIn(env: Environment): boolean;
  installers: Installer[];
  /** What to do if no installer works. */
  remedy: string;
}

export function program(name: string, version: string, installers: Installer[]): Tool {
  return {
    name: `${name} ${version}`,
    folder: `${name}-${version}`,
    isIn: (env) => output([name, "--version"], env)?.split(/\s/).includes(version) ?? false,
    installers,
    remedy: "Put that very version on PATH, and try again.",
  };
}

export const wasmTarget: Tool = {
  name: `Rust's ${TARGET} target`,
  folder: `rust-${CONDA_RUST}`,
  isIn(env) {
    const folder = output(["rustc", "--print", "target-libdir", "--target", TARGET], env);
    return folder !== undefined && existsSync(folder);
  },
  installers: [
    fromCommand(() => ["rustup", "target", "add", TARGET]),
    fromConda(`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`),
  ],
  remedy: `Install rustup (https://rustup.rs) and run\n  rustup target add ${TARGET}\nor put micromamba on PATH, and try again.`,
};

export const trunk = program("trunk", TRUNK, [
  fromRelease(TRUNK_RELEASE),
  fromConda(`trunk=${TRUNK}`),
  fromCargo("--locked", `trunk@${TRUNK}`),
  // GCC 16 cannot compile the libdeflate that Trunk's lock file names.
  fromCargo(`trunk@${TRUNK}`),
]);

export const wasmOpt = program("wasm-opt", WASM_OPT, [
  fromRelease(WASM_OPT_RELEASE),
  fromConda(`binaryen=${WASM_OPT}`),
  // The same program compiled to wasm, which is slower.
  fromCommand((root) => ["npm", "install", "--global", "--prefix", root, `binaryen@${WASM_OPT}`]),
]);

export const wasmBindgen = program("wasm-bindgen", WASM_BINDGEN, [
  fromRelease(WASM_BINDGEN_RELEASE),
  fromCargo(`wasm-bindgen-cli@${WASM_BINDGEN}`, "--bin", "wasm-bindgen", "--debug"),
]);
