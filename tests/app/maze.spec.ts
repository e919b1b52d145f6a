import { LOOP, NO_LOOP } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

test("a pasted maze is answered, and erasing a wall makes a loop that is traced", async ({
  site,
}) => {
  const board = await site.open("maze", NO_LOOP);
  await expect(board.verdict).toContainText(/No loops\s+judge: YES/);
  expect(await board.hueAt([0, 0.5])).toBe("dark");
  await board.click([0, 0.4]);
  await expect(board.verdict).toContainText(/Has a loop\s+judge: NO/);
  await expect(await board.openText()).toHaveValue(LOOP);
  expect(await board.hueAt([0, 0.5])).toBe("orange");
  expect(await board.colourAt([0, 2])).not.toEqual(await board.colourAt([1, 2]));
});

test("a drag along a grid line builds that wall and no other, as one step", async ({ site }) => {
  const open = "3 4\n _ _ _ _\n|       |\n|       |\n|_ _ _ _|\n";
  const board = await site.open("maze", open);
  await board.drag([0.55, 0], [0.45, 2]);
  expect(await board.text()).toBe("3 4\n _ _ _ _\n|_ _ _  |\n|       |\n|_ _ _ _|\n");
  await board.button("Undo").click();
  expect(await board.text()).toBe(open);
});

test("a tile maze is edited by tiles, and stays tiles", async ({ site }) => {
  const board = await site.open("maze", "#####\n#   #\n# # #\n# # #\n#####\n");
  await expect(board.verdict).toContainText("No loops");
  await board.click([3, 2]);
  await expect(board.verdict).toContainText("Has a loop");
  expect((await board.report()).cycle).toHaveLength(8);
  expect(await board.text()).toBe("5 5\n#####\n#...#\n#.#.#\n#...#\n#####\n");
});
