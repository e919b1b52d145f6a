import { readFileSync } from "node:fs";
import { fling } from "../../lib/index.js";
import { FLING } from "../support/boards.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { FACE, FAINT_WALL, mazeSvg, PICTURED_MAZE, rendered } from "../support/pictures.ts";

async function choose(site: Site, file: { name: string; mimeType: string; buffer: Buffer }) {
  const chooser = site.page.waitForEvent("filechooser");
  await site.fromMenu("Open a file…");
  await (await chooser).setFiles(file);
}

async function openMaze(site: Site, more = "") {
  const board = await site.open("maze");
  await choose(site, await rendered(site.page, mazeSvg(more)));
  await expect(board.button("Adjust the grid")).toBeVisible();
  return board;
}

test("a pasted picture is read here, by a part that loads only then", { tag: "@quick" }, async ({
  site,
  page,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const board = await site.open("maze");
  expect(requests.join()).not.toMatch(/picture/);
  const { buffer } = await rendered(page, mazeSvg());
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(
    (bytes) => {
      const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    },
    [...buffer],
  );
  await page.keyboard.press("ControlOrMeta+V");
  await expect.poll(() => board.text()).toBe(PICTURED_MAZE);
  await expect(board.verdict).toContainText("Has a loop");
  expect(requests.join()).toMatch(/picture/);
  expect(requests.filter((request) => !request.startsWith(`GET ${site.url}`))).toEqual([]);
});

test("a dropped JPEG is read, whatever its name says", async ({ site, page }) => {
  const board = await site.open("maze");
  const { buffer } = await rendered(page, mazeSvg(), "image/jpeg");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "maze.txt"));
      return data;
    },
    [...buffer],
  );
  await board.canvas.dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => board.text()).toBe(PICTURED_MAZE);
});

test("the panel opens a WebP, and a Fling screenshot goes to its own tab", async ({
  site,
  page,
}) => {
  const board = await site.open("maze");
  await board.unfold("From a picture");
  const chooser = page.waitForEvent("filechooser");
  await board.button("Open a picture").click();
  const level = await fling.svg(FLING, { answer: "hidden" });
  await (await chooser).setFiles(await rendered(page, level, "image/webp"));
  await expect.poll(() => site.board("fling").text()).toBe(FLING);
});

test("the picture lies under the board, until it is hidden", async ({ site }) => {
  const board = await openMaze(site, '<circle cx="40" cy="40" r="9" fill="#f00"/>');
  expect(await board.hueAt([0, 0])).toBe("orange");
  await board.button("Hide the picture").click();
  await expect.poll(() => board.hueAt([0, 0])).not.toBe("orange");
});

test("an unsure wall is marked, and a tap fixes it and the verdict", async ({ site }) => {
  const board = await openMaze(site, FAINT_WALL);
  const note = board.element.locator(".note.unsure");
  await expect(note).toContainText("One ringed place is unclear");
  await expect(note).toContainText("the wall below");
  const { passages } = await board.report();
  await board.click([2.5, 2]);
  await expect(note).toHaveCount(0);
  await expect.poll(async () => (await board.report()).passages).toBe(passages - 1);
  await expect(board.button("Adjust the grid")).toBeVisible();
  await board.button("Undo").click();
  await board.button("It is right").click();
  await expect(note).toHaveCount(0);
});

test("the corners are dragged, and the rows and columns set", async ({ site, page }) => {
  const board = await openMaze(site);
  await board.button("Adjust the grid").click();
  const sheet = await board.element.locator(".placing .sheet").boundingBox();
  const at = (x: number, y: number) =>
    [sheet.x + (x / 240) * sheet.width, sheet.y + (y / 200) * sheet.height] as const;
  for (const y of [20, 180]) {
    await page.mouse.move(...at(220, y));
    await page.mouse.down();
    await page.mouse.move(...at(142, y + 2), { steps: 3 });
    await page.mouse.up();
  }
  await board.unfold("Draw it");
  await board.element.getByLabel("Columns").fill("3");
  await board.button("Done").click();
  await expect.poll(() => board.text()).toMatch(/^4 3\n _ _ _\n\| \| {2}_ ?\n\| \|_/);
  await expect(board.verdict).toContainText("No loops");
});

test("the picture is saved with its loop drawn on it", async ({ site, page }) => {
  const board = await openMaze(site);
  const { cycle } = await board.report();
  await board.drawn();
  const saving = page.waitForEvent("download");
  await board.button("Save it with the marks").click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe("picture-marked.png");
  const colourful = await page.evaluate(
    async ([bytes, cells]) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return cells.map(([row, col]) => {
        const { data } = context.getImageData(80 * col + 70, 80 * row + 70, 20, 20);
        return data.some((red, at) => at % 4 === 0 && red > data[at + 2] + 60);
      });
    },
    [[...readFileSync(await saved.path())], [[0, 0], ...cycle]],
  );
  expect(colourful).toEqual([false, ...cycle.map(() => true)]);
});

test("a picture with no grid is refused, and the grid can be placed by hand", async ({
  site,
  page,
}) => {
  const board = await site.open("maze");
  const before = await board.text();
  await choose(site, await rendered(page, FACE));
  await expect(board.element.getByRole("alert")).toContainText("No square grid was found");
  expect(await board.text()).toBe(before);
  await board.button("Place the grid yourself").click();
  await expect(board.button("Top left corner")).toBeVisible();
});

test("a picture past the limit is refused before it is decoded", async ({ site, page }) => {
  const board = await site.open("maze");
  const file = await rendered(page, mazeSvg());
  // The width and height in the header. Decoding would find the file damaged instead.
  for (const offset of [16, 20]) file.buffer.writeUInt32BE(20_000, offset);
  await choose(site, file);
  await expect(board.element.getByRole("alert")).toContainText(
    "20000 by 20000 pixels is too large",
  );
});

test("an SVG runs no script and fetches nothing", async ({ page, host }) => {
  const site = new Site(page, (await host()).url);
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const named = `${site.url}named-by-the-svg`;
  const svg = mazeSvg(`<script>top.hasRun = true; fetch("${named}")</script>
    <image href="${named}.png" width="9" height="9" onerror="top.hasRun = true"/>
    <style>@import url("${named}.css");</style><use href="${named}.svg#a"/>`);
  const board = await site.open("maze", svg);
  await expect.poll(() => board.text()).toBe(PICTURED_MAZE);
  expect(await page.evaluate(() => globalThis.hasRun)).toBeUndefined();
  expect(requests.filter((url) => url.startsWith(named))).toEqual([]);
});

test("a browser that gives noise for pixels is named as the cause", async ({ site, page }) => {
  const board = await site.open("maze");
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(new Uint8ClampedArray(4 * width * height).fill(7), width);
  });
  await choose(site, await rendered(page, mazeSvg()));
  await expect(board.element.getByRole("alert")).toContainText("allow canvas data");
});

test("a 12-megapixel picture is read in the worker", async ({ site, page }) => {
  const board = await site.open("maze");
  await choose(site, await rendered(page, mazeSvg(), "image/jpeg", 16));
  await expect.poll(() => board.text()).toBe(PICTURED_MAZE);
  expect(page.workers()).toHaveLength(1);
});
