import type { Board } from "../support/board.ts";
import { CROWDED_FLING, LOOP, MUTILATED } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

async function explore(board: Board, layer: string) {
  const chip = board.button(layer);
  await board.unfold("Explore");
  await chip.click();
  return board.element.locator("[part=finding]");
}

test("Fling: what if, first moves and the count", async ({ site }) => {
  const board = await site.open("fling", "1\n1 4\nBB..\n");
  await expect(await explore(board, "What if")).toContainText(/3 squares where .* solvable/);
  expect([await board.hueAt([0.12, 2]), await board.hueAt([0.12, 3])]).toEqual(["plain", "green"]);
  await board.click([0, 3]);
  await expect(await explore(board, "First moves")).toContainText(
    "1 of 2 first moves wins: b1 right",
  );
  await expect(await explore(board, "Count solutions")).toContainText("exactly 1 solution.");
});

test("dominoes: an even board takes a first pick, and a second applies both", async ({ site }) => {
  const board = await site.open("domino", MUTILATED);
  const finding = await explore(board, "What if");
  await expect(finding).toContainText("Pick the first");
  await board.click([7, 0]);
  await expect(finding).toContainText("After changing (1, 1)");
  expect(await board.text()).toBe(MUTILATED);
  await board.click([0, 0]);
  await expect(board.verdict).toContainText("Can be tiled");
});

test("dominoes: counts, forced dominoes, another tiling and the tour", async ({ site }) => {
  const board = await site.open("domino", `8 8\n${"........\n".repeat(8)}`);
  await expect(await explore(board, "Count tilings")).toContainText("exactly 12,988,816 tilings");
  await expect(await explore(board, "Gomory’s tour")).toContainText("two squares removed");
  await board.click([0, 1]);
  await board.click([4, 4]);
  await expect(board.element.locator("[part=finding]")).toContainText("stretches");
  await expect(await explore(board, "Forced dominoes")).toContainText("the domino shown");
  expect([await board.hueAt([1, 0]), await board.hueAt([5, 5])]).toEqual(["green", "plain"]);
  await expect(await explore(board, "Random tilings")).toContainText("different tiling");
  await board.drawn();
  const drawing = () => board.canvas.evaluate((canvas) => canvas.toDataURL());
  const before = await drawing();
  await board.button("Shuffle again").click();
  await expect.poll(drawing).not.toBe(before);
});

test("maze: a route between two picked cells, dead ends, and the repair", async ({ site }) => {
  const board = await site.open("maze", LOOP);
  await expect(await explore(board, "What if")).toContainText("would add a loop");
  expect(await board.hueAt([0, 0.5])).toBe("blue");
  await expect(await explore(board, "Make it perfect")).toContainText(/wall/);
  await board.button("Apply the changes").click();
  await expect(board.verdict).toContainText("No loops");
  expect(await board.report()).toMatchObject({ regions: 1, passages: 5 });
  await expect(await explore(board, "Dead ends")).toContainText(/\d dead ends/);

  const repaired = await board.text();
  const finding = await explore(board, "Shortest route");
  await expect(finding).toContainText(/pick/i);
  await board.click([0, 0]);
  await expect(finding).toContainText("Now pick");
  await board.click([1, 2]);
  await expect(finding).toContainText(/\d steps/);
  expect(await board.text()).toBe(repaired);
});

test("a search that is left for another tab goes on after the return", async ({ site, page }) => {
  const board = await site.open("fling", CROWDED_FLING);
  await explore(board, "Count solutions");
  await page.getByRole("link", { name: "Maze" }).click();
  await site.board("maze").report();
  await page.getByRole("link", { name: "Fling" }).click();
  // This count never ends by itself, so Stop can only be for a search that was started afresh.
  await expect(board.element.getByRole("progressbar")).toBeVisible();
  await board.button("Stop").click();
  await expect(board.element.locator("[part=finding]")).toContainText(/stopped/i);
  await expect(board.element.locator("[part=finding]")).not.toContainText("time ran out");
  await board.button("Try again").click();
  await expect(board.element.getByRole("progressbar")).toBeVisible();
});
