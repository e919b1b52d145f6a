// "Why not?": trying flings on a lost board, its drawn reasons, its proof, and a wrong move in Play.

import { readFile } from "node:fs/promises";
import { SEARCHED_FLING } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

const STRANDED = "1\n2 4\nB.B.\n...B\n";
const CORNER = "1\n5 6\n.B....\nB.B...\n.BB.BB\n..BB..\n...BB.\n";
const BAND = "1\n8 7\n...B...\nBB.B...\n.......\n.BB.B..\nB..B..B\n.B..BBB\n...BB..\n...B.BB\n";
const ONE_WRONG_MOVE = "1\n3 5\nB.B.B\n.....\n...B.\n";

test("a person tries flings down to a drawn reason, and the board is untouched", {
  tag: "@quick",
}, async ({ site }) => {
  const board = await site.open("fling", SEARCHED_FLING);
  const flings = board.element.getByRole("list", { name: "Flings to try" }).getByRole("button");
  await board.button("Why not?").click();
  await expect(board.verdict).toContainText("every one loses");

  const { reason } = await board.report();
  await board.move(reason.best[0]);
  await expect(board.verdict).toContainText(new RegExp(`After \\w+ ${reason.best[0].direction}:`));
  await board.button("Back").click();
  await flings.filter({ hasText: "stranded ball" }).first().click();
  await expect(board.verdict).toContainText("can never be hit or flung");

  await site.page.keyboard.press("Escape");
  await expect(board.button("Why not?")).toBeVisible();
  expect([await board.text(), await board.moves()]).toEqual([SEARCHED_FLING, []]);
});

test("a stranded ball and the squares out of reach are drawn, and tied to the words", async ({
  site,
}) => {
  const board = await site.open("fling", STRANDED);
  await board.button("Why not?").click();
  const mentions = board.verdict.locator(".mention");
  await expect(mentions).toHaveText(["The ball on d1", "the shaded squares"]);
  expect([await board.hueAt([1.25, 3]), await board.hueAt([0.25, 0])]).toEqual(["orange", "blue"]);
  const unlit = await board.colourAt([1.3, 0]);
  await mentions.last().hover();
  await expect.poll(() => board.colourAt([1.3, 0])).not.toEqual(unlit);

  await board.move({ from: [0, 0], direction: "down" });
  await expect(board.caption).toContainText("would hit nothing");
});

test("a stuck corner shows each way that it can come to stand", async ({ site }) => {
  const board = await site.open("fling", CORNER);
  await board.button("Why not?").click();
  await expect(board.verdict).toContainText("The balls on b5 and a4 cannot be cleared away.");
  await expect.poll(() => board.element.locator(".cases canvas").count()).toBeGreaterThan(1);
});

test("a stuck corner is played until a ball is stranded, and the board is untouched", async ({
  site,
}) => {
  const board = await site.open("fling", CORNER);
  const choices = board.element
    .getByRole("group", { name: "Try to clear the corner" })
    .getByRole("button");
  await board.button("Why not?").click();
  await expect(choices.first()).toContainText("with a helper on");
  while (await choices.count()) {
    await choices.first().click();
    await board.settled();
  }
  await expect(board.verdict).toContainText("Now a ball is stranded");
  await board.button("Back").click();
  await expect(choices.first()).toBeVisible();
  expect(await board.text()).toBe(CORNER);
});

test("weights end the question, and stay while flings are tried", async ({ site }) => {
  const board = await site.open("fling", BAND);
  const flings = board.element.getByRole("list", { name: "Flings to try" }).getByRole("button");
  await board.button("Why not?").click();
  await expect(board.verdict).toContainText("The numbers under the balls add up to");
  await expect(board.verdict.locator(".mention")).toHaveText(["the numbered area"]);
  await flings.filter({ hasText: "too heavy" }).first().click();
  await expect(board.verdict).toContainText(/After .+: The numbers under the balls add up to/);
});

test("a small proof shows whole, leads to each of its boards, and is saved", async ({
  site,
  page,
}) => {
  const board = await site.open("fling", SEARCHED_FLING);
  await board.button("Why not?").click();
  const boards = board.element.locator("[part=proof] button");
  await boards.last().click();
  await expect(boards.last()).toHaveAttribute("aria-current", "step");
  await expect(board.verdict).toContainText("After ");

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    board.button("Save as a figure").click(),
  ]);
  const svg = await readFile(await saved.path(), "utf8");
  for (const caption of await boards.locator("b").allTextContents())
    expect(svg).toContain(`>${caption}<`);
});

test("the trial survives a reload, and ends when the board changes", async ({ site, page }) => {
  const board = await site.open("fling", SEARCHED_FLING);
  await board.button("Why not?").click();
  await board.element.locator(".trials button").first().click();
  await expect(board.verdict).toContainText("After ");
  await page.reload();
  await expect(board.verdict).toContainText("After ");

  await site.paste(STRANDED);
  await expect(board.button("Why not?")).toBeVisible();
});

test("in Play, the move that lost the game is named and explained", async ({ site }) => {
  const board = await site.open("fling", ONE_WRONG_MOVE);
  const ask = board.button("Which move was wrong, and why?");
  await board.button("Play").click();
  await board.move({ from: [0, 2], direction: "right" });
  await expect(ask).toBeHidden();
  await board.button("Hint").click();
  await ask.click();
  await expect(board.element.locator(".why-not-reason")).toContainText(
    "The game could be won until move 1, c3 right.",
  );

  await board.element.locator(".trials button").first().click();
  expect(await board.moves()).toHaveLength(1);
  await board.button("Take back 1 move").click();
  await expect(board.element.locator(".why-not")).toHaveCount(0);
  expect(await board.moves()).toEqual([]);
});
