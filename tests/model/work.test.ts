import { test } from "node:test";
import fc from "fast-check";
import { run, sequences } from "./model.ts";
import "./no-build.ts";

const { Browser } = await import("./site.ts");

test("no move that was not taken back is lost, whatever two windows and another device do", async () => {
  // Set these to search further.
  const [seed, numRuns] = [Number(process.env.SEED ?? 1), Number(process.env.RUNS ?? 3000)];
  await fc.assert(
    fc.asyncProperty(sequences(), (steps) => run(Browser, steps)),
    { seed, numRuns },
  );
});
