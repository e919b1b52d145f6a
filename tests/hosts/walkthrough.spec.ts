// Walkthroughs in other people's pages.

import { maze } from "../../lib/index.js";
import type { Board } from "../support/board.ts";
import { FLING, LOOP, perfectMaze } from "../support/boards.ts";
import { SPLIT_CROWDS } from "./boards.ts";
import { expect, tag, test } from "./pages.ts";

const DFS = tag("maze", LOOP, 'algorithm="dfs"');

const said = (board: Board) => board.element.locator("[part=step]");
const place = (board: Board) => board.element.locator(".narration .place");
const items = (board: Board) => board.element.locator("[part=data]").getByRole("option");

test("each step has its sentence, its line and its data, forwards and back @quick", async ({
  show,
}) => {
  const { steps, code } = await maze.trace(LOOP, { algorithm: "dfs" });
  const board = await show(DFS);
  const expectStep = async (step: number) => {
    await expect(said(board)).toHaveText(steps[step].says);
    const line = board.element.locator("[part=code] [aria-current]");
    await expect(line).toHaveText(code[steps[step].line].trim());
  };
  for (const step of steps.keys()) {
    await expectStep(step);
    await board.button("Step forward").click({ force: true });
  }
  await expect(items(board).locator("b")).toHaveText(["r1c1", "r1c2", "r2c2", "r2c1"]);
  await board.button("Step back").click();
  await expectStep(steps.length - 2);
  await board.element.getByRole("slider").fill("2");
  await expectStep(2);
  await expect(items(board)).toHaveCount(2);
  await board.button("Key moment").click();
  await expect(said(board)).toContainText("a loop of 4 cells");
  expect(await board.element.evaluate(({ step }) => step)).toBe("key");
});

test("it plays to the end, and again from the start, and Escape pauses", async ({ show, page }) => {
  const board = await show(DFS);
  await board.element.getByLabel("Speed").selectOption("100");
  await board.button("Play the walkthrough").click();
  await expect(said(board)).toContainText("closes a loop");
  await expect(board.button("Play the walkthrough")).toBeVisible();
  await board.element.getByLabel("Speed").selectOption("0.5");
  // With no frames, no time passes for it.
  await page.evaluate(() => void Object.assign(window, { requestAnimationFrame: () => 0 }));
  await board.button("Play the walkthrough").click();
  await expect(board.button("Play the walkthrough")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(board.button("Play the walkthrough")).toBeVisible();
  await expect(place(board)).toContainText("Step 0 ");
});

test("an edit starts it again on the new board, and so does Undo", async ({ show }) => {
  const board = await show(tag("maze", LOOP, 'algorithm="union-find" step="end"'));
  await expect(said(board)).toContainText("closes a loop");
  await board.click([0, 0.5]);
  await expect(place(board)).toContainText("Step 0 ");
  await board.button("Key moment").click();
  await expect(said(board)).toContainText("no loop");
  await board.button("Undo").click();
  await board.button("Key moment").click();
  await expect(said(board)).toContainText("closes a loop");
});

test("a click on a later Fling position goes back to the start before it edits", async ({
  show,
}) => {
  const board = await show(tag("fling", FLING, 'algorithm="backtrack" step="key"'));
  await expect(said(board)).toContainText("won in 3 flings");
  await board.click([1, 1]);
  await expect(said(board)).toContainText("has 4 balls");
  await board.click([1, 1]);
  await expect(said(board)).toContainText("has 5 balls");
});

test("the board, the sentence and the data light each other", async ({ show, page }) => {
  const board = await show(tag("maze", LOOP, 'mode="view" algorithm="dfs" step="2"'));
  const lit = board.element.locator(".lit");
  await expect(items(board)).toHaveCount(2);
  await page.mouse.move(...(await board.screenPoint([0, 1])));
  await expect(lit).toHaveText(["r1c2", "r1c2"]);
  const ring = [0, -0.45];
  const plain = await board.colourAt(ring);
  await items(board).first().hover();
  await expect.poll(() => board.colourAt(ring)).not.toEqual(plain);
  await said(board).locator(".mention").hover();
  await expect(lit).toHaveText(["r1c2", "r1c2"]);
});

test("the keys step, go through the data, and read the board", async ({ show, page }) => {
  const board = await show(DFS);
  await board.button("Play the walkthrough").focus();
  for (const key of ["End", "Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await expect(board.element.locator(".told[aria-live=polite]")).toContainText("Go right to r1c2");
  await board.button("Key moment").focus();
  await page.keyboard.press("Tab");
  await expect(items(board).last()).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(items(board).first()).toBeFocused();
  await expect(items(board).first()).toHaveAccessibleName("r1c1, parent");
  await board.canvas.focus();
  await page.keyboard.press("ArrowRight");
  await expect(board.element.locator(".unseen[aria-live]")).toContainText("stack");
});

test("attributes choose the algorithm and the step, and a wrong name is told", async ({ show }) => {
  const board = await show(tag("maze", LOOP, 'mode="view" algorithm="dfs" step="99" controls=""'));
  await expect(said(board)).toContainText("a loop of 4 cells");
  await expect(board.element.getByRole("button")).toHaveCount(0);
  await board.element.evaluate((each) => Object.assign(each, { algorithm: "union-find", step: 1 }));
  await expect(said(board)).toContainText("A passage links r1c1 and r1c2");
  expect(await board.element.evaluate((each) => [each.advance(-1), each.advance(-1)])).toEqual([
    true,
    false,
  ]);
  await board.element.evaluate((each) => each.setAttribute("algorithm", "<b>bfs"));
  await expect(board.element.getByRole("alert")).toContainText("“<b>bfs”");
  await board.element.evaluate((each) => each.removeAttribute("algorithm"));
  await expect(board.verdict).toContainText("loop");
});

test("a forest's nodes keep apart on a narrow screen, however long their names", async ({
  page,
  show,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const board = await show(tag("maze", perfectMaze(14), 'algorithm="union-find" step="end"'));
  await expect(said(board)).toContainText("no loop");
  const boxes = await items(board).evaluateAll((all) =>
    all.map((item) => item.getBoundingClientRect().toJSON()),
  );
  expect(boxes.length).toBeGreaterThan(8);
  const overlaps = (one) =>
    boxes.some((other) => other.y === one.y && other.x > one.x && other.x < one.right);
  expect(boxes.filter(overlaps)).toEqual([]);
});

test("a large maze can be gone through to its end and back", async ({ show }) => {
  const board = await show(tag("maze", perfectMaze(316), 'algorithm="dfs" step="end"'));
  await expect(said(board)).toContainText("99,856 cells");
  await board.button("Step back").click();
  await expect(said(board)).toContainText("Nothing is left to try at r1c1");
});

test("a search with no end in sight can be followed a million steps in", async ({ show }) => {
  const board = await show(tag("fling", SPLIT_CROWDS, 'algorithm="backtrack" step="1000000"'));
  await expect(place(board)).toHaveText(/^Step 1,000,000 of [\d,]+\+$/, { timeout: 90_000 });
  await board.button("Step back").click();
  await expect(place(board)).toHaveText(/^Step 999,999 of [\d,]+\+$/);
  expect(await items(board).count()).toBeLessThan(40);
});

test("the step table is copied as Markdown", async ({ show, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await show(tag("maze", LOOP, 'algorithm="dfs" step="3" controls="table"'));
  await board.button("Copy as a table").click();
  await expect(board.caption).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await maze.traceTable(LOOP, { algorithm: "dfs" }));
});
