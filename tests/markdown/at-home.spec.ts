// A board as a guest in a tutorial: its room, figures, and exercises that keep a reader's work.

import { readFileSync } from "node:fs";
import { FENCE_ATTRIBUTES } from "../../web/auto/fence.ts";
import { FLING, FLING_MOVES, FULL_DOMINO, LOOP, MUTILATED } from "../hosts/boards.ts";
import { boardIn, expect, pageOf, test } from "../hosts/pages.ts";
import { AUTO, fence, markdownPage, rendered } from "./pages.ts";

const EXERCISE = fence("fling", FLING, "mode: play", "name: first");

for (const width of [360, 700, 1100]) {
  test(`the text stays still while boards load, in a column of ${width} px`, async ({
    page,
    host,
  }, info) => {
    const boards = { fling: FLING, domino: MUTILATED, maze: LOOP };
    const walks = { fling: "backtrack", domino: "augment", maze: "dfs" };
    const blocks = Object.entries(boards).flatMap(([puzzle, board]) =>
      [
        [],
        ["mode: play"],
        ["mode: view"],
        ["answer: hidden"],
        ["mode: play", "layout: figure"],
        [`algorithm: ${walks[puzzle]}`, "mode: view", "controls: timeline"],
        [`algorithm: ${walks[puzzle]}`],
        ["layout: figure", "caption: A caption that is long enough to take two lines on a phone."],
      ].map((settings) => `${fence(puzzle, board, ...settings)}\nAfter ${puzzle} ${settings}\n\n`),
    );
    for (const block of [
      fence("domino", "4\n1 1\n2 3"),
      fence("domino", "30\na1 b1", "layout: figure"),
      fence("maze", "+--+--+\n|     |\n+  +  +\n|     |\n+--+--+"),
      fence("domino", MUTILATED, "algorithm: colouring", "controls: timeline data"),
      fence("maze", LOOP, "algorithm: union-find", "controls: timeline data"),
    ])
      blocks.push(`${block}\nAfter ${blocks.length}\n\n`);
    const { url } = await host({ files: { "index.html": markdownPage(blocks.join("")) } });
    let release: () => void;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route(/gridproof-(fling|domino|maze)\.js/, (route) =>
      held.then(() => route.continue()),
    );
    await page.setViewportSize({ width: width + 16, height: 760 });
    await page.goto(url, { waitUntil: "domcontentloaded" });
    const gaps = () =>
      page
        .locator("body > p")
        .evaluateAll((all) =>
          all.map((p, at) => `${p.textContent}: ${p.offsetTop - (all[at - 1]?.offsetTop ?? 0)}`),
        );
    const before = await gaps();
    release();
    for (let index = 0; index < blocks.length; index++) {
      await boardIn(page, index).element.scrollIntoViewIfNeeded();
      await boardIn(page, index).drawn();
    }
    await expect(page.locator("[part=code]")).toHaveCount(3);
    await expect(page.locator("[part=step]")).toHaveCount(8);
    await page.screenshot({ path: info.outputPath("page.png"), fullPage: true });
    expect(await gaps()).toEqual(before);

    // Little of the room stays blank.
    const blanks = await page.locator("[data-gridproof-fence]").evaluateAll((all) =>
      all.map((element) => {
        const reserved = element.offsetHeight;
        element.style.removeProperty("--reserved");
        return reserved - element.offsetHeight;
      }),
    );
    for (const [index, blank] of blanks.entries())
      expect.soft(blank, blocks[index]).toBeLessThan(160);
  });
}

test("a figure is the live board alone, with its caption as text", async ({ show }) => {
  const settings = ["layout: figure", "caption: <b>Four</b> by four"];
  const board = await show(rendered(fence("domino", FULL_DOMINO, ...settings)), AUTO);
  await expect(board.element.getByRole("figure", { name: "<b>Four</b> by four" })).toBeVisible();
  await expect(board.element.getByRole("button")).toHaveCount(0);
  await board.click([0, 0]);
  await expect(board.element.getByRole("status")).toContainText("7 light");
});

test("a figure reports marks and an algorithm that it cannot draw", async ({ page, show }) => {
  const blocks = ["marks: shade 9,9", "algorithm: dsf"].map((line) =>
    fence("maze", LOOP, "layout: figure", line),
  );
  await show(rendered(blocks.join("")), AUTO);
  await expect(page.getByRole("alert")).toContainText([
    "line 1, column 7",
    "no walkthrough named “dsf”",
  ]);
});

