// Ways in which games were once lost, in a real browser. tests/model tries thousands more.

import { Board } from "../support/board.ts";
import { FLING, NO_LOOP } from "../support/boards.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { expectMoves, playSolution, statusOf } from "../support/playing.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const hashOf = (site) => new URL(site.page.url()).hash;

async function recent(site) {
  await site.unfold("Recent");
  return site.page.locator(".recent li");
}

/** Makes the solution's moves from number `first` up to `end`. */
async function playOn(board, first, end) {
  const { moves } = await board.report();
  for (const move of moves.slice(first, end)) await board.move(move);
  await expectMoves(board, end);
}

test("a game in one window outlasts edits, views and Back in another", { tag: "@quick" }, async ({
  site,
  page,
}) => {
  const board = await site.open("domino", "4\n");
  await board.click([0, 0]);
  await board.click([0, 1]);
  const other = await site.another(hashOf(site));
  const played = other.board("domino");
  await played.button("Play").click();
  for (const row of [1, 2, 3]) await played.drag([row, 0], [row, 1]);
  await expectMoves(played, 3);
  await expectMoves(board, 3);

  await board.element.getByRole("switch", { name: "Chequer" }).click();
  await board.click([3, 3]);
  await page.goBack();
  await other.comeBack(hashOf(other));
  await expectMoves(played, 3);
  await expect((await recent(site)).filter({ hasText: "3 moves" })).toHaveCount(1);
});

test("windows follow each other's moves, and keep both games if they part", async ({
  site,
  page,
}) => {
  await site.open("fling");
  const board = await site.openLevel(26);
  await playSolution(board, 2);
  const other = await site.another(hashOf(site));
  await playOn(other.board("fling"), 2, 3);
  await expectMoves(board, 3);

  // The first window now misses the news, as a frozen one does.
  await other.page.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await playOn(other.board("fling"), 3, 5);
  await board.button("Undo").click();
  await expect(other.notices).toContainText("Both copies are under Recent");
  await expectMoves(other.board("fling"), 5);
  await page.reload();
  await expectMoves(board, 2);
  await expect(await recent(site)).toHaveText([/Level 26, 2 moves/, /Level 26, 5 moves/]);
  await page.getByRole("button", { name: /^Level 26, 5 moves/ }).click();
  await expectMoves(board, 5);
});

test("Undo in one level never reaches into another", async ({ site, page }) => {
  await site.open("fling");
  const board = await site.openLevel(41);
  await playSolution(board, 1);
  await playSolution(await site.openLevel(42), 1);
  await playOn(await site.openLevel(41), 1, 6);
  await site.openLevel(42);
  for (const _ of [1, 2, 3]) await page.keyboard.press("ControlOrMeta+Z");
  await expect(page.getByText("Level 42 of 60")).toBeVisible();
  await expectMoves(await site.openLevel(41), 6);
});

test("a board has its game when it is chosen, pasted or edited back to", async ({ site }) => {
  const board = await site.open("fling");
  const choose = async () => {
    await site.unfold("Examples");
    await board.button("Fourteen balls").click();
  };
  await choose();
  await board.button("Play").click();
  await playSolution(board, 3);
  const text = await board.text();
  for (const comeBack of [choose, () => site.paste(text)]) {
    await site.openLevel(3);
    await site.comeBack();
    await expectMoves(board, 0);
    await comeBack();
    await expectMoves(board, 3);
  }
  await board.button("My board").click();
  await board.click([0, 0]);
  await expectMoves(board, 0);
  await board.click([0, 0]);
  await board.button("Play").click();
  await expectMoves(board, 3);
});

test("a move outlasts a reload in the same instant", { tag: "@quick" }, async ({ site, page }) => {
  const board = await site.open("fling", FLING);
  await board.button("Play").click();
  await page.evaluate(() => {
    // The database never hears of the move, so only the journal can keep it.
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("The page is going.", "InvalidStateError");
    };
    addEventListener(
      "gridproof-state",
      ({ detail }) => detail.cause === "move" && location.reload(),
    );
  });
  const reloaded = page.waitForEvent("load");
  await board.move((await board.report()).moves[0]);
  await reloaded;
  await expectMoves(board, 1);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage)))
    .toEqual(["gridproof.tab"]);
});

test("an import reaches the board on show, and says truly what came in", async ({
  site,
  page,
  browser,
}) => {
  const away = new Site(await browser.newPage(), site.url);
  await away.open("fling");
  await playSolution(await away.openLevel(26), 2);
  const earlier = await away.exportProgress();
  await playOn(away.board("fling"), 2, 4);
  const later = await away.exportProgress();
  await away.page.close();

  await site.open("fling");
  const board = await site.openLevel(26);
  for (const [file, words, moves] of [
    [earlier, "Imported 1 board. The boards are under Recent.", 2],
    [later, "Imported 1 board. The boards are under Recent.", 4],
    [earlier, "Nothing was imported", 4],
  ]) {
    await site.importProgress(file);
    await expect(site.notices).toContainText(words);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await (await recent(site)).getByRole("button", { name: /^Level 26/ }).click();
    await expectMoves(board, moves);
  }
});

test("no number of boards pushes out another, and the person can delete them all", async ({
  site,
  page,
}) => {
  const board = await site.open("domino");
  const codes = await page.evaluate(async () => {
    const [element, codes] = [document.createElement("gridproof-domino"), []];
    for (let place = 0; place < 300; place++) {
      await element.open({ text: `20\n${1 + (place % 20)} ${1 + Math.floor(place / 20)}\n` });
      codes.push(element.linkCode());
    }
    return codes;
  });
  for (const some of [codes.slice(0, 150), codes.slice(150)]) {
    const work = some.map((name) => ({ kind: "board", puzzle: "domino", name, savedAt: 1 }));
    await site.importProgress(JSON.stringify({ gridproof: "progress", version: 2, work }));
    await expect(site.notices).toContainText("Imported 150 boards");
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
  await site.paste("4\n");
  await site.comeBack();
  await board.report();
  await site.fromMenu("Your progress…");
  await expect(page.getByRole("dialog")).toContainText("This browser holds 301 boards.");
  await page.getByRole("button", { name: "Delete everything…" }).click();
  await page.getByRole("button", { name: "Delete it all" }).click();
  await expect.poll(() => site.stored()).toEqual({});
  await expect.poll(() => site.stored("views")).toEqual({});
});

test("a win by a right claim is remembered", async ({ site }) => {
  const board = await site.open("maze", NO_LOOP);
  await board.button("Play").click();
  await board.element.getByRole("button", { name: /no loop/ }).click();
  await board.button("My board").click();
  await site.comeBack();
  await expect(await recent(site)).toHaveText([/solved/]);
  expect((await statusOf(board)).isWon).toBe(true);
});

test("a lesson's exercise follows another window", async ({ site, page }) => {
  await page.goto(`${site.url}#/lesson/fling`);
  const other = await site.another("#/lesson/fling");
  const exercise = (of) => new Board(of.page.locator("article gridproof-fling[mode=play]").first());
  await exercise(site).report();
  await playSolution(exercise(other), 2);
  await expectMoves(exercise(site), 2);
  await other.page.getByRole("button", { name: "Reset the lesson" }).click();
  await expectMoves(exercise(site), 0);
  await other.page.getByRole("button", { name: "Put it back" }).click();
  await expectMoves(exercise(site), 2);
});
