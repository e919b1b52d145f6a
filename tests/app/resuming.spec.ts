// A game, a history or a list comes back after whatever took the person away from it.

import { Board } from "../support/board.ts";
import { FLING, LOOP, NO_LOOP, perfectMaze } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";
import { expectMoves, playSolution, statusOf } from "../support/playing.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const NINE_BALLS = "1.8x7.gQZQ_anisA0752d577";

test("a level's game outlasts every way of leaving it", { tag: "@quick" }, async ({
  site,
  page,
}) => {
  await site.open("fling");
  const board = await site.openLevel(26);
  await playSolution(board, 5);
  const isBack = async () => {
    await expectMoves(board, 5);
    await expect(page.getByText("Level 26 of 60")).toBeVisible();
    expect(await statusOf(board)).toMatchObject({ showsAnswer: false, canUndo: true });
  };

  await page.reload();
  await isBack();

  await page.goBack();
  await expectMoves(board, 0);
  await page.goForward();
  await isBack();

  await site.openLevel(26);
  await isBack();

  await site.unfold("Examples");
  await board.button("Fourteen balls").click();
  await expectMoves(board, 0);
  await page.goBack();
  await isBack();

  await board.button("My board").click();
  await board.click([0, 0]);
  await board.button("Undo").click();
  await board.button("Play").click();
  await isBack();

  await site.openLevel(2);
  await site.comeBack();
  await site.openLevel(26);
  await isBack();
  await board.button("Undo").click();
  await expectMoves(board, 4);
});

test("undo and redo outlast a restart", async ({ site }) => {
  const board = await site.open("maze", NO_LOOP);
  await board.click([0, 0.5]);
  await board.click([0, 1.5]);
  const twice = await board.text();
  await board.button("Undo").click();
  await site.comeBack();
  await expect.poll(() => board.text()).toBe(LOOP);
  await board.button("Redo").click();
  expect(await board.text()).toBe(twice);
  await board.button("Undo").click();
  await board.button("Undo").click();
  expect(await board.text()).toBe(NO_LOOP);
});

test("a link that is only looked at replaces nothing", { tag: "@quick" }, async ({
  site,
  page,
}) => {
  const board = await site.open("fling", FLING);
  const before = await site.stored();
  await site.comeBack(`#/fling?board=${NINE_BALLS}&mode=play`);
  await board.button("Show the answer").click();
  await page.reload();
  await expect(board.verdict).toContainText("Solvable");
  await page.getByRole("link", { name: "Lesson" }).click();
  await page.getByRole("link", { name: "Solver", exact: true }).click();
  await expect(page).toHaveURL(new RegExp(NINE_BALLS));
  expect(await site.stored()).toEqual(before);
  await site.comeBack();
  await expect.poll(() => board.text()).toBe(FLING);
});

test("a link that is played becomes current, and Recent has the board before it", async ({
  site,
  page,
}) => {
  const board = await site.open("fling", FLING);
  await site.comeBack(`#/fling?board=${NINE_BALLS}&mode=play`);
  await playSolution(board, 2);
  await site.comeBack();
  await expectMoves(board, 2);
  await site.unfold("Recent");
  const recent = page.locator(".recent li");
  await expect(recent).toHaveText([/8 × 7, 2 moves/, /4 × 5/]);
  await expect(recent.locator("canvas")).toHaveCount(2);

  await page.getByRole("button", { name: "Remove the board 4 × 5" }).click();
  await expect(recent).toHaveCount(1);
  await page.getByRole("button", { name: "Put it back" }).click();
  await page.getByRole("button", { name: /^4 × 5/ }).click();
  await expect.poll(() => board.text()).toBe(FLING);
  await expect(board.element).toHaveAttribute("mode", "edit");
});

test("a run of edits is one recent board, and Clear starts another", async ({ site, page }) => {
  const board = await site.open("domino");
  for (const col of [2, 3, 4]) await board.click([3, col]);
  const mine = await board.text();
  await site.unfold("Recent");
  await expect(page.locator(".recent li")).toHaveCount(1);
  await board.unfold("Draw it");
  await board.button("Clear the board").click();
  await board.click([0, 0]);
  await page.locator(".recent li").last().getByRole("button").first().click();
  await expect.poll(() => board.text()).toBe(mine);
});

test("two windows keep each other's boards", async ({ site, page, context }) => {
  const board = await site.open("maze", NO_LOOP);
  const other = await context.newPage();
  await other.goto(page.url());
  await new Board(other.locator("gridproof-maze")).click([0, 1.5]);
  await board.click([0, 0.5]);
  await site.unfold("Recent");
  await expect(page.locator(".recent li")).toHaveCount(3);
});

test("a file's list, and the place in it, outlast a reload", async ({ site, page }) => {
  const file = "2\n1 3\nB.B\n1 2\nBB\n";
  const board = await site.open("fling", file);
  const list = board.element.locator("[part=answers]");
  await list.getByRole("button", { name: /2.*No/ }).click();
  await expect.poll(() => board.text()).toBe("1\n1 2\nBB\n");
  await page.reload();
  await expect(list.getByRole("button", { name: /1.*Yes/ })).toBeVisible();
  expect(await board.text()).toBe("1\n1 2\nBB\n");
  await board.openText();
  await expect(board.textBox).toHaveValue(file);
});

test("an edit to a large maze outlasts a reload in the same instant", async ({ site, page }) => {
  const board = await site.open("maze", perfectMaze(500));
  await site.fromMenu("Copy the link");
  await expect(site.notices).toContainText("too large for a link");
  await page.evaluate(() => {
    addEventListener("gridproof-change", () => setTimeout(() => location.reload()));
  });
  const before = await board.text();
  const reloaded = page.waitForEvent("load");
  await board.canvas.press("Space");
  await reloaded;
  await board.report();
  expect((await board.text()) === before).toBe(false);
  await board.button("Undo").click();
  expect((await board.text()) === before).toBe(true);
});

test("a lesson's solved exercise stays solved until the lesson is reset", async ({
  site,
  page,
}) => {
  await page.goto(`${site.url}#/lesson/fling`);
  const exercise = new Board(page.locator("article gridproof-fling[mode=play]").first());
  const game = exercise.element.locator("[part=game]");
  await playSolution(exercise);
  await page.getByRole("link", { name: "Solver", exact: true }).click();
  await site.board("fling").report();
  await page.goBack();
  await expect(game).toContainText("Solved!");
  await page.reload();
  await expect(game).toContainText("Solved!");
  await page.getByRole("button", { name: "Reset the lesson" }).click();
  await expectMoves(exercise, 0);
});
