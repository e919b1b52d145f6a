// Random tilings in the shipped wasm. Each board gets a process, so that its memory is its own.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../scripts/bundle/compile.ts";
import { aztecDiamond, scattered } from "./inputs/domino.ts";
import { FOLDER } from "./programs.ts";
import type { SamplingRuns } from "./sampling-process.ts";
import { memory, quantile, table, time } from "./table.ts";

const BOARDS: [string, () => string][] = [
  ["Aztec diamond of order 200", () => aztecDiamond(400)],
  ["Aztec diamond of order 1000", () => aztecDiamond(2000)],
  ["32x32 with 1% holes", () => scattered(32, 0.01)],
  ["100x100 with 1% holes", () => scattered(100, 0.01)],
  ["300x300 with 1% holes", () => scattered(300, 0.01)],
  ["1000x1000", () => scattered(1000, 0)],
];

export async function sampling(): Promise<void> {
  const script = join(FOLDER, "sampling-process.mjs");
  const options = { platform: "node", format: "esm" } as const;
  writeFileSync(script, await compile("bench/sampling-process.ts", options));
  const row = table("One random tiling in wasm, from the board alone.", [
    "board",
    "cold",
    "median",
    "memory",
  ]);
  for (const [name, make] of BOARDS) {
    const printed = execFileSync(process.execPath, [script], { input: make(), encoding: "utf8" });
    const { times, bytes }: SamplingRuns = JSON.parse(printed);
    row(name, time(times[0]), time(quantile(times, 0.5)), memory(bytes));
  }
}
