import { readFileSync } from "node:fs";
import { fling } from "../../lib/index.js";
import { FLING } from "../support/boards.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import {
  DECIDING_WALL,
  FACE,
  FAINT_WALL,
  mazeSvg,
  onRing,
  PICTURED_MAZE,
  rendered,
  roundMazeSvg,
} from "../support/pictures.ts";
import { holdTimers } from "../support/timers.ts";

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

type Board = Awaited<ReturnType<Site["open"]>>;

const reportOf = (board: Board) => board.element.evaluate((element) => element.report);

/** Drags through pixels of a picture that is `width` across. */
async function dragOn(board: Board, width: number, ...pixels: number[][]) {
  const { mouse } = board.element.page();
  const box = await board.element.locator(".board .sheet").boundingBox();
  for (const [index, [x, y]] of pixels.entries()) {
    const scale = box.width / width;
    await mouse.move(box.x + x * scale, box.y + y * scale, { steps: 3 });
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

async function nudgeCorner(board: Board, key: string) {
  await board.button("Adjust the grid").click();
  await board.button("Top left corner").press(key);
  await board.button("Done").click();
  await expect(board.button("Adjust the grid")).toBeVisible();
}

async function openRoundMaze(site: Site, options = {}) {
  const board = await site.open("maze");
  await choose(site, await rendered(site.page, roundMazeSvg(options)));
  await expect(board.element.locator(".traced")).toBeVisible();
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
  await expect.poll(() => board.hueAt([0, 0])).toBe("orange");
  await board.button("Hide the picture").click();
  await expect.poll(() => board.hueAt([0, 0])).not.toBe("orange");
});

test("an unsure wall that cannot matter is marked beside the verdict", async ({ site }) => {
  const board = await openMaze(site, FAINT_WALL);
  const note = board.element.locator(".note.unsure");
  await expect(note).toContainText("One ringed place is unclear");
  await expect(board.verdict).toContainText("Has a loop");
  const { passages } = await board.report();
  await board.click([2.5, 2]);
  await expect(note).toHaveCount(0);
  await expect.poll(async () => (await board.report()).passages).toBe(passages - 1);
  await board.button("Undo").click();
  await board.button("It is right").click();
  await expect(note).toHaveCount(0);
});

test("there is no verdict until the wall that decides it has been asked about", async ({
  site,
  page,
}) => {
  const board = await site.open("maze");
  await board.report();
  await board.element.evaluate((element) => {
    globalThis.verdicts = [];
    element.addEventListener("gridproof-verdict", ({ detail }) => verdicts.push(detail.answer));
  });
  await choose(site, await rendered(page, mazeSvg(FAINT_WALL + DECIDING_WALL)));
  await expect(board.verdict).toContainText("Is there a wall here? One unclear place decides");
  await expect(board.verdict.getByRole("img")).toHaveAccessibleName(/below row 1, column 5/);
  expect(await reportOf(board)).toBeNull();
  expect(await page.evaluate(() => verdicts)).toEqual([]);

  await board.button("Wall").click();
  await expect(board.verdict).toContainText("No loops");
  await board.button("Undo").click();
  await board.button("No wall").click();
  await expect(board.verdict).toContainText("Has a loop");
  expect(await page.evaluate(() => verdicts)).toEqual(["YES", "NO"]);
});

test("a picture that leaves open which squares are meant asks", async ({ site }) => {
  const board = await openMaze(site);
  await board.element.evaluate((element) => {
    const { picture } = element;
    element.picture = { ...picture, reading: { ...picture.reading, isPlacementSure: false } };
  });
  await expect(board.verdict).toContainText("Is the outlined part the whole board?");
  expect(await reportOf(board)).toBeNull();
  await board.button("Yes").click();
  await expect(board.verdict).toContainText("Has a loop");
  await board.button("Undo").click();
  await board.button("Trace its walls instead, with no grid").click();
  await expect(board.verdict).toContainText("goes round a piece of wall");
});

test("an open question, and then its answer, outlast a reload", async ({ site }) => {
  const board = await openMaze(site, DECIDING_WALL);
  await expect(board.button("No wall")).toBeVisible();
  await site.page.reload();
  await expect(board.verdict).toContainText("Is there a wall here?");
  expect(await reportOf(board)).toBeNull();
  await board.button("Wall").click();
  await expect(board.verdict).toContainText("No loops");
  await site.page.reload();
  await expect(board.button("Adjust the grid")).toBeVisible();
  await expect(board.verdict).toContainText("No loops");
});

test("corrections and the picture outlast any number of adjustments, Back and a reload", async ({
  site,
  page,
}) => {
  const board = await openMaze(site, '<circle cx="40" cy="40" r="9" fill="#fb9"/>');
  await board.click([0.5, 4]);
  await board.click([2.5, 0]);
  const corrected = await board.text();
  expect(corrected).not.toBe(PICTURED_MAZE);
  for (let turn = 0; turn < 6; turn++)
    await nudgeCorner(board, turn % 2 ? "ArrowRight" : "ArrowDown");
  expect(await board.text()).toBe(corrected);

  await board.element.evaluate((element) => element.open({ text: "1 1\n _\n|_|\n" }));
  await expect(board.button("Adjust the grid")).toHaveCount(0);
  await page.goBack();
  await expect(board.button("Adjust the grid")).toBeVisible();
  await site.page.reload();
  await nudgeCorner(board, "ArrowUp");
  expect(await board.text()).toBe(corrected);
});

test("a picture and its open question are exported and imported with the board", async ({
  site,
  browser,
}) => {
  const board = await openMaze(site, DECIDING_WALL);
  const code = await board.element.evaluate((element) => element.linkCode());
  const exported = await site.exportProgress();
  const elsewhere = new Site(await browser.newPage(), site.url);
  const imported = await elsewhere.open("maze");
  await elsewhere.importProgress(exported);
  await expect(elsewhere.page.getByText(/^Imported/)).toBeVisible();
  await elsewhere.page.keyboard.press("Escape");
  await elsewhere.page.goto(`${site.url}#/maze?board=${code}`);
  await expect(imported.verdict).toContainText("Is there a wall here?");
  await elsewhere.page.close();
});

test("other rows and columns read the picture again, as one step", async ({ site }) => {
  const board = await openMaze(site);
  await board.unfold("Draw it");
  await board.element.getByLabel("Columns").fill("10");
  await board.element.getByLabel("Columns").blur();
  // The wall that stood one cell from the left now stands two from it.
  await expect.poll(() => board.text()).toMatch(/^4 10\n.*\n\|[ _]{3}\|/);
  await expect(board.button("Adjust the grid")).toBeVisible();
  await board.button("Undo").click();
  expect(await board.text()).toBe(PICTURED_MAZE);
});

test("Escape abandons an adjustment", async ({ site, page }) => {
  const board = await openMaze(site);
  const saved = () => board.element.evaluate((element) => element.save());
  const before = await saved();
  await board.button("Adjust the grid").click();
  await expect(board.button("Top left corner")).toBeVisible();
  await dragOn(board, 240, [220, 20], [150, 60]);
  await page.keyboard.press("Escape");
  await expect(board.button("Adjust the grid")).toBeVisible();
  expect(await saved()).toEqual(before);
});

test("a tool that was left on does not keep the next picture from being corrected", async ({
  site,
  page,
}) => {
  const board = await site.open("maze");
  await board.element.evaluate((element) => element.setAttribute("layer", "route"));
  await expect(board.verdict).toContainText("Shortest route");
  await choose(site, await rendered(page, mazeSvg()));
  await expect(board.verdict).toContainText("Has a loop");
  await board.click([0.5, 4]);
  await expect(board.verdict).toContainText("No loops");
});

test("a picture that is opened in Play is a game", async ({ site, page }) => {
  const board = await site.open("fling");
  await board.element.evaluate((element) => element.setAttribute("mode", "play"));
  await choose(site, await rendered(page, await fling.svg(FLING, { answer: "hidden" })));
  await expect.poll(() => board.text()).toBe(FLING);
  await expect(board.button("Hint")).toBeVisible();
  expect(await board.element.evaluate((element) => element.status.showsAnswer)).toBe(false);
});

test("in the dark theme, the walls stand out from the picture", async ({ site, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await openMaze(site);
  await board.drawn();
  const lightness = async (point) =>
    (await board.colourAt(point)).slice(0, 3).reduce((a, b) => a + b) / 3;
  await expect
    .poll(async () => (await lightness([0, 0])) - (await lightness([0, 0.5])))
    .toBeGreaterThan(120);
});

test("a round maze is shown on its picture, where a wall or a gap can be painted", async ({
  site,
}) => {
  const board = await openRoundMaze(site, { free: 3 });
  await expect(board.verdict).toContainText("goes round a piece of wall that stands free");
  await expect(board.element.locator(".figures")).toHaveCount(0);
  await board.button("Wall").click();
  await dragOn(board, 600, onRing(3, 300), onRing(4, 300));
  await expect(board.verdict).toContainText("No loops");
  await board.button("Gap").click();
  await dragOn(board, 600, onRing(2.5, 185), onRing(2.5, 215));
  await expect(board.verdict).toContainText("Has a loop");
  await board.button("Undo").click();
  await expect(board.verdict).toContainText("No loops");
  await site.page.reload();
  await expect(board.element.locator(".traced")).toBeVisible();
  await expect(board.verdict).toContainText("No loops");
});

test("a traced maze stays one recent board, on its picture, when a stroke leaves a harmless doubt", async ({
  site,
  page,
}) => {
  const board = await openRoundMaze(site, { free: 3 });
  await board.button("Wall").click();
  // It all but touches the ring beside it, in a maze that has a loop either way.
  await dragOn(board, 600, [267, 111], [333, 111]);
  const strokes = () => board.element.evaluate(({ picture }) => picture.reading.tracing.strokes);
  await expect.poll(strokes).toHaveLength(1);
  await page.reload();
  await expect(board.verdict).toContainText("goes round a piece of wall that stands free");
  await expect(board.element.locator(".traced")).toBeVisible();
  await site.unfold("Recent");
  await expect(page.locator(".recent li")).toHaveCount(1);
});

test("two taps choose a round maze's ends, and a wall between them closes the route", async ({
  site,
}) => {
  const board = await openRoundMaze(site);
  await dragOn(board, 600, onRing(0, 0));
  await expect(board.element.locator(".caption")).toHaveText("Now choose the goal.");
  await dragOn(board, 600, onRing(6.5, 200));
  await expect(board.verdict).toContainText("This route leads from the start to the goal");
  await board.button("Wall").click();
  await dragOn(board, 600, onRing(4, 178), onRing(4, 202));
  await expect(board.verdict).toContainText("This wall cuts the start off from the goal");
});

test("a round maze is played on its own picture, from the ends that were chosen", async ({
  site,
}) => {
  const board = await openRoundMaze(site);
  await dragOn(board, 600, onRing(0, 0));
  await expect(board.caption).toHaveText("Now choose the goal.");
  await dragOn(board, 600, onRing(6.5, 200));
  await expect(board.verdict).toContainText("This route leads");
  const { route, rows, cols } = await board.report();
  const { corners } = await board.element.evaluate(({ picture }) => picture.reading.placement);
  const [[left, top], , [right, bottom]] = corners;
  const pixels = route.cells.map(([row, col]) => [
    left + ((col + 0.5) / cols) * (right - left),
    top + ((row + 0.5) / rows) * (bottom - top),
  ]);
  await board.button("Play").click();
  await expect(board.caption).toContainText("Drag along the corridors");
  await dragOn(board, 1200, pixels.at(-1));
  expect(await board.moves()).toEqual([]);
  await dragOn(board, 1200, ...pixels.filter((_, at) => at % 6 === 0), pixels.at(-1));
  await expect(board.element.locator("[part=game]")).toContainText("You reached the goal.");
  await expect(board.element.locator(".traced")).toBeVisible();
});

test("a green and a red spot are a round maze's ends", async ({ site }) => {
  const spot = ([x, y], fill) => `<circle cx="${x}" cy="${y}" r="11" fill="${fill}"/>`;
  const more = spot(onRing(0, 0), "#1a4") + spot(onRing(6.5, 200), "#e22");
  const board = await openRoundMaze(site, { more });
  await expect(board.verdict).toContainText("This route leads");
  // The picture is rendered at twice its size.
  const start = board.element.locator(".traced text").first();
  for (const axis of ["x", "y"])
    expect(Math.abs((await start.getAttribute(axis)) - 600)).toBeLessThan(40);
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
  await board.element.locator(".toolbar").getByLabel("Columns").fill("3");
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
  await expect(board.element.getByRole("alert")).toContainText("No maze was found");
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

test("a damaged file or a costly SVG is refused, and the board stays", async ({ site, page }) => {
  const board = await site.open("maze");
  const before = await board.text();
  const noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="100000"/></filter>';
  const costly = mazeSvg(`${noise}<rect width="240" height="200" filter="url(#f)"/>`);
  const files = [
    [{ name: "a.svg", mimeType: "", buffer: Buffer.from(costly) }, "too long to draw"],
  ];
  for (const type of ["image/jpeg", "image/png", "image/webp"]) {
    const { buffer, ...file } = await rendered(page, mazeSvg(), type);
    files.push([
      { ...file, buffer: buffer.subarray(0, 0.8 * buffer.length) },
      "damaged or cut short",
    ]);
  }
  for (const [file, why] of files) {
    await choose(site, file);
    await expect(board.element.getByRole("alert")).toContainText(why);
    await board.button("Dismiss").click();
  }
  expect(await board.text()).toBe(before);
});

test("Stop ends the reading at once, even while the browser is decoding", async ({
  site,
  page,
}) => {
  const board = await site.open("maze");
  await page.evaluate(() => {
    globalThis.createImageBitmap = () => new Promise(() => {});
  });
  await choose(site, await rendered(page, mazeSvg()));
  const before = await board.text();
  await board.button("Stop").click();
  await expect(board.button("Stop")).toHaveCount(0);
  expect(await board.element.evaluate(({ isOpening }) => isOpening)).toBe(false);
  expect(await board.text()).toBe(before);
  await expect(board.verdict).toContainText("Has a loop");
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
  // An idle worker that has grown large would end after some seconds.
  await holdTimers(page, 10_000);
  await choose(site, await rendered(page, mazeSvg(), "image/jpeg", 16));
  await expect.poll(() => board.text()).toBe(PICTURED_MAZE);
  expect(page.workers()).toHaveLength(1);
});

test("a screenshot's balls keep their own colours as the solution is followed", async ({
  site,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await site.open("fling");
  const balls = [
    [1, 0, "#e05010", "orange"],
    [1, 3, "#20a040", "green"],
    [4, 2, "#8030d0", "purple"],
  ];
  const lines = Array.from(
    { length: 7 },
    (_, at) => `M${20 + 60 * at} 20V380M20 ${20 + 60 * at}H380`,
  );
  const discs = balls.map(
    ([row, col, fill]) =>
      `<circle cx="${50 + 60 * col}" cy="${50 + 60 * row}" r="23" fill="${fill}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><rect width="400" height="400" fill="#f4f0e4"/>
    <path d="${lines.join("")}" stroke="#888" stroke-width="2"/>${discs.join("")}</svg>`;
  await choose(site, await rendered(page, svg));
  await expect(board.next).toContainText("a5 right");
  await board.next.click();
  // Beside the middle of a ball, clear of its number.
  await expect.poll(() => board.hueAt([1, 2.3])).toBe("orange");
  await expect.poll(() => board.hueAt([4, 2.3])).toBe("purple");
});
