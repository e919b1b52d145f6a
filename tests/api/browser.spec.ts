// What differs when the API's work crosses to a worker.

import { FAR_AHEAD, FLING, FLING_MOVES, HARD_FLING, LOOP, SPLIT_CROWDS } from "../hosts/boards.ts";
import { expect, test } from "../hosts/pages.ts";

test.beforeEach(({ show }) => show(""));

test("errors, progress, time limits and aborts cross from the worker", async ({ page }) => {
  const outcomes = await page.evaluate(
    async ([hard, crowds, farAhead]) => {
      const { fling, InputError } = gridproof;
      const stop = new AbortController();
      const onProgress = ({ steps }) => stop.abort(steps > 0);
      return [
        await fling
          .solve("2 3\nB.B\n.?.")
          .catch((error) => error instanceof InputError && error.line),
        await fling
          .trace(crowds, { ...farAhead, signal: stop.signal, onProgress })
          .catch((reason) => reason),
        (await fling.solve(hard, { timeLimitMs: 0 })).status,
        await fling.generate({ balls() {} }).catch(({ name }) => name),
      ];
    },
    [HARD_FLING, SPLIT_CROWDS, FAR_AHEAD],
  );
  expect(outcomes).toEqual([3, true, "unknown", "TypeError"]);
});

test("moves may be a framework's reactive proxies", async ({ page }) => {
  const play = ([text, [first, second]]) =>
    gridproof.fling.play(text, new Proxy([first], {}), new Proxy(second, {}));
  expect(await page.evaluate(play, [FLING, FLING_MOVES])).toMatchObject({ won: true });
});

test("a worker that has grown large ends when idle, and the next call starts one", async ({
  page,
}) => {
  const [worker, dominoes] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluate(async () => {
      const board = `2048 2048\n${`${".".repeat(2048)}\n`.repeat(2048)}`;
      return (await gridproof.domino.solveAll(board.repeat(4))).map(({ dominoes }) => dominoes);
    }),
  ]);
  expect(dominoes).toEqual(Array(4).fill(2048 * 1024));
  await expect.poll(() => page.workers().includes(worker)).toBe(false);
  expect((await page.evaluate((text) => gridproof.maze.solve(text), LOOP)).loops).toBe(1);
  expect(page.workers()).toHaveLength(1);
});
