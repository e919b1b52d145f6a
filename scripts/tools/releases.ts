// The pinned versions of the build tools, and the checksums of their makers' binaries.
// A system that is not listed gets the tool by its next route.

import type { Release } from "./installers.ts";

export const TRUNK = "0.21.14";
/** Debian 12's, which is 108, cannot read what rustc writes. */
export const WASM_OPT = "121";
/** It must be the version of the crate, in Cargo.toml. */
export const WASM_BINDGEN = "0.2.130";

export const TRUNK_RELEASE: Release = {
  folder: `trunk-rs/trunk/releases/download/v${TRUNK}`,
  archives: {
    "linux-x64": [
      "trunk-x86_64-unknown-linux-gnu.tar.gz",
      "f2b4680cd239693a646a2795e4633c625328d7b2a044fbe749fa3a2fe9e7036b",
    ],
    "linux-arm64": [
      "trunk-aarch64-unknown-linux-gnu.tar.gz",
      "b1d8e60e454f7fc182d9a4d95d1506ffbae947d8ba90f8f6f02da93b60f980f9",
    ],
    "darwin-x64": [
      "trunk-x86_64-apple-darwin.tar.gz",
      "f1ba0e3bbe24e0ae219c6d22c33e24e2825c1608dd27c2556e323495110f1a95",
    ],
    "darwin-arm64": [
      "trunk-aarch64-apple-darwin.tar.gz",
      "764e299dd50d89442a4e96a236349f57961984b701e74d3dbdb39cd1c9f5101e",
    ],
    "win32-x64": [
      "trunk-x86_64-pc-windows-msvc.zip",
      "cd6ac15b9daff0365e5695036791ef2ce3c63f61c014f5a8c532363266e4569c",
    ],
  },
  wrappers: 0,
  into: "bin",
};

const binaryen = (system: string): string => `binaryen-version_${WASM_OPT}-${system}.tar.gz`;

export const WASM_OPT_RELEASE: Release = {
  folder: `WebAssembly/binaryen/releases/download/version_${WASM_OPT}`,
  archives: {
    "linux-x64": [
      binaryen("x86_64-linux"),
      "c90e0e295e8f8484ba5b47da92f26e5d1d18db6cd2fcc0c5cc265a5a73609f17",
    ],
    "linux-arm64": [
      binaryen("aarch64-linux"),
      "ec0224a9430061d8fe6f67a2c3b065d83df8a752fd5225b46eb268338c4f5242",
    ],
    "darwin-x64": [
      binaryen("x86_64-macos"),
      "282ce09c99c464e238bc593ad37b2e2e1095240a1f36b4fa0ca17d787289e04c",
    ],
    "darwin-arm64": [
      binaryen("arm64-macos"),
      "c6d71c0011aa5bed2ad3f6dc78ebad579b6477b11da73a728ae4bfd8ddd5d60d",
    ],
  },
  wrappers: 1,
  into: ".",
};

const bindgen = (system: string): string => `wasm-bindgen-${WASM_BINDGEN}-${system}.tar.gz`;

export const WASM_BINDGEN_RELEASE: Release = {
  folder: `wasm-bindgen/wasm-bindgen/releases/download/${WASM_BINDGEN}`,
  archives: {
    "linux-x64": [
      bindgen("x86_64-unknown-linux-musl"),
      "9687f3bb551b9f66f37ed32a40d7913a00f7962db653054e56857bc306c3227f",
    ],
    "linux-arm64": [
      bindgen("aarch64-unknown-linux-musl"),
      "99ffc93ce80081b91632e2b539b782821a8f3439ab0fddc645287462b2f55d3d",
    ],
    "darwin-x64": [
      bindgen("x86_64-apple-darwin"),
      "eb209c115b7cb95832423c1aa3f4d06d6c53f63ef74fc4b6fb79ef0b2eea5f10",
    ],
    "darwin-arm64": [
      bindgen("aarch64-apple-darwin"),
      "b90ddb9357f584b1af897d58ad77e4cce2b48fc17e2a967bc249a87f72809444",
    ],
    "win32-x64": [
      bindgen("x86_64-pc-windows-msvc"),
      "844d23f1b56097549b936dd2e0d561fadebc1e8c9e985d5068b6b919654104ad",
    ],
  },
  wrappers: 1,
  into: "bin",
};
