import { MUTILATED } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

test("a pasted judge input is answered, and clicks turn it into a tiling", async ({ site }) => {
  const board = await site.open("domino", "4\n1 1\n2 2\n");
  await expect(board.verdict).toContainText("Cannot be tiled");
  await expect(board.verdict).toContainText("6 dark squares but 8 light ones");
  await board.click([2, 1]);
  await board.click([1, 1]);
  await expect(board.verdict).toContainText("Can be tiled");
  await expect(await board.openText()).toHaveValue(/^4\n(1 1\n2 3|2 3\n1 1)\n$/);
  const { tiling } = await board.report();
  for (const [col, mark] of [...tiling[0]].entries()) {
    expect(await board.hueAt([0, col])).toBe("><".includes(mark) ? "blue" : "green");
  }
});

test("a walled-in square is marked as the whole bottleneck", async ({ site }) => {
  const board = await site.open("domino", "4 4\n.#..\n#...\n....\n#..#\n");
  await board.click([3, 0]);
  await board.click([2, 2]);
  const { reason } = await board.report();
  expect(reason).toMatchObject({ kind: "bottleneck", squares: [[0, 0]], neighbours: [] });
  expect(await board.hueAt([0.22, 0])).toBe("orange");
});

test("the bare squares of the mutilated chessboard are ringed", async ({ site }) => {
  const board = await site.open("domino", MUTILATED);
  const { tiling } = await board.report();
  const row = tiling.findIndex((marks) => marks.includes("."));
  expect(await board.hueAt([row + 0.27, tiling[row].indexOf(".")])).toBe("orange");
});
