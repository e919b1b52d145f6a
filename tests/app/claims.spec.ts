// A claim that a board is impossible: on dominoes it needs a reason, and a wrong one spoils nothing.

import { readFileSync } from "node:fs";
import type { Board } from "../support/board.ts";
import { MUTILATED } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** The colours are equal, but the two top corners share their only neighbour. */
const BOTTLENECK = "...##\n#.###\n#...#\n.....\n";
/** A domino at the left end of the long row walls in the square above it. */
const DEAD_END = ".#####\n......\n#.....\n";

const panel = (board: Board) => board.element.locator("[part=game]");
const counts = (board: Board) => panel(board).locator("dd");

async function claimOn(site, text: string) {
  const board = await site.open("domino", text);
  await board.button("Play").click();
  await board.button("It’s impossible").click();
  await expect(panel(board)).toContainText("Why is it impossible?");
  return board;
}

test("stripes prove nothing, and a chequer wins", { tag: "@quick" }, async ({ site }) => {
  const board = await claimOn(site, MUTILATED);
  expect(await board.status()).toMatchObject({ isWon: false, showsAnswer: false });
  await board.click([2, 2]);
  await board.click([2, 3]);
  await expect(counts(board)).toHaveText(["31", "31"]);
  await expect(panel(board)).toContainText("covers two coloured squares");
  await board.click([2, 3]);
  await board.click([3, 3]);
  await expect(panel(board)).toContainText("You’re right!");
  await expect(board.verdict).toContainText("32 are coloured and 30 are plain");
  await site.page.reload();
  await expect(board.verdict).toContainText("32 are coloured and 30 are plain");
  expect((await board.status()).isWon).toBe(true);
});

test("a board can be coloured a square at a time, with the keys", async ({ site, page }) => {
  const board = await claimOn(site, "...\n");
  await board.element.getByRole("switch", { name: "Repeat every 2 squares" }).click();
  await board.canvas.press("Space");
  await expect(counts(board)).toHaveText(["1", "2"]);
  await page.keyboard.press("Escape");
  await board.button("It’s impossible").click();
  await expect(counts(board)).toHaveText(["1", "2"]);
  for (const key of ["End", "Space"]) await board.canvas.press(key);
  await expect(panel(board)).toContainText("You’re right!");
});

test("marks outlast a reload, and win when the neighbours are too few", async ({ site, page }) => {
  const board = await claimOn(site, BOTTLENECK);
  await board.click([0, 0]);
  await board.click([1, 1]);
  await expect(panel(board)).toContainText("This colouring proves nothing.");
  await board.button("Too few neighbours").click();
  await board.click([0, 0]);
  await board.click([0, 4]);
  await expect(counts(board)).toHaveText(["1", "1"]);
  await page.reload();
  await expect(counts(board)).toHaveText(["1", "1"]);
  await board.click([0, 1]);
  await expect(panel(board)).toContainText("touch");
  await board.click([0, 1]);
  await board.click([0, 2]);
  await expect(board.verdict).toContainText("they have only 1 neighbour");
  expect((await board.status()).isWon).toBe(true);
});

for (const [name, text, reason] of [
  ["a colouring", MUTILATED, "32 are coloured"],
  ["a bottleneck", BOTTLENECK, "2 marked squares"],
]) {
  test(`hints lead to ${name}`, async ({ site }) => {
    const board = await site.open("domino", text);
    for (const label of ["Play", "Hint", "Prove it"]) await board.button(label).click();
    await expect(panel(board)).toContainText("Why is it impossible?");
    for (const label of ["Hint", "How?", "Show me"]) await board.button(label).click();
    await expect(board.verdict).toContainText(reason);
  });
}

test("a board that can be covered is asked for a reason too, and has none", async ({ site }) => {
  const board = await claimOn(site, DEAD_END);
  await board.button("Hint").click();
  await expect(panel(board)).toContainText("There is no reason to find");
  await board.button("Back to the game").click();
  await expect(panel(board)).toContainText("Your move");
});

test("a game that is merely lost is told so, and can go back", async ({ site }) => {
  const board = await site.open("domino", DEAD_END);
  await board.button("Play").click();
  await board.drag([1, 0], [1, 1]);
  await board.button("It’s impossible").click();
  await expect(panel(board)).toContainText("This position is lost, but the board can be won.");
  expect((await board.status()).showsAnswer).toBe(false);
  await board.button("Take back 1 move").click();
  expect(await board.moves()).toEqual([]);
  await expect(panel(board)).toContainText("Your move");
});

test("Undo shows the game again, and another board starts with no marks", async ({ site }) => {
  const board = await site.open("domino", MUTILATED);
  await board.button("Play").click();
  await board.drag([3, 3], [3, 4]);
  await board.button("It’s impossible").click();
  await expect(counts(board)).toHaveText(["0", "62"]);
  await board.click([2, 2]);
  await board.button("Undo").click();
  await expect(panel(board)).toContainText("Your move");
  await board.button("It’s impossible").click();
  await site.paste(BOTTLENECK);
  await board.button("Play").click();
  await board.button("It’s impossible").click();
  await expect(counts(board)).toHaveText(["0", "12"]);
});

test("a saved reason comes back, without what does not fit", async ({ site }) => {
  const saved = JSON.parse(readFileSync("tests/app/stored/state-2-claim.json", "utf8"));
  const board = await site.open("domino");
  const restore = (state) => board.element.evaluate((element, it) => element.restore(it), state);
  await restore(saved);
  await expect(counts(board)).toHaveText(["1", "1"]);
  await board.button("Colour the board").click();
  await expect(counts(board)).toHaveText(["6", "6"]);
  const claim = { ...saved.tools.claim, pattern: 7, marked: [[0, -1], "a", [99, 0], [2, 2]] };
  await restore({ ...saved, tools: { claim } });
  await expect(counts(board)).toHaveText(["1", "3"]);
});
