import { stallSearches } from "../hosts/pages.ts";
import { CROWDED_FLING, FLING, LOOP, MUTILATED, perfectMaze } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

test("resizing and clearing can be undone and redone", async ({ site, page }) => {
  const board = await site.open("fling", FLING);
  await board.unfold("Draw it");
  await board.element.getByRole("spinbutton", { name: "Columns" }).fill("2");
  await page.keyboard.press("Enter");
  expect(await board.text()).toBe("1\n4 2\nB.\n..\n..\nB.\n");
  await board.button("Clear the board").click();
  await expect(board.verdict).toContainText("No solution");
  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.press("ControlOrMeta+Z");
  expect(await board.text()).toBe(FLING);
  await board.button("Redo").click();
  await expect(board.element.getByRole("spinbutton", { name: "Columns" })).toHaveValue("2");
});

test("a size past the limit is refused, with the limit", async ({ site, page }) => {
  const board = await site.open("fling", FLING);
  await board.unfold("Draw it");
  await board.element.getByRole("spinbutton", { name: "Rows" }).fill("17");
  await page.keyboard.press("Enter");
  await expect(board.caption).toContainText("at most 16");
  await expect(board.element.getByRole("spinbutton", { name: "Rows" })).toHaveValue("4");
  expect(await board.text()).toBe(FLING);
});

test("bad text gets a place and a cause, and both the text and the board stay", async ({
  site,
}) => {
  const board = await site.open("maze", LOOP);
  const collapsed = "2 3\n_ _ _\n| |_|\n|_ _|_|";
  await (await board.openText()).fill(collapsed);
  await expect(board.element.getByRole("alert")).toContainText(/Line 3, column \d+: .*collapse/s);
  await expect(board.textBox).toHaveValue(collapsed);
  await expect(board.element.getByText("still the previous board")).toBeVisible();
  await expect(board.verdict).toContainText("Has a loop");
  await board.click([0, 0.5]);
  await expect(board.textBox).toHaveValue(collapsed);
  await board.button("Discard this text").click();
  await expect(board.textBox).toHaveValue(/\| \| \|_\|/);
});

test("markup in bad text stays text", async ({ site }) => {
  const board = await site.open("domino", "4\n1 1\n<img src=x> 2");
  await expect(board.element.locator("[part=error]")).toContainText("<img src=x>");
  await expect(board.element.locator("img")).toHaveCount(0);
});

test("typing follows after a pause, and never switches tab", async ({ site, page }) => {
  const board = await site.open("fling", FLING);
  await (await board.openText()).clear();
  await board.textBox.pressSequentially(MUTILATED);
  await expect(board.element.getByRole("alert")).toContainText(/domino/i);
  await board.textBox.clear();
  await board.textBox.pressSequentially("1\n1 3\nB.B");
  await expect(page.getByRole("application")).toHaveAccessibleName(/^Fling board, 1 .*by 3/);
});

test("endless work shows progress, leaves the page usable, and can be stopped", async ({
  site,
}) => {
  const board = await site.open("fling", CROWDED_FLING);
  await board.unfold("Explore");
  await board.button("Count solutions").click();
  await expect(board.element.getByRole("progressbar")).toBeVisible();
  await board.button("Stop").click();
  await expect(board.element.locator("[part=finding]")).toContainText(/stopped/i);
  await expect(board.element.locator("[part=finding]")).not.toContainText(/time ran out/i);
  await board.button("Try again").click();
  await expect(board.element.getByRole("progressbar")).toBeVisible();
  await expect(board.verdict).toContainText("Solvable");
});

test("a million cells can be zoomed into and edited, and the loop jumped to", async ({
  site,
  page,
}) => {
  const board = await site.open("maze", perfectMaze(1000));
  await expect(board.verdict).toContainText("No loops");
  await board.click([990, 990]);
  await expect(board.caption).toContainText("walls");
  const wall = await board.element.evaluate(({ controller }) => {
    const { board } = controller.state.history.now;
    const row = [990, 991, 992, 989, 988, 987, 993].find((row) => board.base[row * 1000 + 990] & 1);
    return [row, 990.5];
  });
  await board.click(wall);
  await expect(board.verdict).toContainText("Has a loop");
  await board.button("Show the whole board").click();
  await expect(board.caption).toContainText("Click to zoom in");
  await board.button("Jump to the evidence").click();
  await page.mouse.move(0, 0);
  await expect.poll(() => board.hueAt(wall)).toBe("orange");

  await board.button("Drag to pan").click();
  const before = await board.screenPoint(wall);
  await board.drag(wall, [wall[0] + 2, wall[1] + 2]);
  expect((await board.screenPoint(wall))[0]).toBeGreaterThan(before[0]);
  expect(await board.hueAt(wall)).toBe("orange");
  expect((await board.report()).loops).toBe(1);
});

for (const puzzle of ["fling", "domino", "maze"]) {
  test(`every ${puzzle} example reads cleanly and is decided`, async ({ site }) => {
    const board = await site.open(puzzle);
    await board.unfold("Examples");
    await board.unfold("For programmers");
    const examples = await board.element
      .locator(":is([slot=bring], [slot=programmers]) .chip")
      .all();
    const statuses = new Set();
    for (const example of examples) {
      await example.click();
      await board.settled();
      statuses.add((await board.report()).status);
      await expect(board.element.getByRole("alert")).toHaveCount(0);
    }
    expect(statuses.size).toBe(2);
  });
}

test("a stopped search is undecided, and can be run again", async ({ site, page }) => {
  const board = await site.open("maze");
  await page.evaluate(stallSearches);
  await site.paste(perfectMaze(1500));
  await board.button("Stop").click();
  await expect(board.verdict).toContainText("Undecided");
  await page.evaluate(() => stopStalling());
  await board.button("Search again").click();
  await expect(board.verdict).toContainText("No loops");
});

test("undo in the middle of a drag takes back the drag alone", async ({ site, page }) => {
  const board = await site.open("fling", FLING);
  await page.mouse.move(...(await board.screenPoint([1, 1])));
  await page.mouse.down();
  await page.keyboard.press("ControlOrMeta+Z");
  await page.mouse.move(...(await board.screenPoint([1, 3])));
  await page.mouse.up();
  expect(await board.text()).toBe(FLING);
  await board.button("Redo").click();
  expect(await board.text()).toBe(FLING.replace(".....", ".B..."));
});
