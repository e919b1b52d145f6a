// Finds or installs what builds the wasm. Each tool is looked for by itself, as a machine may have
// any of them. Downloads go to the user's cache.

import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { type Environment, missing } from "./shell.ts";
import { TARGET, type Tool, trunk, wasmBindgen, wasmOpt, wasmTarget } from "./tools/programs.ts";
import { withRustflags } from "./tools/rustflags.ts";

export const cacheFolder = process.env.GRIDPROOF_CACHE ?? join(systemCache(), "gridproof");

function systemCache(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  return process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");
}

/** `env` with the programs installed under `root` in front. */
function withTools(env: Environment, root: string): Environment {
  const name = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  // Conda keeps Windows programs in Library/bin.
  const folders = [join(root, "bin"), join(root, "Library", "bin"), env[name]];
  return { ...env, [name]: folders.join(delimiter) };
}

/** An environment that has the tool. */
export function withTool(env: Environment, tool: Tool): Environment {
  const root = join(cacheFolder, tool.folder);
  const find = (): Environment | undefined => [env, withTools(env, root)].find(tool.isIn);
  for (const install of tool.installers) {
    const found = find();
    if (found) return found;
    // What one installer left half done would stop the next.
    rmSync(root, { recursive: true, force: true });
    install(root);
  }
  return find() ?? missing(tool.name, tool.remedy);
}

/** An environment in which `trunk` runs. */
export function withTrunk(): Environment {
  // Trunk reads NO_COLOR as a boolean flag and refuses the usual "1".
  const { NO_COLOR: _, ...own } = process.env;
  return withTool(own, trunk);
}

/** An environment in which Trunk can compile wasm. A `quick` build needs no optimiser. */
export function wasmToolchain(quick: boolean): Environment {
  const env = [wasmTarget, wasmBindgen, ...(quick ? [] : [wasmOpt])].reduce(withTool, withTrunk());
  return withRustflags(env, TARGET);
}
