// Many hard calls at once in Node, where they share the calling thread.

import type { Load } from "./load-process.ts";
import { processOf } from "./programs.ts";
import { memory, table, time } from "./table.ts";

const CROWDS = [
  [1000, 100],
  [20, 5000],
];

export async function load(): Promise<void> {
  const measure = await processOf("load");
  const row = table(
    "Concurrent calls on a Fling board too hard to decide. Memory is the process's.",
    [...["calls", "time limit", "all done", "longest block", "peak", "at rest"]],
  );
  for (const crowd of CROWDS) {
    const found: Load = JSON.parse(measure(crowd.map(String)));
    row(
      String(crowd[0]),
      ...[crowd[1], found.ms, found.longestBlockMs].map(time),
      ...[found.peakBytes, found.restingBytes].map(memory),
    );
  }
}
