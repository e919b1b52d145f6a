// What builds the wasm: each tool's pinned version, and its routes from the quickest to the slowest.

import { existsSync, readFileSync } from "node:fs";
import { type Environment, output } from "../shell.ts";
import { fromCargo, fromCommand, fromConda, fromRelease, type Installer } from "./installers.ts";

export const TARGET = "wasm32-unknown-unknown";
const TRUNK = "0.21.14";
/** Debian 12's, which is 108, cannot read what rustc writes. */
const WASM_OPT = "121";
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

function program(name: string, version: string, installers: Installer[]): Tool {
  return {
    name: `${name} ${version}`,
    folder: `${name}-${version}`,
    isIn: (env) => output([name, "--version"], env)?.split(/\s/).includes(version) ?? false,
    installers,
    remedy: "Put that very version on PATH, and try again.",
  };
}

function archives(path: (name: string) => string, names: Record<string, string>) {
  return Object.fromEntries(Object.entries(names).map(([system, name]) => [system, path(name)]));
}

const RUST_SYSTEMS = {
  "linux-x64": "x86_64-unknown-linux-musl.tar.gz",
  "linux-arm64": "aarch64-unknown-linux-gnu.tar.gz",
  "darwin-x64": "x86_64-apple-darwin.tar.gz",
  "darwin-arm64": "aarch64-apple-darwin.tar.gz",
  "win32-x64": "x86_64-pc-windows-msvc.tar.gz",
};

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
  fromRelease({
    archives: archives((name) => `trunk-rs/trunk/releases/download/v${TRUNK}/trunk-${name}`, {
      ...RUST_SYSTEMS,
      "win32-x64": "x86_64-pc-windows-msvc.zip",
    }),
    wrappers: 0,
    into: "bin",
  }),
  fromConda(`trunk=${TRUNK}`),
  fromCargo("--locked", `trunk@${TRUNK}`),
  // GCC 16 cannot compile the libdeflate that Trunk's lock file names.
  fromCargo(`trunk@${TRUNK}`),
]);

const BINARYEN = `WebAssembly/binaryen/releases/download/version_${WASM_OPT}`;

export const wasmOpt = program("wasm-opt", WASM_OPT, [
  fromRelease({
    archives: archives((name) => `${BINARYEN}/binaryen-version_${WASM_OPT}-${name}.tar.gz`, {
      "linux-x64": "x86_64-linux",
      "linux-arm64": "aarch64-linux",
      "darwin-x64": "x86_64-macos",
      "darwin-arm64": "arm64-macos",
      "win32-x64": "x86_64-windows",
    }),
    wrappers: 1,
    into: ".",
  }),
  fromConda(`binaryen=${WASM_OPT}`),
  // The same program compiled to wasm, which is slower.
  fromCommand((root) => ["npm", "install", "--global", "--prefix", root, `binaryen@${WASM_OPT}`]),
]);

/** The program must match the crate's version exactly. */
export function wasmBindgen(): Tool {
  const lockFile = readFileSync("Cargo.lock", "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lockFile)?.[1] ?? "";
  const release = `wasm-bindgen/wasm-bindgen/releases/download/${version}`;
  return program("wasm-bindgen", version, [
    fromRelease({
      archives: archives((name) => `${release}/wasm-bindgen-${version}-${name}`, RUST_SYSTEMS),
      wrappers: 1,
      into: "bin",
    }),
    fromCargo(`wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen", "--debug"),
  ]);
}
