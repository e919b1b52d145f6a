// The site says what its puzzles are, and nothing that is not so.

import { Board } from "../support/board.ts";
import { FLING, LOOP, MUTILATED, perfectMaze } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";
import { sheetsWithBoards } from "../support/printed.ts";
import { swipe } from "../support/touch.ts";

test("each tab opens on its question and rule, with Text and the judge out of the way", async ({
  site,
}) => {
  for (const [puzzle, words] of [
    ["domino", /cover the whole board\?.*two squares/s],
    ["maze", /have a loop\?.*no passage twice/s],
    ["fling", /just one ball\?.*across a gap/s],
  ]) {
    const board = await site.open(puzzle);
    const question = board.element.locator("[part=question]");
    await expect(question).toHaveText(words);
    await expect(question).toBeInViewport({ ratio: 1 });
    for (const name of ["My board", "Play", "Understand"])
      await expect(board.button(name)).toBeInViewport({ ratio: 1 });
    await expect(board.textBox).toBeHidden();
    await expect(board.verdict).not.toContainText("judge");
  }
  const board = site.board("fling");
  const demo = board.element.locator(".demo");
  await demo.hover();
  expect(await demo.evaluate((each) => each.getAnimations({ subtree: true }).length)).toBe(2);
  await site.paste(FLING);
  await expect(board.verdict).toContainText("judge: Yes");
});

for (const layer of ["Forced dominoes", "What if"]) {
  test(`${layer} is no part of a game's answer, or of editing afterwards`, async ({ site }) => {
    const board = await site.open("domino", "2 3\n...\n...\n");
    await board.unfold("Explore");
    await board.button(layer).click();
    await expect(board.element.locator("[part=finding] p")).toBeVisible();
    await board.button("Play").click();
    await board.button("Show the answer").click();
    await expect(board.element.locator("[part=reason]")).toContainText("3 dominoes");
    await expect(board.element.locator("[part=finding]")).toHaveCount(0);
    await board.button("My board").click();
    await board.click([0, 0]);
    await expect(board.verdict).toContainText("Cannot be tiled");
  });
}

test("the changes that make a large maze perfect can be jumped to", async ({ site }) => {
  const lines = perfectMaze(200).split("\n");
  // Without the wall on the right of a cell, the maze has one loop.
  const col = (lines[150].indexOf("|", 200) - 2) / 2;
  lines[150] = `${lines[150].slice(0, 2 * col + 2)} ${lines[150].slice(2 * col + 3)}`;
  const board = await site.open("maze", lines.join("\n"));
  await board.unfold("Explore");
  await board.button("Make it perfect").click();
  await expect(board.button("Apply the changes")).toBeVisible();
  const squareSize = () =>
    board.element.evaluate(({ controller }) => controller.input.surface.view.cell);
  const whole = await squareSize();
  await board.button("Jump to the evidence").click();
  await expect.poll(squareSize).toBeGreaterThan(4 * whole);
});

test("an old list and an old refusal go with the next board", async ({ site, page }) => {
  const board = await site.open("fling", "2\n1 3\nB.B\n1 2\nBB\n");
  const list = board.element.locator("[part=answers]");
  await expect(list).toBeVisible();
  await site.unfold("Draw it");
  await page.getByLabel("Rows").fill("0");
  await page.getByLabel("Rows").press("Enter");
  await expect(board.caption).toContainText("A size is");
  await site.unfold("Examples");
  await board.button("Fourteen balls").click();
  await expect(list).toHaveCount(0);
  await expect(board.caption).not.toContainText("A size is");
});

test("row numbers keep out of the column ruler, wherever a large board is panned", async ({
  site,
  page,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const place = this.getTransform().transformPoint({ x, y });
      window.labels?.push({ isRow: ["right", "end"].includes(this.textAlign), y: place.y });
      fillText.call(this, text, x, y);
    };
  });
  const board = await site.open("maze", perfectMaze(100));
  for (const _ of [1, 2]) await board.button("Zoom in").click();
  await board.button("Drag to pan").click();
  const { x, y, width, height } = await board.canvas.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.evaluate(() => Object.assign(window, { labels: [] }));
  for (let down = 4; down <= 32; down += 4) {
    await page.mouse.move(x + width / 2, y + height / 2 + down);
    await board.drawn();
  }
  const labels = await page.evaluate(() => window.labels);
  const baselines = (isRow) => labels.filter((each) => each.isRow === isRow).map(({ y }) => y);
  expect([baselines(true).length, baselines(false).length]).not.toContain(0);
  expect(Math.min(...baselines(true)) - 8).toBeGreaterThan(Math.max(...baselines(false)));
});

test("the lesson's exercise that cannot be won ends with saying so", async ({ site, page }) => {
  await page.goto(`${site.url}#/lesson/fling`);
  const exercises = page.locator("article gridproof-fling[mode=play]");
  await expect(exercises.first()).toBeVisible();
  const boards = (await exercises.all()).map((each) => new Board(each));
  const reports = await Promise.all(boards.map((board) => board.report()));
  const board = boards[reports.findIndex(({ status }) => status === "unsolvable")];
  await board.button("It’s impossible").click();
  await expect(board.element.locator("[part=game]")).toContainText("You’re right!");
});

test("the Embed dialog's iframes are reached by Tab and print, however far down", async ({
  site,
  page,
  host,
}) => {
  await site.open("domino", MUTILATED);
  await site.fromMenu("Embed…");
  await page.getByRole("button", { name: "Iframe" }).click();
  await expect(page.getByLabel("Code to embed")).toHaveValue(/^<iframe/);
  const frame = await page.getByLabel("Code to embed").inputValue();
  const body = [frame, frame].join('<div style="height: 9000px"></div>');
  await page.goto((await host({ files: { "index.html": `<!doctype html>${body}` } })).url);
  const far = new Board(page.locator("iframe").last().contentFrame().locator("gridproof-domino"));
  await new Board(
    page.locator("iframe").first().contentFrame().locator("gridproof-domino"),
  ).drawn();
  await far.report();
  expect(await sheetsWithBoards(page)).toBe(2);
  await expect(async () => {
    await page.keyboard.press("Tab");
    expect(await far.canvas.evaluate((canvas) => canvas.matches(":focus"))).toBe(true);
  }).toPass({ intervals: [0] });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a swipe over the board scrolls the page, and edits nothing", async ({ site, page }) => {
    const board = await site.open("maze", LOOP);
    // The first screen is nearly the whole page, which leaves nothing to scroll to.
    await page.evaluate(() => document.body.style.setProperty("min-height", "200vh"));
    await swipe(board, [1, 1], [0, 1]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await board.text()).toBe(LOOP);
  });
});
