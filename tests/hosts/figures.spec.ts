// An author's marks, and the figures that an element gives.

import { domino, fling, maze } from "../../lib/index.js";
import { FLING, FLING_MOVES, FULL_DOMINO, LOOP } from "./boards.ts";
import { expect, PLAYABLE, tag, test } from "./pages.ts";

const draw = (board, options = {}) =>
  board.element.evaluate((element, options) => element.draw("svg", options), options);
const set = (board, properties) =>
  board.element.evaluate(
    (element, properties) => void Object.assign(element, properties),
    properties,
  );
const pixels = (board) => board.canvas.evaluate((canvas) => canvas.toDataURL());

test("marks are painted, spoken and saved, and go with their attribute", async ({ show }) => {
  const board = await show(tag("fling", FLING, 'mode="view" answer="hidden"'));
  await board.report();
  await board.drawn();
  const bare = await pixels(board);
  const marks = "shade a1:b2; label a1 <b>Here</b>";
  await set(board, { marks });
  await expect.poll(() => pixels(board)).not.toBe(bare);
  expect(await draw(board)).toBe(await fling.svg(FLING, { answer: "hidden", marks }));
  await set(board, { marks: undefined });
  await expect.poll(() => pixels(board)).toBe(bare);

  await set(board, { marks });
  await expect.poll(() => pixels(board)).not.toBe(bare);
  await board.canvas.press("PageDown");
  await expect(board.element.locator("[aria-live]")).toContainText("shaded, labelled <b>Here</b>");
});

test("a fault in the marks is shown to the author, but a reader's smaller board is none", async ({
  show,
}) => {
  const board = await show(tag("domino", "4", 'marks="shade 9,9"'));
  const alert = board.element.getByRole("alert");
  await expect(alert).toContainText("in the marks, 9,9 is not on the board");
  await set(board, { marks: "shade 4,4" });
  await expect(alert).toHaveCount(0);
  await expect.poll(() => draw(board)).toContain("Shaded");
  await board.element.evaluate((element) => element.open({ text: "2" }));
  await board.drawn();
  await expect(alert).toHaveCount(0);
  expect(await draw(board)).toBe(await domino.svg("2"));
});

test("an element's figure is what it shows", async ({ show }) => {
  const route = await show(tag("maze", LOOP, 'layer="route" picks="0,0 1,1"'));
  await route.report();
  const picks = [
    [0, 0],
    [1, 1],
  ];
  expect(await draw(route)).toBe(await maze.svg(LOOP, { layer: "route", picks }));
  await set(route, { algorithm: "dfs", step: 2 });
  expect(await draw(route)).toBe(await maze.svg(LOOP, { algorithm: "dfs", step: 2 }));

  const counted = await show(tag("domino", FULL_DOMINO, 'layer="count" chequer="hidden"'));
  await counted.report();
  expect(await draw(counted)).toBe(await domino.svg(FULL_DOMINO, { chequer: "hidden" }));

  const game = await show(PLAYABLE);
  await game.move(FLING_MOVES[0]);
  expect(await draw(game)).toContain("A game after 1 move</title>");
  expect(await draw(game, { show: "answer" })).toBe(await fling.svg(FLING));
});
