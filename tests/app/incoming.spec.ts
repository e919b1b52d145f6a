import { LOOP, MUTILATED } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

test("a dropped UTF-16 file from Windows opens", async ({ site, page }) => {
  const board = await site.open("maze");
  const bytes = [...Buffer.from(`\ufeff${LOOP.replaceAll("\n", "\r\n")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "maze.txt"));
    return data;
  }, bytes);
  await board.canvas.dispatchEvent("dragover", { dataTransfer });
  await expect(page.locator("gridproof-app")).toHaveAttribute("dropping");
  await board.canvas.dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => board.text()).toBe(LOOP);
  await expect(page.locator("gridproof-app")).not.toHaveAttribute("dropping");
});

test("an opened file of another puzzle switches tab, and leaves the first tab as it was", async ({
  site,
  page,
}) => {
  const fling = await site.open("fling");
  const before = await fling.text();
  const chooser = page.waitForEvent("filechooser");
  await site.fromMenu("Open a file…");
  // iOS may discard an input that is in no page.
  expect(await (await chooser).element().evaluate((input) => input.isConnected)).toBe(true);
  await (await chooser).setFiles({
    name: "in.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(LOOP),
  });
  await expect.poll(() => site.board("maze").text()).toBe(LOOP);
  await expect(page).toHaveURL(/#\/maze\?board=/);
  await page.getByRole("link", { name: "Fling" }).click();
  expect(await fling.text()).toBe(before);
  await expect(fling.element.getByRole("alert")).toHaveCount(0);
});

test("pasting another puzzle over the text box switches tab too", async ({ site }) => {
  const board = await site.open("maze");
  await board.openText();
  await board.textBox.selectText();
  await site.paste(MUTILATED.replace("8 8", "2 1"));
  await expect(site.board("domino").verdict).toContainText("Can be tiled");
});

test("where a reading was a choice, the page says so and offers the other", async ({ site }) => {
  const board = await site.open("maze", "1 1 1\n1 0 1\n1 1 1\n");
  const notes = board.element.locator("[part=notes]");
  await expect(notes).toContainText(/wall/);
  await expect(board.verdict).toContainText("No loops");
  await notes.getByRole("button").first().click();
  await expect(board.verdict).toContainText("Has a loop");
  await board.openText();
  await board.textBox.press("ControlOrMeta+End");
  await board.textBox.pressSequentially("0 0 0");
  await expect(board.canvas).toHaveAccessibleName(/board, 4/);
  await expect(board.verdict).toContainText("Has a loop");
  await notes.getByRole("button").first().click();
  await expect(board.verdict).toContainText("No loops");
});

test("a file past the limit is refused by name, before it is read", async ({ site, page }) => {
  const board = await site.open("maze", LOOP);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(Array(129).fill(new Blob([new Uint8Array(1 << 20)])), "huge.txt"));
    return data;
  });
  await board.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(site.notices).toContainText(/huge\.txt could not be opened: .*128 MiB/);
  expect(await board.text()).toBe(LOOP);
});

for (const [how, link] of [
  ["from another site", "https://example.org/gridproof/#/domino?board=1.8x8.khriAA73cee826"],
  ["from a disk", "file:///C:/My%20files/gridproof.html#/domino?board=1.8x8.khriAA73cee826\n"],
  ["wrapped by a mail", "<https://example.org/#/embed/domino?board=1.8x8.khri\nAA73cee826>."],
]) {
  test(`a link ${how} opens, pasted into Text or on the page`, async ({ site, page }) => {
    const maze = await site.open("maze", LOOP);
    await maze.openText();
    await maze.textBox.selectText();
    await site.paste(link);
    await expect.poll(() => site.board("domino").text()).toBe(MUTILATED);
    await page.goBack();
    await expect(maze.textBox).toHaveValue(LOOP);
    await site.paste(link);
    await expect.poll(() => site.board("domino").text()).toBe(MUTILATED);
  });
}
