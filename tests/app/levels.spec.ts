// Levels say where the player is, and no puzzle shows its answer unasked.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import { expectMoves, playSolution, statusOf } from "../support/playing.ts";
import { doubleTap, swipe } from "../support/touch.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const LEVELS = readFileSync("crates/core/levels/fling.txt", "utf8").match(/\S{9,}/g);

async function expectHidden(board) {
  await board.report();
  await expect(board.element).toHaveAttribute("mode", "play");
  expect((await statusOf(board)).showsAnswer).toBe(false);
}

test("the plain address finds a level still in play", { tag: "@quick" }, async ({ site }) => {
  await site.open("fling");
  const board = await site.openLevel(7);
  await site.comeBack();
  await expectHidden(board);
  await board.button("My board").click();
  await expect(board.button("Show the answer")).toBeVisible();
});

test("a game's link hides its answer however a mail has mangled its end", async ({ site }) => {
  for (const end of [
    "&mode=play.",
    "&mode=play).",
    "&mode=play%3E",
    "&amp;mode=Play",
    "&mode=pl",
  ]) {
    await site.comeBack(`#/fling?board=1.8x7.gQZQ_anisA0752d577${end}`);
    await expectHidden(site.board("fling"));
  }
});

test("the link to a puzzle whose answer is kept back keeps it back", async ({ site, page }) => {
  await site.open("fling");
  const board = await site.openLevel(7);
  await board.button("My board").click();
  await expect(page).toHaveURL(/answer=hidden/);
  const { hash } = new URL(page.url());
  await page.evaluate(() => void indexedDB.deleteDatabase("gridproof"));
  await site.comeBack(hash);
  await expect(board.button("Show the answer")).toBeVisible();
});

test("a level's button covers an answer that was left showing", async ({ site }) => {
  await site.open("fling");
  const board = await site.openLevel(7);
  await playSolution(board, 1);
  await board.button("Show the answer").click();
  await site.openLevel(7);
  await expect.poll(async () => (await statusOf(board)).showsAnswer).toBe(false);
  await expectMoves(board, 1);
});

test("a level of dominoes teaches, and a reason solves it", async ({ site, page }) => {
  await site.open("domino");
  const board = await site.openLevel(12, "domino");
  await expect(page.locator("[slot=label]")).toContainText("What does every domino cover?");
  await board.button("It’s impossible").click();
  await expect(board.button("Colour the board")).toBeVisible();
  await board.click([0, 0]);
  await board.click([1, 1]);
  await expect(page.getByText("Colouring: 4 to go")).toBeVisible();
  await board.button("Next level").click();
  await expect(page.getByText("Level 13 of 25")).toBeVisible();
  await expectHidden(board);
});

test("a solved level says so, and leads on", async ({ site, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
    };
  });
  await site.open("fling");
  const board = await site.openLevel(1);
  const label = page.locator("[slot=label]");
  await expect(label).toHaveText("Level 1 of 60");
  await playSolution(board);
  await expect(label).toHaveText("Level 1 of 60 solved");
  await expect.poll(() => page.evaluate(() => window.askedToPersist)).toBe(true);
  await board.button("Next level").dblclick({ delay: 60 });
  await expect(label).toHaveText("Level 2 of 60");
  await expectHidden(board);
  await page.reload();
  await site.openLevel(1);
  await expect(label).toHaveText("Level 1 of 60 solved");
  // It is ready to play again, and opening it has not touched the game that was won.
  await expectMoves(board, 0);
  await board.button("Undo").click();
  expect((await statusOf(board)).isWon).toBe(true);
});

for (const [solved, ending] of [
  [LEVELS.slice(0, 59), "You have solved all 60 levels."],
  [LEVELS.slice(0, 57), "That was the last level. 2 are still unsolved."],
]) {
  test(`the last level ends with: ${ending}`, async ({ site, page }) => {
    await page.goto(`${site.url}icon.svg`);
    await page.evaluate((solved) => {
      localStorage["gridproof.ladder"] = JSON.stringify({ version: 1, solved });
    }, solved);
    await site.open("fling");
    const board = await site.openLevel(60);
    await playSolution(board);
    await expect(page.getByText(ending)).toBeVisible();
    await expect(board.button("Go to level 58")).toHaveCount(solved.length === 57 ? 1 : 0);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  /** Makes each move that the hints give, with a swipe. */
  async function winByTouch(board) {
    const step = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
    while (!(await statusOf(board)).isWon) {
      const before = (await board.moves()).length;
      const { after } = await board.element.evaluate(async ({ controller: { results, state } }) => {
        const advice = await results.objectTo(state.history.now);
        results.objection.clear();
        return advice;
      });
      for (const [index, { from, direction }] of after.slice(before).entries()) {
        const to = from.map((line, axis) => line + step[direction][axis]);
        await swipe(board, from, to);
        await expectMoves(board, before + index + 1);
      }
    }
  }

  for (const [puzzle, last] of [
    ["fling", 60],
    ["domino", 25],
    ["maze", 25],
  ] as const) {
    test(`the first and last ${puzzle} levels are won by touch`, async ({ site, page }) => {
      test.slow();
      await site.open(puzzle);
      for (const number of [1, last]) {
        const board = await site.openLevel(number, puzzle);
        await expect(board.canvas).toBeInViewport({ ratio: 1 });
        const mayBeImpossible = puzzle === "domino" && number === last;
        await expect(board.element.locator("[part~=claim]")).toBeVisible({
          visible: mayBeImpossible,
        });
        await winByTouch(board);
        await expect(page.locator("[slot=label]")).toContainText(`${number} of ${last} solved`);
      }
      await expect(page.getByText(`Levels (2 of ${last} solved)`)).toBeVisible();
    });
  }

  test("a double tap on a level's button, or on Next level, only opens the level", async ({
    site,
    page,
  }) => {
    const board = await site.open("fling");
    await site.unfold("Levels");
    await doubleTap(page.getByRole("button", { name: "Level 3," }));
    await expect(page.getByText("Level 3 of 60")).toBeInViewport();
    await expectHidden(board);
    await playSolution(board);
    await doubleTap(board.button("Next level"));
    await expect(page.getByText("Level 4 of 60")).toBeInViewport();
    await expectHidden(board);
    await expectMoves(board, 0);
  });
});
