// Mazes with two ends: their route, their two games, and their worksheets.

import { maze } from "../../lib/index.js";
import { expect, test } from "../support/fixtures.ts";

/** Its entrances are at the top left and the bottom right, and it has a loop on the left. */
const THROUGH = "2 3\n   _ _\n|     |\n|_ _| |\n";
const CUT = "#####\n#S#G#\n#.#.#\n#####\n";

const game = (board) => board.element.locator("[part=game]");

test("the answer has the route, or the wall that cuts the ends apart", async ({ site }) => {
  const board = await site.open("maze", THROUGH);
  await expect(board.verdict).toContainText(/Has a loop.*route from S to G takes 3 steps/s);
  expect((await board.report()).route).toEqual(await maze.route(THROUGH));
  expect(await board.hueAt([0, 1.5])).toBe("blue");
  await board.click([0, 1.4]);
  await expect(board.verdict).toContainText("This wall cuts S off from G.");
  expect((await board.report()).route.wall).toHaveLength(2);
  expect(await board.hueAt([1, 1.5])).toBe("purple");
});

test("each of a maze's two games keeps its moves, also through a reload", async ({
  site,
  page,
}) => {
  const board = await site.open("maze", THROUGH);
  await board.button("Play").click();
  await expect(board.element.locator("[part=question]")).toContainText("from S to G");
  await board.drag([0, 0], [0, 1]);
  await board.button("Look for a loop instead").click();
  await board.drag([1, 1], [1, 0], [0, 0], [0, 1], [1, 1]);
  await expect(game(board)).toContainText("You closed a loop of 4 cells.");
  await expect.poll(async () => JSON.stringify(await site.stored())).toContain('"isWon":true');
  await page.reload();
  await board.button("Walk from S to G instead").click();
  expect(await board.moves()).toHaveLength(1);
  await board.drag([0, 1], [0, 2], [1, 2]);
  await expect(game(board)).toContainText("You reached the goal in 3 steps.");
});

test("a maze's turns are steps, also after a reload and under Recent", async ({ site, page }) => {
  const board = await site.open("maze", THROUGH);
  await board.button("Play").click();
  await board.drag([0, 0], [0, 1], [0, 2]);
  await site.unfold("Recent");
  await expect(page.locator(".recent li")).toHaveText([/2 × 3, 2 steps/]);
  await board.button("Play").click();
  await expect(game(board)).not.toContainText("move");
  await board.drag([0, 2], [1, 2]);
  await page.reload();
  await expect(game(board)).toContainText("In 3 steps.");
});

test("moves that were stored with no goal stay a search for a loop", async ({ site }) => {
  const board = await site.open("maze", THROUGH);
  await board.element.evaluate((element) => {
    element.game = { moves: [[0, 0, "right"]], undo: [], redo: [], isClaimed: false };
  });
  await board.button("Play").click();
  await expect(game(board)).toContainText("Walk until you meet your own trail.");
  await board.drag([0, 1], [1, 1], [1, 0], [0, 0]);
  await expect(game(board)).toContainText("You closed a loop");
});

test("hints walk a new maze to its goal", async ({ site, page }) => {
  const board = await site.open("maze");
  await board.unfold("New puzzle");
  for (const [name, label] of [
    ["Game", "Start to finish"],
    ["Rows", "4"],
    ["Columns", "6"],
  ])
    await page.getByRole("combobox", { name }).selectOption({ label });
  await board.button("Make a puzzle").click();
  await expect.poll(() => board.status()).toMatchObject({ rows: 4, cols: 6 });
  const hint = board.element.locator(".game .actions button").first();
  await expect(async () => {
    if (!(await board.status()).isWon) await hint.click();
    expect((await board.status()).isWon).toBe(true);
  }).toPass({ intervals: [50] });
  expect(await board.moves()).toHaveLength((await board.report()).route.cells.length - 1);
});

test("a maze whose ends are cut apart is won by saying so", async ({ site }) => {
  const board = await site.open("maze", CUT);
  await board.button("Play").click();
  await board.button("There’s no way").click();
  await expect(board.verdict).toContainText(/No way through\s*This wall cuts S off from G/);
  expect((await board.status()).isWon).toBe(true);
});

test("the API plays a route only when asked, and limits its list of edits", async () => {
  const step = { from: [1, 0], direction: "right" };
  expect((await maze.play(THROUGH, [], step)).moves).toEqual([step]);
  await expect(maze.play(THROUGH, [], step, { goal: "route" })).rejects.toThrow(/row 1, column 1/);
  expect(await maze.svg(THROUGH)).toContain("The route:");
  expect(await maze.svg(THROUGH, { goal: "loop" })).not.toContain("route");
  const large = `1025 1024\n${`${"#.".repeat(512)}\n`.repeat(1025)}`;
  await expect(maze.whatIf(large)).rejects.toMatchObject({ code: "maze-what-if-too-large" });
});

test("a worksheet has mazes to walk in any rectangle, and an older one asks for loops", async ({
  site,
  page,
}) => {
  const [code] = await maze.linkCodes(THROUGH);
  await page.goto(
    `${site.url}#/sheet/maze?v=1&title=Possible+or+not%3F&count=1&boards=maze*own*${code}`,
  );
  const key = page.getByRole("region", { name: "Key" });
  await expect(key.locator("svg > desc")).toContainText("The loop");
  await expect(key).not.toContainText("route");

  for (const [name, label] of [
    ["Kind", "Start to finish"],
    ["How many", "2"],
    ["Rows", "6"],
    ["Columns", "10"],
  ])
    await page.getByRole("combobox", { name }).selectOption({ label });
  await page.getByRole("button", { name: "Make a new sheet" }).click();
  await expect(key.locator("svg > desc")).toContainText(["The route", "The route"]);
  await expect(page.locator(".puzzles h2")).toHaveText("Find the way");
  const first = page.locator(".puzzle").first();
  await expect(first.locator("svg > title")).toContainText("6 rows by 10 columns");
  expect(new Set(await first.locator(".picture text").allTextContents())).toEqual(new Set("SG"));
  await expect(first.locator(".choices, .line")).toHaveCount(0);
});
