// Walkthroughs as data and as Markdown, from the built package in Node.

import { expect, test } from "@playwright/test";
import { domino, fling, maze } from "../../lib/index.js";
import { FLING, LOOP, MUTILATED, NO_LOOP, SPLIT_CROWDS } from "../hosts/boards.ts";

const RUNS = [
  [maze, "dfs", LOOP, "loop"],
  [maze, "union-find", NO_LOOP, "done"],
  [domino, "colouring", MUTILATED, "surplus"],
  [domino, "augment", MUTILATED, "done"],
  [fling, "backtrack", FLING, "win"],
] as const;

for (const [puzzle, algorithm, text, ending] of RUNS) {
  test(`${algorithm} runs to its end, and its table has the same steps @quick`, async () => {
    const { code, steps, ...rest } = await puzzle.trace(text, { algorithm });
    const { status } = await puzzle.solve(text);
    expect(rest).toEqual({ algorithm, from: 0, complete: true, status });
    expect([steps[0].event, steps.at(-1).event]).toEqual(["start", ending]);
    expect(steps.filter(({ line }) => code[line] === undefined)).toEqual([]);
    const table = await puzzle.traceTable(text, { algorithm });
    const rows = table.split("\n").filter((line) => /^\| \d/.test(line));
    expect(rows.map((row) => row.split(" | ")[2])).toEqual(steps.map(({ says }) => says));
  });
}

test("a stretch of a run is the same as that part of the whole", async () => {
  const algorithm = "augment";
  const { steps } = await domino.trace(MUTILATED, { algorithm, maxSteps: Infinity });
  const from = steps.findIndex(({ event }) => event === "bottleneck");
  expect(await domino.trace(MUTILATED, { algorithm, from: "key", maxSteps: 2 })).toMatchObject({
    from,
    steps: steps.slice(from, from + 2),
    complete: false,
  });
});

test("a search that would not end gives its first steps when the time is up", async () => {
  const trace = await fling.trace(SPLIT_CROWDS, { algorithm: "backtrack", timeLimitMs: 100 });
  expect(trace).toMatchObject({ complete: false, status: "unknown" });
  expect(trace.steps[1].event).toBe("fling");
});

test("wrong options say what would be right", async () => {
  const algorithm = "dfs";
  await expect(maze.trace(LOOP)).rejects.toThrow("must name an algorithm");
  await expect(maze.trace(LOOP, { algorithm: "augment" })).rejects.toThrow("dfs or union-find.");
  await expect(maze.trace(LOOP, { algorithm, from: -1 })).rejects.toThrow("from 0, key or end.");
  await expect(maze.trace(LOOP, { algorithm, maxSteps: 0 })).rejects.toThrow(RangeError);
});
