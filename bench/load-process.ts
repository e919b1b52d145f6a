// A process that makes many calls at once through the package, and prints what that cost it.

import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { HARD_FLING } from "../tests/hosts/boards.ts";

export interface Load {
  ms: number;
  longestBlockMs: number;
  peakBytes: number;
  restingBytes: number;
}

/** Longer than the engine keeps an idle memory. */
const REST_MS = 11_000;

const [calls = 0, timeLimitMs] = process.argv.slice(2).map(Number);
const { fling }: typeof import("../web/engine/index.ts") = await import(
  pathToFileURL("lib/index.js").href
);
await fling.solve("B.B");

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
await sleep(10);
const start = performance.now();
await Promise.all(Array.from({ length: calls }, () => fling.solve(HARD_FLING, { timeLimitMs })));
const ms = performance.now() - start;
await sleep(10);
delays.disable();

await sleep(REST_MS);
globalThis.gc?.();
await sleep(100);
const load: Load = {
  ms,
  longestBlockMs: delays.max / 1e6,
  peakBytes: process.resourceUsage().maxRSS * 1024,
  restingBytes: process.memoryUsage.rss(),
};
console.log(JSON.stringify(load));
