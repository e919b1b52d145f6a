// Many hard calls at once in Node, where they share the calling thread.

import { execFileSync } from "node:child_process";
import type { Load } from "./load-process.ts";
import { memory, table, time } from "./table.ts";

const CROWDS = [
  [1000, 100],
  [20, 5000],
];

export function load(): void {
  const row = table(
    "Concurrent calls on a Fling board too hard to decide. Memory is the process's.",
    [...["calls", "time limit", "all done", "longest block", "peak", "at rest"]],
  );
  for (const crowd of CROWDS) {
    const args = ["--expose-gc", "--import", "tsx", "bench/load-process.ts", ...crowd.map(String)];
    const found: Load = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
    row(
      String(crowd[0]),
      ...[crowd[1], found.ms, found.longestBlockMs].map(time),
      ...[found.peakBytes, found.restingBytes].map(memory),
    );
  }
}
