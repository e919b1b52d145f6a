// Long work in Node: time limits, progress, aborting, and letting the process end.

import { spawnSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { expect, test } from "@playwright/test";
import { fling, maze } from "../../lib/index.js";
import { FAR_AHEAD, FLING, HARD_FLING, LOOP, SPLIT_CROWDS, STUCK_FLING } from "../hosts/boards.ts";

const endless = (options) => fling.trace(SPLIT_CROWDS, { ...FAR_AHEAD, ...options });

test("a verdict that runs out of time is unknown, and other work rejects", async () => {
  const reports = await fling.solveAll(`2\n${HARD_FLING}${STUCK_FLING}`, { timeLimitMs: 0 });
  expect(reports).toMatchObject([
    { status: "unknown", answer: "Unknown", complete: false, best: expect.any(Array) },
    { status: "unsolvable" },
  ]);
  expect((await fling.hint(HARD_FLING, [], { timeLimitMs: 0 })).outlook).toBe("unknown");
  const making = maze.generate({ rows: 500, cols: 500, loops: 0 }, { timeLimitMs: 0 });
  await expect(making).rejects.toMatchObject({ name: "TimeoutError" });
});

test("progress grows until an abort, which rejects with its reason", async () => {
  const [seen, stop, reason] = [[], new AbortController(), new Error("Enough")];
  const onProgress = (progress) => seen.push(progress) === 3 && stop.abort(reason);
  await expect(endless({ signal: stop.signal, onProgress })).rejects.toBe(reason);
  await expect(endless({ timeLimitMs: 300 })).rejects.toThrow("Stopped");
  expect(seen).toHaveLength(3);
  expect(seen[2].steps).toBeGreaterThan(seen[0].steps);
  expect(seen[2].elapsedMs).toBeGreaterThan(seen[0].elapsedMs);
});

test("a signal that is aborted already rejects, and one that is not is let go", async () => {
  await expect(maze.solve(LOOP, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
  const { signal } = new AbortController();
  await maze.solve(LOOP, { signal });
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("a progress callback that throws fails its own call alone", async () => {
  const onProgress = () => JSON.parse("{");
  const other = endless({ timeLimitMs: 400 }).catch(({ name }) => name);
  await expect(endless({ onProgress })).rejects.toThrow(SyntaxError);
  expect(await other).toBe("TimeoutError");
});

test("timers and easy boards get their turn during a hard one", async () => {
  const stop = new AbortController();
  const hard = endless({ signal: stop.signal });
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect((await maze.solve(LOOP)).status).toBe("has-loop");
  stop.abort();
  await expect(hard).rejects.toMatchObject({ name: "AbortError" });
});

test("a long run of easy boards lets a timer in", async () => {
  const stop = new AbortController();
  const all = fling.solveAll(`50000\n${FLING.repeat(50_000)}`, { signal: stop.signal });
  setTimeout(() => stop.abort("Enough"));
  await expect(all.then(() => "never paused")).rejects.toBe("Enough");
});

test("a process waits for its answers, and then ends by itself", () => {
  const program = `import { fling } from "gridproof";
    const [board, farAhead] = ${JSON.stringify([SPLIT_CROWDS, FAR_AHEAD])};
    const endless = (options) => fling.trace(board, { ...farAhead, ...options });
    await endless({ signal: AbortSignal.timeout(50) }).catch(({ name }) => console.log(name));
    endless({ timeLimitMs: 100 }).catch(({ message }) => console.log(message));`;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--input-type=module", "-e", program],
    { encoding: "utf8", timeout: 30_000 },
  );
  expect({ status, stdout, stderr }).toEqual({
    status: 0,
    stdout: "TimeoutError\nStopped before the work was done.\n",
    stderr: "",
  });
});

test("many calls may share one signal, with no warning", async () => {
  const [warnings, stop] = [[], new AbortController()];
  const note = (warning) => warnings.push(warning);
  process.on("warning", note);
  const calls = Array.from({ length: 30 }, () => endless({ signal: stop.signal }));
  setTimeout(() => stop.abort("Enough"), 300);
  const reasons = (await Promise.allSettled(calls)).map(({ reason }) => reason);
  process.off("warning", note);
  expect({ reasons, warnings }).toEqual({ reasons: Array(30).fill("Enough"), warnings: [] });
});

test("reading can be aborted", async () => {
  const tiles = `${"#.".repeat(2048)}\n`.repeat(4096);
  const stop = new AbortController();
  const solving = maze.format(tiles, "judge", { signal: stop.signal });
  setTimeout(() => stop.abort("Enough"));
  await expect(solving).rejects.toBe("Enough");
});

test("null is as good as no options, and any true value asks for a count", async () => {
  expect(await fling.solve(FLING, null)).toMatchObject({ status: "solvable" });
  expect(await fling.solve(FLING, { count: 1, signal: null })).toHaveProperty("solutions");
  await expect(fling.solve(FLING, 5)).rejects.toThrow("The options must be an object.");
});
