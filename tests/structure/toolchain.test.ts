// Finding and installing tools, with stand-in programs and a folder as the host of releases.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { fromRelease } from "../../scripts/tools/installers.ts";
import {
  TRUNK_RELEASE,
  WASM_BINDGEN,
  WASM_BINDGEN_RELEASE,
  WASM_OPT_RELEASE,
} from "../../scripts/tools/releases.ts";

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

function publish(archive: string, program: string, says: string): string {
  const folder = mkdtempSync(join(scratch, "archive-"));
  const path = join(scratch, "releases", archive);
  writeProgram(join(folder, program), says);
  mkdirSync(dirname(path), { recursive: true });
  execFileSync("tar", ["-czf", path, "-C", folder, program]);
  return path;
}

/** An environment whose first `name` says this of its version. */
function withOnPath(name: string, says: string) {
  const folder = mkdtempSync(join(scratch, "bin-"));
  writeProgram(join(folder, name), says);
  return { ...process.env, PATH: folder + delimiter + process.env.PATH };
}

const checksumOf = (path: string) => createHash("sha256").update(readFileSync(path)).digest("hex");

for (const [tool, release, program, says] of [
  [trunk, TRUNK_RELEASE, "trunk", "trunk 0.21.14"],
  [wasmOpt, WASM_OPT_RELEASE, "binaryen/bin/wasm-opt", "wasm-opt version 121 (version_121)"],
  [wasmBindgen, WASM_BINDGEN_RELEASE, "folder/wasm-bindgen", `wasm-bindgen ${WASM_BINDGEN}`],
]) {
  const [name] = tool.name.split(" ");
  const [archive, pinned] = release.archives["linux-x64"];
  /** With none of the routes that would reach a registry. */
  const pinnedTo = (checksum: string) => ({
    ...tool,
    installers: [fromRelease({ ...release, archives: { "linux-x64": [archive, checksum] } })],
  });

  test(`another ${name} on PATH gives way to a download with the pinned checksum`, onLinux, () => {
    const env = withOnPath(name, `${name} version 108`);
    const refusal = {
      message: `${tool.name} was not found and could not be installed. ${tool.remedy}`,
    };
    assert.throws(() => withTool(env, pinnedTo(pinned)), refusal, "there is nothing to download");
    const path = publish(join(release.folder, archive), program, says);
    assert.throws(() => withTool(env, pinnedTo(pinned)), refusal, "it is another file");
    assert.equal(output([name, "--version"], withTool(env, pinnedTo(checksumOf(path)))), says);
  });

  test(`the right version of ${name} on PATH is used as it is`, onLinux, () => {
    const env = withOnPath(name, says);
    assert.equal(withTool(env, pinnedTo(pinned)), env);
  });
}

test("the wasm-bindgen command has the version of the crate", () => {
  const locked = `name = "wasm-bindgen"\nversion = "${WASM_BINDGEN}"`;
  assert.ok(readFileSync("Cargo.lock", "utf8").includes(locked));
});
