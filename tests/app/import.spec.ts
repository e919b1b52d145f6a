import { expect, test } from "../support/fixtures.ts";

const SHEET = [
  "Garden,a,b,c,d,e,note",
  "n,yew,yew,yew,yew,yew,north",
  "m,yew,lawn,lawn,lawn,yew,",
  "k,yew,lawn,yew,lawn,yew,pond",
  "p,yew,lawn,lawn,lawn,yew,",
  "s,yew,yew,yew,yew,yew,south",
].join("\n");
const RING = "5 5\n#####\n#...#\n#.#.#\n#...#\n#####\n";
const EITHER = "1100\n1110\n0000";

test("a refused text is shown in cells, whose block and meanings give a board", async ({
  site,
  page,
}) => {
  const board = await site.open("maze");
  const before = await board.text();
  await site.paste(SHEET);
  const tool = board.element.getByRole("region", { name: "How should this text be read?" });
  await expect(tool.getByLabel("Separator")).toHaveValue("comma");
  await expect(board.verdict).toBeHidden();
  const cell = (row, column) => tool.locator("tr").nth(row).locator("> *").nth(column);
  await cell(2, 2).click();
  await cell(6, 6).click();
  await expect(tool.getByLabel("Columns")).toHaveValue("2-6");
  await expect(tool.getByRole("status")).toContainText("Say what “yew” means");
  await tool.getByLabel("Meaning of yew").selectOption("wall");
  await tool.getByLabel("Meaning of lawn").selectOption("floor");
  await expect(tool.getByRole("status")).toContainText(/loop.*5 by 5/is);
  await cell(6, 0).click();
  await expect(tool.getByRole("status")).toContainText("4 by 5");
  await tool.getByLabel("Rows").fill("2-6");
  await expect(tool.getByRole("status")).toContainText("5 by 5");
  expect(await board.text()).toBe(before);
  await tool.getByRole("button", { name: "Use this board" }).click();
  await expect.poll(() => board.text()).toBe(RING);
  await expect(tool).toBeHidden();

  await page.reload();
  await board.element.getByRole("button", { name: "Choose how to read it" }).click();
  await expect(tool.getByLabel("Meaning of yew")).toHaveValue("wall");
  await tool.getByLabel("Rows").press("Escape");
  await expect(board.canvas).toBeVisible();
});

test("rival readings stand side by side with their verdicts", async ({ site }) => {
  const board = await site.open("maze");
  await site.paste(EITHER);
  const tool = board.element.getByRole("region", { name: "Which board did you mean?" });
  await expect(tool.getByRole("status")).toHaveText([/no loops/i, /a loop/i]);
  await tool.getByRole("button", { name: "Swap walls and floor" }).click();
  await expect.poll(() => board.text()).toBe("3 4\n..##\n...#\n####\n");
});

test("cancelling brings back the board, and keeps the text", async ({ site }) => {
  const board = await site.open("maze");
  await site.paste(SHEET);
  await board.element.getByRole("button", { name: "Cancel" }).click();
  await expect(board.canvas).toBeVisible();
  await board.element.getByRole("button", { name: "Choose how to read it" }).click();
  await expect(board.element.getByRole("group", { name: "The text, in cells" })).toContainText(
    "pond",
  );
});
