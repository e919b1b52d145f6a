// Running other programs, the same way on Linux, macOS and Windows.

import { readFileSync } from "node:fs";
import { join } from "node:path";
// Unlike Node's own, it can start `npm` and other `.cmd` programs on Windows.
import spawn from "cross-spawn";

export type Environment = NodeJS.ProcessEnv;

/** A failure whose message says it all, so that no stack trace is wanted. */
export class TaskError extends Error {}

export function missing(what: string, remedy: string): never {
  throw new TaskError(`${what} was not found and could not be installed. ${remedy}`);
}

/** Runs a command with its output shown, and says whether it succeeded. */
export function attempt([program = "", ...args]: string[], env = process.env): boolean {
  console.error(`> ${[program, ...args].join(" ")}`);
  return spawn.sync(program, args, { env, stdio: "inherit" }).status === 0;
}

export function run(command: string[], env = process.env): void {
  if (!attempt(command, env)) throw new TaskError(`This failed: ${command.join(" ")}`);
}

/** What a command prints, or nothing if it fails or is missing. */
export function output([program = "", ...args]: string[], env = process.env): string | undefined {
  const result = spawn.sync(program, args, { env, encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** The command for a program in node_modules. Windows cannot spawn the shims in `.bin`. */
export function packageBin(packageName: string, program: string): string[] {
  const folder = join("node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [process.execPath, join(folder, typeof bin === "string" ? bin : bin[program])];
}
