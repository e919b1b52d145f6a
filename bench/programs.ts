// Builds the programs that are compared, and runs one of them on one input.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import type { PuzzleKind } from "#wasm";
import { compile } from "../scripts/bundle/compile.ts";
import { output, run, TaskError } from "../scripts/shell.ts";
import type { WasmOrder, WasmPass } from "./wasm-process.ts";

export const FOLDER = join("build", "bench");
export const NATIVE = join(process.env.CARGO_TARGET_DIR ?? "target", "release", "gridproof");
export const BASELINE_LIMIT_MS = 10_000;

const BASELINES: Record<PuzzleKind, string> = {
  fling: "fling_plain",
  domino: "domino_hopcroft_karp",
  maze: "maze_union_find",
};

export const compiler = which.sync(process.env.CXX ?? "c++", { nothrow: true });
const hasGnuTime = output(["time", "--version"])?.includes("GNU");

const scriptOf = (name: string): string => join(FOLDER, `${name}-process.mjs`);

async function compileProcess(name: string): Promise<void> {
  const options = { platform: "node", format: "esm", packages: "external" } as const;
  writeFileSync(scriptOf(name), await compile(`bench/${name}-process.ts`, options));
}

export async function buildPrograms(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  run(["cargo", "build", "--release", "--package", "gridproof-cli"]);
  await compileProcess("wasm");
  if (!hasGnuTime) console.log("GNU time was not found, so native memory is left out.");
  if (!compiler) return console.log("No C++ compiler was found, so the baselines are left out.");
  for (const name of Object.values(BASELINES)) {
    const source = join("bench", "baselines", `${name}.cpp`);
    run([compiler, "-std=c++17", "-O2", "-o", join(FOLDER, name), source]);
  }
}

/**
 * Compiles `bench/NAME-process.ts`, and gives a function that runs it and returns what it printed.
 * Such a process has a memory of its own, and loads the built package as plain Node does.
 */
export async function processOf(
  name: string,
): Promise<(args?: string[], input?: string) => string> {
  await compileProcess(name);
  const script = scriptOf(name);
  return (args = [], input = "") =>
    execFileSync(process.execPath, ["--expose-gc", script, ...args], { input, encoding: "utf8" });
}

export function baseline(puzzle: PuzzleKind): string[] | undefined {
  return compiler ? [join(FOLDER, BASELINES[puzzle])] : undefined;
}

function spawnOn([program = "", ...args]: string[], file: string, timeout?: number) {
  const input = openSync(file, "r");
  const start = performance.now();
  const result = spawnSync(program, args, { stdio: [input], timeout, maxBuffer: 1 << 30 });
  const ms = performance.now() - start;
  closeSync(input);
  const timedOut = (result.error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT";
  // The command ends with 3 when it leaves a board undecided.
  if (!timedOut && result.status !== 0 && result.status !== 3) {
    throw new TaskError(
      `This failed: ${program} ${args.join(" ")}\n${result.error ?? result.stderr}`,
    );
  }
  return { ms: timedOut ? Infinity : ms, stdout: result.stdout, stderr: result.stderr };
}

/** The wall time of a whole process, or infinity past `limitMs`, and the lines that it printed. */
export function runProcess(command: string[], file: string, limitMs?: number) {
  const { ms, stdout } = spawnOn(command, file, limitMs);
  return { ms, lines: String(stdout).trim().split(/\r?\n/) };
}

/** The most memory that a process held at once. */
export function peakBytes(command: string[], file: string): number | undefined {
  if (!hasGnuTime) return undefined;
  const { stderr } = spawnOn(["time", "--format=%M", ...command], file);
  return Number(String(stderr).trim().split("\n").at(-1)) * 1024;
}

export function runWasm(order: WasmOrder): WasmPass[] {
  const command = [process.execPath, scriptOf("wasm"), JSON.stringify(order)];
  const { stdout } = spawnOn(command, order.file);
  return JSON.parse(String(stdout));
}
