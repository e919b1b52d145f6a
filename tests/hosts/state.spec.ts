// The methods that open, save and restore, and the attributes that stand for the state.

import { readFileSync } from "node:fs";
import { perfectMaze } from "../support/boards.ts";
import { FLING, FLING_MOVES, FULL_DOMINO, LOOP, MUTILATED } from "./boards.ts";
import { expect, PLAYABLE, tag, test } from "./pages.ts";

const FILE = "2\n1 3\nB.B\n1 2\nBB\n";

const save = (board) => board.element.evaluate((element) => JSON.stringify(element.save()));
const restore = (board, json) =>
  board.element.evaluate((element, json) => element.restore(JSON.parse(json)), json);
const open = (board, source, options = {}) =>
  board.element.evaluate(
    (element, [source, options]) => element.open(source, options).catch(String),
    [source, options],
  );

test("a game comes back in another page with its mode, undo and redo", { tag: "@quick" }, async ({
  show,
}) => {
  const played = await show(PLAYABLE);
  for (const move of FLING_MOVES.slice(0, 2)) await played.move(move);
  await played.button("Undo").click();
  const saved = await save(played);
  const board = await show("<gridproof-fling></gridproof-fling>");
  await restore(board, saved);
  await expect(board.element).toHaveAttribute("mode", "play");
  await expect(board.verdict).toHaveCount(0);
  expect(await board.moves()).toEqual(FLING_MOVES.slice(0, 1));
  await board.button("Redo").click();
  expect(await board.moves()).toEqual(FLING_MOVES.slice(0, 2));
});

test("a state saved as version 1 opens whole", async ({ show }) => {
  const board = await show(tag("fling", FLING, 'controls="all"'));
  await restore(board, readFileSync("tests/hosts/saved-state-1.json", "utf8"));
  await expect(board.element.getByText("Board 2 of 2")).toBeVisible();
  expect(await board.status()).toMatchObject({ moves: 1, showsAnswer: false, canRedo: true });
  expect(await board.text()).toBe("1\n1 5\nB.B.B\n");
  await board.button("My board").click();
  await expect(board.element.getByText("It differs on 1 board.")).toBeVisible();
  await board.button("Undo").click();
  expect(await board.text()).toBe("1\n1 2\nBB\n");
});

test("an edit to a large maze is in the very next save, and does not encode it again", async ({
  show,
}) => {
  const board = await show(tag("maze", perfectMaze(500)));
  await board.report();
  const before = JSON.parse(await save(board));
  await board.element.evaluate((element) =>
    element.addEventListener("gridproof-state", () =>
      Object.assign(window, { saved: JSON.stringify(element.save()) }),
    ),
  );
  await board.canvas.press("Space");
  const [edited, saved] = [await board.text(), await board.page.evaluate(() => saved)];
  expect(JSON.parse(saved).codes).toEqual(before.codes);
  await board.page.reload();
  await restore(board, saved);
  expect(await board.text()).toBe(edited);
  await board.button("Undo").click();
  expect(await board.text()).toBe(perfectMaze(500));
});

test("what cannot be opened or restored says why, and changes nothing", async ({ show }) => {
  const board = await show(tag("domino", MUTILATED));
  await board.report();
  const saved = await save(board);
  expect(await open(board, { code: "!!" })).toMatch(/Error/);
  await expect(restore(board, saved.replace('"codes":["', '"codes":["!'))).rejects.toThrow(
    "damaged",
  );
  expect(await save(board)).toBe(saved);
  await expect(board.element.getByRole("alert")).toHaveCount(0);
});

test("opening is one step, and each change of state names its cause", async ({ page, show }) => {
  const board = await show(tag("fling", FLING));
  await board.report();
  const given = await board.text();
  await board.element.evaluate((element) => {
    window.causes = [];
    element.addEventListener("gridproof-state", ({ detail }) => causes.push(detail.cause));
  });
  await open(board, { text: FILE });
  await board.button("Next board").click();
  await board.click([0, 0]);
  for (let step = 0; step < 3; step++) await board.button("Undo").click();
  expect(await board.text()).toBe(given);
  expect(await page.evaluate(() => causes)).toEqual([
    "open",
    "pick",
    "edit",
    "history",
    "history",
    "history",
  ]);
});

test("an element outside the page opens a file's bytes or a link, and gives a thumbnail", async ({
  page,
  show,
}) => {
  await (await show(tag("domino", FULL_DOMINO))).report();
  const seen = await page.evaluate(async (text) => {
    const [one, other] = [0, 1].map(() => document.createElement("gridproof-domino"));
    await one.open({ file: new Blob([text]) });
    await other.open({ code: one.linkCode() });
    const { canvas, headline } = other.figure({ show: "board", thumbnail: 96 });
    return [other.board, Math.max(canvas.width, canvas.height) <= 96, headline];
  }, MUTILATED);
  expect(seen).toEqual([MUTILATED, true, undefined]);
});

test("step holds an answer part-way, and picks give a route its ends, in any order", async ({
  show,
}) => {
  const held = await show(tag("fling", FLING, 'step="2" mode="view"'));
  await expect(held.caption).toContainText("All 2 moves have been made");
  await held.button("Step back").click();
  await expect(held.element).toHaveJSProperty("step", 1);
  const route = await show(tag("maze", LOOP, 'picks="0,0 1,1" layer="route"'));
  await expect(route.element.locator("[part=finding]")).toContainText("2 steps");
  await route.click([0, 1]);
  await expect(route.element).toHaveAttribute("picks", "0,1");
});

test("a file stays in Text while its boards are opened, and a link can be pasted there", async ({
  show,
}) => {
  const board = await show(tag("fling", FLING, 'controls="all"'));
  await board.report();
  const [given, code] = [
    await board.text(),
    await board.element.evaluate((each) => each.linkCode()),
  ];
  await expect(board.textBox).toHaveCount(0);
  await (await board.openText()).fill(FILE);
  await board.button("Next board").click();
  await expect(board.element.getByText("Board 2 of 2")).toBeVisible();
  await expect(board.textBox).toHaveValue(FILE);
  await board.textBox.fill(`https://example.org/#/fling?board=${code}&mode=play`);
  await expect(board.textBox).toHaveValue(given);
  await expect(board.element.locator("[part=answers]")).toHaveCount(0);
});

test("a clicker goes from the question through every move, and back", async ({ show }) => {
  const board = await show(tag("fling", FLING, 'mode="view" answer="hidden"'));
  await board.report();
  const seen = await board.element.evaluate((element) =>
    [1, 1, 1, 1, -1, -1, -1, -1].map(
      (way) =>
        element.advance(way) && (element.status.showsAnswer ? (element.step ?? 0) : "hidden"),
    ),
  );
  expect(seen).toEqual([0, 1, 2, false, 1, 0, "hidden", false]);
});

test("the chequer is a switch, and comes back for a reason that counts colours", async ({
  show,
}) => {
  const board = await show(
    tag("domino", MUTILATED, 'mode="play" chequer="hidden" controls="chequer answer"'),
  );
  const isPlain = async () =>
    `${await board.colourAt([3.4, 3.4])}` === `${await board.colourAt([3.4, 4.4])}`;
  expect(await isPlain()).toBe(true);
  await board.button("Show the answer").click();
  await expect.poll(isPlain).toBe(false);
  await board.button("Back to the game").click();
  await expect.poll(isPlain).toBe(true);
  await board.element.getByRole("switch", { name: "Chequer" }).click();
  await expect(board.element).not.toHaveAttribute("chequer");
  await expect.poll(isPlain).toBe(false);
});