test("the room follows the width of the window", async ({ page, show }) => {
  await page.setViewportSize({ width: 400, height: 800 });
  const board = await show(rendered(fence("maze", LOOP, "algorithm: dfs")), AUTO);
  await board.drawn();
  await page.setViewportSize({ width: 1200, height: 800 });
  await expect.poll(() => board.element.evaluate((it) => it.offsetHeight)).toBeLessThan(600);
});

test("a board grows beyond the room that was kept for it", async ({ show }) => {
  const board = await show(rendered(fence("domino", "..\n..")), AUTO);
  await board.element.getByLabel("Rows").fill("8");
  await board.element.getByLabel("Rows").press("Enter");
  const height = () => board.element.locator("[part=board]").evaluate((box) => box.offsetHeight);
  await expect.poll(height).toBeGreaterThanOrEqual(440);
});

test("an element with no board says so, and shows none", async ({ page, show }) => {
  await show(`<p><gridproof-maze>\n</p><pre>${LOOP}</pre></gridproof-maze>`, AUTO);
  await expect(page.getByRole("alert")).toContainText("This element has no board");
  await expect(page.locator("canvas")).toHaveCount(0);
  expect((await page.locator("gridproof-maze").boundingBox()).height).toBeLessThan(150);
});

test("a named exercise keeps its game, in every window, until its board changes", async ({
  page,
  context,
  host,
}) => {
  const files = { "index.html": markdownPage(EXERCISE + fence("fling", FLING, "mode: play")) };
  const { url } = await host({ files });
  const other = await context.newPage();
  await Promise.all([page.goto(url), other.goto(url)]);
  const [board, unnamed, copy] = [boardIn(page), boardIn(page, 1), boardIn(other)];
  await copy.report();
  for (const each of [board, unnamed]) await each.move(FLING_MOVES[0]);
  await expect.poll(() => copy.moves()).toHaveLength(1);
  await board.move(FLING_MOVES[1]);
  await copy.element.evaluate((element) => element.setAttribute("mode", "view"));
  await page.reload();
  await board.report();
  await expect.poll(() => board.moves()).toEqual(FLING_MOVES);
  await unnamed.report();
  expect(await unnamed.moves()).toEqual([]);

  files["index.html"] = markdownPage(EXERCISE.replace(".....", "....B"));
  await page.reload();
  await board.report();
  expect(await board.moves()).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});

test("an exercise opens a stored state of version 1, and sets aside one that it cannot", async ({
  page,
  show,
}) => {
  const board = await show(rendered(EXERCISE), AUTO);
  await board.move(FLING_MOVES[0]);
  const key = await page.evaluate(() => localStorage.key(0));
  expect(key).toBe("gridproof.exercise.first.fling.1.2x5.gJ7wA10eab013");
  const reloadWith = async (text: string) => {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await page.reload();
    await board.report();
  };
  const sample = readFileSync("tests/hosts/saved-state-1.json", "utf8");
  await reloadWith(sample);
  await expect.poll(() => board.moves()).not.toEqual([]);

  await reloadWith('{"version":99}');
  await board.move(FLING_MOVES[0]);
  expect(await page.evaluate((key) => localStorage[`${key}.unreadable`], key)).toBe(
    '{"version":99}',
  );
});

test("an exercise says when the browser will not keep its work", async ({ page, host }) => {
  const frame =
    '<iframe sandbox="allow-scripts" src="inner.html" width="900" height="700"></iframe>';
  const files = { "index.html": pageOf(frame, ""), "inner.html": markdownPage(EXERCISE) };
  await page.goto((await host({ files })).url);
  const board = boardIn(page.frameLocator("iframe"));
  await board.move(FLING_MOVES[0]);
  await expect(board.caption).toContainText("would not keep your work");
});

test("a fence can set every attribute but the board", async ({ show }) => {
  const board = await show(rendered(fence("maze", LOOP)), AUTO);
  await board.report();
  const observed = await board.element.evaluate(({ constructor: it }) => it.observedAttributes);
  expect(observed.filter((name) => !FENCE_ATTRIBUTES.includes(name))).toEqual(["board"]);
});
