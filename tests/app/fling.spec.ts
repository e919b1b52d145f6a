import { FLING } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

const SAMPLE =
  "4\n5 5\n.....\n.....\n..B..\n.....\n.B..B\n1 3\nB.B\n3 4\nBB..\n....\n.B..\n1 1\nB\n";

test("a pasted board is solved, and a click changes the verdict and its evidence", async ({
  site,
}) => {
  const board = await site.open("fling", "1\n3 5\nB...B\n.....\n.....\n");
  await expect(board.verdict).toContainText("Solvable");
  await expect(board.element.locator(".moves li")).toHaveText([/^1 (a3 right|e3 left)$/]);
  expect(await board.hueAt([0, 2])).toBe("orange");

  await board.click([2, 0]);
  await board.click([0, 4]);
  await board.click([0, 1]);
  expect(await board.text()).toBe("1\n3 5\nBB...\n.....\nB....\n");
  await expect(board.verdict).toContainText("No solution");
  await expect(await board.openText()).toHaveValue("1\n3 5\nBB...\n.....\nB....\n");
  expect((await board.report()).reason.kind).toMatch(/exhausted|split/);
});

test("groups that never meet have the same colours in the sentence and on the board", async ({
  site,
}) => {
  const board = await site.open("fling", "1\n4 6\nB.B...\n......\n...B.B\n......\n");
  const mentions = board.verdict.locator(".mention");
  await expect(mentions).toHaveClass([/tone-piece/, /tone-mark/]);
  expect([await board.hueAt([0.25, 0]), await board.hueAt([2.25, 3])]).toEqual(["blue", "orange"]);

  await board.page.mouse.move(...(await board.screenPoint([2, 3])));
  await expect(mentions.nth(1)).toHaveClass(/lit/);
  const unlit = await board.colourAt([0, 1]);
  await mentions.first().hover();
  await expect.poll(() => board.colourAt([0, 1])).not.toEqual(unlit);
});

test("the timeline steps, scrubs and plays to a single ball", async ({ site }) => {
  const board = await site.open("fling", FLING);
  const { moves } = await board.report();
  const slider = board.element.getByRole("slider");
  await expect(board.next).toContainText(moves[0].direction);
  await board.next.click();
  await expect(board.caption).toHaveText(new RegExp(`Move 2 of 3: .. ${moves[1].direction}`));
  await expect(board.element.locator(".moves [aria-current]")).toContainText(moves[1].direction);
  await board.button("Play the answer").click();
  await expect(slider).toHaveValue("3");
  await expect(board.button("Play the answer")).toBeVisible();
  const hues = [];
  for (let square = 0; square < 20; square++)
    hues.push(await board.hueAt([Math.floor(square / 5), square % 5]));
  expect(hues.filter((hue) => hue === "blue")).toHaveLength(1);
  await slider.fill("0");
  await expect(slider).toHaveAttribute("aria-valuetext", /^Move 1 of 3/);
  expect(await board.text()).toBe(FLING);
});

test("a file of many boards shows every answer, opens each, and is compared with other output", async ({
  site,
  page,
}) => {
  const board = await site.open("fling", SAMPLE);
  const answers = board.element.locator("[part=answers] button");
  await expect(answers).toHaveText(["1 Yes", "2 Yes", "3 No", "4 Yes"]);
  await board.button("Copy the output").click();
  await expect.poll(() => site.clipboard()).toBe("Yes\nYes\nNo\nYes\n");
  await board.element.getByLabel("Your program’s output").fill("Yes\nYes\nYes\nYes\n");
  await expect(board.element.getByText("It differs on 1 board.")).toBeVisible();
  await answers.nth(2).click();
  await expect(board.verdict).toContainText("No solution");
  await expect(board.element.getByText("Board 3 of 4")).toBeVisible();
  await expect(board.element.getByRole("button", { name: "3 No, yours Yes" })).toBeVisible();

  await page.goBack();
  await expect(board.element.getByText("Board 1 of 4")).toBeVisible();
  await board.canvas.focus();
  await site.paste("Yes\nYes\nNo\nYes\n");
  await expect(board.element.getByText("No verdict differs.")).toBeVisible();
  await board.button("Play").click();
  await expect(answers.first()).toHaveText("1 …");
});

test("a click part-way through a solution rewinds it, and edits nothing", async ({ site }) => {
  const board = await site.open("fling", FLING);
  await board.next.click();
  await expect(board.caption).toContainText("Move 2 of 3");
  await board.click([1, 1]);
  await expect(board.element.getByRole("slider")).toHaveValue("0");
  expect(await board.text()).toBe(FLING);
});
