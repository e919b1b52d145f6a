// One rule for a finger, in every direction: in a game a drag plays, and elsewhere a swipe changes
// nothing unless the finger has rested first.

import { doubleTap, swipe } from "../support/touch.ts";
import { expect, tag, test } from "./pages.ts";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

const WAYS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const MIDDLE = [2, 2];
const along = ([down, right], squares) => [2 + down * squares, 2 + right * squares];
const BOARDS = {
  fling: "5 5\n..B..\n.....\nB.B.B\n.....\n..B..\n",
  domino: `5 5\n${".....\n".repeat(5)}`,
  maze: `5 5\n _ _ _ _ _\n${"|         |\n".repeat(4)}|_ _ _ _ _|\n`,
};
const ROOM = '<div style="height: 1500px"></div>';
const scrolled = (page) => page.evaluate(() => scrollY);

/** A board in the middle of a long page. */
async function inLongPage(show, puzzle, mode) {
  const board = await show(ROOM + tag(puzzle, BOARDS[puzzle], `mode="${mode}"`) + ROOM);
  await board.screenPoint(MIDDLE);
  return board;
}

for (const puzzle of Object.keys(BOARDS)) {
  test(`a drag plays ${puzzle} in each direction, untouched and after a hint`, async ({
    page,
    show,
  }) => {
    const board = await inLongPage(show, puzzle, "play");
    for (const [direction, way] of Object.entries(WAYS)) {
      if (direction === "down") await board.button("Hint").click();
      await board.screenPoint(MIDDLE);
      const before = await scrolled(page);
      await swipe(board, MIDDLE, along(way, 1));
      await expect.poll(() => board.moves()).toEqual([{ from: MIDDLE, direction }]);
      expect(await scrolled(page)).toBe(before);
      await board.element.evaluate((element) => element.undo());
    }
  });
}

for (const mode of ["edit", "view"]) {
  test(`in ${mode} mode a swipe changes nothing, and scrolls where the page can`, async ({
    page,
    show,
  }) => {
    const board = await inLongPage(show, "domino", mode);
    const text = await board.text();
    for (const direction of ["left", "right", "up", "down"]) {
      await board.screenPoint(MIDDLE);
      const before = await scrolled(page);
      await swipe(board, MIDDLE, along(WAYS[direction], 2));
      if (WAYS[direction][0]) await expect.poll(() => scrolled(page)).not.toBe(before);
      expect(await board.text()).toBe(text);
    }
  });
}

test("a finger that has rested draws in each direction, as one step", async ({ page, show }) => {
  const board = await inLongPage(show, "domino", "edit");
  const text = await board.text();
  const holes = () =>
    board.element
      .evaluate((element) => element.write("grid"))
      .then((grid) => grid.split("#").length - 1);
  const before = await scrolled(page);
  for (const way of Object.values(WAYS)) {
    await swipe(board, MIDDLE, along(way, 2), () => expect.poll(holes).toBe(1));
    await expect.poll(holes).toBe(3);
    expect(await scrolled(page)).toBe(before);
    await board.element.evaluate((element) => element.undo());
    expect(await board.text()).toBe(text);
  }
});

test("a finger that has rested builds an upright wall", async ({ show }) => {
  const board = await inLongPage(show, "maze", "edit");
  const walls = async () => (await board.text()).split("|").length;
  const before = await walls();
  await swipe(board, [1, 1.5], [3, 1.5], () => expect.poll(walls).toBe(before + 1));
  await expect.poll(walls).toBe(before + 3);
});

test("a double tap on Hint shows one stage, and on Next makes two moves", async ({ show }) => {
  const board = await show(tag("fling", "B.B.B.B", 'mode="play"'));
  await board.report();
  await doubleTap(board.button("Hint"));
  await expect(board.button("Where?")).toBeVisible();
  await board.element.evaluate((element) => Object.assign(element, { mode: "view" }));
  await doubleTap(board.next);
  await expect(board.caption).toContainText("Move 3 of 3");
});
