// Random tilings in the shipped wasm. Each board gets a process, so that its memory is its own.

import { aztecDiamond, scattered } from "./inputs/domino.ts";
import { processOf } from "./programs.ts";
import type { SamplingRuns } from "./sampling-process.ts";
import { memory, quantile, table, time } from "./table.ts";

const BOARDS: [string, () => string][] = [
  ["Aztec diamond of order 200", () => aztecDiamond(400)],
  ["Aztec diamond of order 1000", () => aztecDiamond(2000)],
  ["32x32 with 1% holes", () => scattered(32, 0.01)],
  ["100x100 with 1% holes", () => scattered(100, 0.01)],
  ["300x300 with 1% holes", () => scattered(300, 0.01)],
  ["500x500", () => scattered(500, 0)],
];

export async function sampling(): Promise<void> {
  const measure = await processOf("sampling");
  const row = table("One random tiling in wasm, from the board alone.", [
    "board",
    "cold",
    "median",
    "memory",
  ]);
  for (const [name, make] of BOARDS) {
    const printed = measure([], make());
    const { times, bytes }: SamplingRuns = JSON.parse(printed);
    row(name, time(times[0]), time(quantile(times, 0.5)), memory(bytes));
  }
}
