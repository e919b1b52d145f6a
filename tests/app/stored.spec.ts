// What any release stored opens whole. The samples in stored/ were written by those releases, and
// must never be changed.

import { readFileSync } from "node:fs";
import { Board } from "../support/board.ts";
import { LOOP, NO_LOOP } from "../support/boards.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { expectMoves, playSolution, statusOf } from "../support/playing.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const sample = (name) => readFileSync(`tests/app/stored/${name}.json`, "utf8");

async function startWith(site: Site, stored) {
  await site.page.goto(`${site.url}icon.svg`);
  await site.page.evaluate((stored) => Object.assign(localStorage, stored) && null, stored);
  await site.page.goto(site.url);
}

/** The work that both of the later samples hold. */
async function expectSampleWork(site: Site) {
  const { page } = site;
  await site.open("fling");
  await site.unfold("Levels");
  await expect(page.getByText("Levels (1 of 60 solved)")).toBeVisible();
  await expectMoves(await site.openLevel(26), 2);

  const maze = await site.open("maze");
  await site.unfold("Recent");
  await page
    .getByRole("button", { name: /^2 × 3/ })
    .first()
    .click();
  await expect.poll(() => maze.text()).toBe(LOOP);
  await maze.button("Undo").click();
  expect(await maze.text()).toBe(NO_LOOP);
}

test("boards and levels from before games were stored", { tag: "@quick" }, async ({
  site,
  page,
}) => {
  await startWith(site, JSON.parse(sample("boards-only")));
  await expect(page.getByText("Level 2 of 60")).toBeVisible();
  await expect(page.getByText("Levels (1 of 60 solved)")).toBeVisible();
  expect((await statusOf(site.board("fling"))).showsAnswer).toBe(false);
  expect(await (await site.open("maze")).text()).toContain("#S");

  const domino = await site.open("domino");
  expect(await domino.text()).toBe("8\n3 6\n6 2\n");
  await site.unfold("Examples");
  await domino.button("Aztec diamond").click();
  await site.unfold("Recent");
  await page.getByRole("button", { name: /^8 × 8/ }).click();
  await expect.poll(() => domino.text()).toBe("8\n3 6\n6 2\n");
  await expect(site.notices).toBeEmpty();
});

test("version 1 of links", async ({ site, page }) => {
  await page.goto(`${site.url}#/fling?board=1.8x7.gQZQ_anisA0752d577&mode=play`);
  const fling = site.board("fling");
  await expect(fling.element).toHaveAttribute("mode", "play");
  expect((await fling.text()).split(/\s+/).join(" ")).toBe(
    "1 8 7 ....B.. ....... ..B...B ......B .B..... ......B B.....B ......B ",
  );
});

test("version 1 of stored games, histories and lessons", async ({ site, page }) => {
  await startWith(site, JSON.parse(sample("work-1")));
  await expectSampleWork(site);
  await expect(site.notices).toBeEmpty();
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage)))
    .toEqual(["gridproof.tab"]);
  // Read as stored, since the lesson's own boards may change.
  const { state } = Object.values(await site.stored()).find(({ kind }) => kind === "lesson");
  const fling = await site.open("fling");
  await fling.element.evaluate((element, state) => element.restore(state), state);
  await expect(page.locator("[part=game]")).toContainText("Solved!");
});

test("version 1 of the progress file", async ({ site }) => {
  await site.open("domino");
  await site.importProgress(sample("progress-1"));
  await expect(site.notices).toContainText("Imported 1 solved level");
  await expectSampleWork(site);
});

test("exported progress is added to another browser's", async ({ site, page, browser }) => {
  await page.goto(`${site.url}#/lesson/fling`);
  const exercise = (page) => new Board(page.locator("article gridproof-fling[mode=play]").first());
  await playSolution(exercise(page), 1);
  await site.open("fling");
  await playSolution(await site.openLevel(1));
  const text = await site.exportProgress();

  const other = new Site(await browser.newPage(), site.url);
  await other.open("fling");
  await playSolution(await other.openLevel(2));
  await other.importProgress(text);
  await expect(other.page.getByText("Levels (2 of 60 solved)")).toBeVisible();
  await other.page.getByRole("link", { name: "Lesson" }).click();
  await expectMoves(exercise(other.page), 1);
  await other.page.close();
});

