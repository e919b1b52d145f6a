import type { Board } from "../support/board.ts";
import { MUTILATED } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

async function explore(board: Board, layer: string) {
  await board.unfold("Explore");
  const opener = board.button("Random tilings");
  if ((await opener.getAttribute("aria-pressed")) === "false") await opener.click();
  if (layer !== "Another tiling") await board.button(layer).click();
  return board.element.locator("[part=finding]");
}

test("a diamond of any order freezes into four colours", async ({ site }) => {
  const board = await site.open("domino", MUTILATED);
  await explore(board, "Another tiling");
  const order = board.element.getByLabel("Order");
  await order.fill("1025");
  await order.press("Enter");
  expect(await board.text()).toBe(MUTILATED);
  await order.fill("40");
  await board.button("Tile a diamond").click();
  await expect(board.element.locator("[part=finding]")).toContainText("equally likely");
  expect(await board.report()).toMatchObject({ rows: 80, cols: 80, dominoes: 40 * 41 });
  const corners = async () => [
    await board.hueAt([2, 40]),
    await board.hueAt([77, 40]),
    await board.hueAt([40, 77]),
  ];
  await expect.poll(corners).toEqual(["blue", "orange", "green"]);

  await expect(await explore(board, "Grow a diamond")).toContainText("Play to see");
  const position = board.element.getByLabel("Position");
  await position.fill("58");
  await expect(position).toHaveAttribute("aria-valuetext", /58 of 118: .* makes order 20/);
  await expect.poll(() => board.hueAt([20, 40])).toBe("blue");
  expect(await board.hueAt([2, 40])).not.toBe("blue");
});

test("another tiling is never the one that was on the board", async ({ site }) => {
  const board = await site.open("domino", "2 2\n..\n..\n");
  await board.drawn();
  const wasLying = (await board.report()).tiling[0] === "><";
  await expect(await explore(board, "Another tiling")).toContainText("a different tiling");
  for (let turn = 0; turn < 6; turn++) {
    const isLying = wasLying === (turn % 2 === 1);
    await expect.poll(async () => (await board.hueAt([0, 0])) === "blue").toBe(isLying);
    await board.button("Shuffle again").click();
  }
});

test("the random layers say when a board has no tiling, or is no diamond", async ({ site }) => {
  const board = await site.open("domino", MUTILATED);
  await expect(await explore(board, "Heights")).toContainText("no tiling");
  await expect(await explore(board, "Grow a diamond")).toContainText("this board is not one");
  await board.button("Use a diamond").click();
  await expect(board.element.locator("[part=finding]")).toContainText("Play to see");
  await expect(await explore(board, "Chance of each domino")).toContainText("share of all tilings");
  await expect.poll(() => board.hueAt([-0.3, 7.5])).toBe("orange");
});
