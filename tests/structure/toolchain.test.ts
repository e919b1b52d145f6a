// Finding and installing tools, with stand-in programs and a folder as the host of releases.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "gridproof-tools-"));
after(() => rmSync(scratch, { recursive: true }));
process.env.GRIDPROOF_CACHE = join(scratch, "cache");
process.env.GRIDPROOF_RELEASES = pathToFileURL(join(scratch, "releases")).href;

const { output } = await import("../../scripts/shell.ts");
const { withTool } = await import("../../scripts/toolchain.ts");
const { trunk, wasmBindgen, wasmOpt } = await import("../../scripts/tools/programs.ts");

const onLinux = { skip: `${process.platform}-${process.arch}` !== "linux-x64" };

function writeProgram(path: string, says: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\necho "${says}"\n`, { mode: 0o755 });
}

function publish(archive: string, program: string, says: string): void {
  const folder = mkdtempSync(join(scratch, "archive-"));
  const path = join(scratch, "releases", archive);
  writeProgram(join(folder, program), says);
  mkdirSync(dirname(path), { recursive: true });
  execFileSync("tar", ["-czf", path, "-C", folder, program]);
}

/** An environment whose first `name` says this of its version. */
function withOnPath(name: string, says: string) {
  const folder = mkdtempSync(join(scratch, "bin-"));
  writeProgram(join(folder, name), says);
  return { ...process.env, PATH: folder + delimiter + process.env.PATH };
}

/** Leaves out the routes that would reach a registry. */
const fromReleaseOnly = (tool) => ({ ...tool, installers: tool.installers.slice(0, 1) });

const bindgen = wasmBindgen().name.split(" ")[1];
for (const [tool, archive, program, says] of [
  [
    trunk,
    "trunk-rs/trunk/releases/download/v0.21.14/trunk-x86_64-unknown-linux-musl.tar.gz",
    "trunk",
    "trunk 0.21.14",
  ],
  [
    wasmOpt,
    "WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-x86_64-linux.tar.gz",
    "binaryen-version_121/bin/wasm-opt",
    "wasm-opt version 121 (version_121)",
  ],
  [
    wasmBindgen(),
    `wasm-bindgen/wasm-bindgen/releases/download/${bindgen}/wasm-bindgen-${bindgen}-x86_64-unknown-linux-musl.tar.gz`,
    `wasm-bindgen-${bindgen}-x86_64-unknown-linux-musl/wasm-bindgen`,
    `wasm-bindgen ${bindgen}`,
  ],
]) {
  const [name] = tool.name.split(" ");

  test(`another version of ${name} on PATH gives way to the makers' binary`, onLinux, () => {
    const env = withOnPath(name, `${name} version 108`);
    assert.throws(() => withTool(env, fromReleaseOnly(tool)), {
      message: `${tool.name} was not found and could not be installed. ${tool.remedy}`,
    });
    publish(archive, program, says);
    assert.equal(output([name, "--version"], withTool(env, fromReleaseOnly(tool))), says);
  });

  test(`the right version of ${name} on PATH is used as it is`, onLinux, () => {
    const env = withOnPath(name, says);
    assert.equal(withTool(env, fromReleaseOnly(tool)), env);
  });
}