test("a damaged or newer progress file says so, and changes nothing", async ({ site }) => {
  await site.open("maze", LOOP);
  const [before, whole] = [await site.stored(), sample("progress-1")];
  for (const [text, cause] of [
    [whole.slice(0, -20), "damaged"],
    [whole.replace(/"version": 1/, '"version": 3'), "newer"],
    [whole.replace(/"savedAt"(?![\s\S]*"savedAt")/, '"x"'), "damaged"],
    [whole.replace(/"code": "1[^"]*"/, '"code": "x"'), "damaged, at puzzles.fling.boards.0"],
    [
      whole.replace('"state": {', '"state": null, "x": {'),
      "damaged, at puzzles.fling.boards.0.state",
    ],
    [whole.replace('"down"', '"up"'), "damaged"],
    [
      '{"gridproof":"progress","version":1,"ladder":{"version":1,"solved":[{"toString":1}]},"puzzles":{}}',
      "damaged, at ladder.solved.0",
    ],
    [
      '{"gridproof":"progress","version":2,"work":[{"kind":"sheet","puzzle":"maze","name":"a","savedAt":1,"now":{"v":"1","count":"2"},"earlier":[],"later":[]}]}',
      "damaged, at work.0",
    ],
  ]) {
    await site.importProgress(text);
    await expect(site.notices).toContainText(new RegExp(`mine.json could not.*${cause}`));
    await site.page.getByRole("button", { name: "Dismiss" }).click();
  }
  expect(await site.stored()).toEqual(before);
});

test("a game from a newer release is reported and kept, and its board opens", async ({ site }) => {
  const stored = JSON.parse(sample("work-1"));
  const key = `gridproof.work.maze.${stored["gridproof.board.maze"]}`;
  const work = JSON.parse(stored[key]);
  stored[key] = JSON.stringify({ ...work, state: { ...work.state, version: 99 } });
  await startWith(site, stored);
  const board = await site.open("maze");
  await expect(site.notices).toContainText("newer");
  expect(await board.text()).toBe(LOOP);
  await board.button("Play").click();
  expect(await site.page.evaluate(() => Object.values(localStorage))).toContain(stored[key]);
});

test("version 1 gives up the games that it held only in another board's history", async ({
  site,
  page,
}) => {
  const stored = JSON.parse(sample("work-1"));
  // Level 1's own record is gone, and its game is left in the history of level 26.
  delete stored["gridproof.work.fling.1.8x7.gZxKMAA95a135ac"];
  await startWith(site, stored);
  const board = await site.open("fling");
  await site.unfold("Recent");
  await expect(page.locator(".recent li")).toHaveCount(2);
  await page.getByRole("button", { name: /^Level 1, solved/ }).click();
  await expect(board.element.locator("[part=game]")).toContainText("Solved!");
});

test("version 1 of the stored worksheet", async ({ site, page }) => {
  await startWith(site, JSON.parse(sample("sheet-1")));
  await site.comeBack("#/sheet/fling");
  await expect(page.getByRole("heading", { name: "Key: Monday" })).toBeVisible();
  await expect(page.locator(".puzzle .picture svg")).toHaveCount(2);
});

for (const [name, load] of [
  [
    "the progress file",
    async (site) => {
      await site.importProgress(sample("progress-2"));
      await expect(site.notices).toContainText(
        "Imported 1 solved level, 5 boards, 1 worksheet and 1 board of a lesson.",
      );
      await site.page.getByRole("button", { name: "Dismiss" }).click();
    },
  ],
  [
    "the database",
    async (site) => {
      // The journal is sent to the database as it stands.
      await startWith(site, { "gridproof.journal.1.sample": sample("database-2") });
    },
  ],
] as const) {
  test(`version 2 of ${name}`, async ({ site, page }) => {
    await site.open("domino");
    await load(site);
    await expect.poll(async () => Object.keys(await site.stored()).length).toBeGreaterThan(5);
    await expectSampleWork(site);
    await page.getByRole("button", { name: /^4 × 5/ }).click();
    await expect(site.board("maze").button("Adjust the grid")).toBeVisible();
    await site.comeBack("#/lesson/fling");
    await expect(page.locator("article gridproof-fling [part=game]").first()).toContainText(
      "Solved!",
    );
    await site.comeBack("#/sheet/fling");
    await expect(page.getByRole("heading", { name: "Key: Monday" })).toBeVisible();
  });
}
