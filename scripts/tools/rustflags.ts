// How rustc compiles the wasm, beyond what Cargo's profile can say.

import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Environment, run } from "../shell.ts";

/** The folders that hold source from outside the project, which panic messages would name. */
function sourceFolders(env: Environment, target: string): string[] {
  run(["cargo", "fetch", "--quiet", "--target", target], env);
  const crates = join(env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const registries = existsSync(crates) ? readdirSync(crates) : [];
  return [homedir(), ...registries.map((name) => join(crates, name))];
}

export function withRustflags(env: Environment, target: string): Environment {
  const hidden = sourceFolders(env, target).map((folder) => `--remap-path-prefix=${folder}=`);
  const flags = ["-Ctarget-feature=+simd128", ...hidden];
  return { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}
