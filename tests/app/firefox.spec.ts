// The main flows in Firefox, which Playwright cannot drive unless it is its own build.

import { pathToFileURL } from "node:url";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.ts";
import { FLING, LOOP, NO_LOOP } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";
import { mazeSvg, rendered } from "../support/pictures.ts";
import { STRICT_POLICY } from "../support/server.ts";

test.describe.configure({ mode: "default" });

let browser: Browser;
test.beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    timeout: 100_000,
    // With this, whatever is read back from a canvas is noise.
    extraPrefsFirefox: { "privacy.resistFingerprinting": true },
  });
});
test.afterAll(() => browser.close());

const textOf = (page: Page, selector: string) =>
  page.$eval(`>>> ${selector}`, (element) => element.value ?? element.textContent).catch(() => "");

const CANVAS = ">>> .board > canvas";
const boardOf = (page: Page) =>
  page.$eval(CANVAS, (canvas) => canvas.getRootNode().host.board).catch(() => "");

test("the judge runs Python and JavaScript in its sandbox", async ({ host }) => {
  test.slow();
  const files = {
    "judge.html": '<script src="gridproof-judge.js"></script><gridproof-judge puzzle="domino">',
  };
  const page = await browser.newPage();
  await page.goto(`${(await host({ files })).url}judge.html`);
  const run = (language, code) =>
    page.$eval("gridproof-judge", (judge, program) => Object.assign(judge, program).run(), {
      language,
      code,
    });
  const crash = (line) => ({ outcome: "crash", errors: expect.stringMatching(line) });
  expect(await run("javascript", "\nnull.x")).toMatchObject(crash(/solution\.js:2:/));
  expect(await run("python", "\n1 / 0")).toMatchObject(crash(/line 2/));
});

async function open(address: string, text: string) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(address);
  await expect.poll(() => textOf(page, "[part=reason]")).not.toBe("");
  await page.locator(">>> button::-p-text(My board)").click();
  await page.locator(">>> summary::-p-text(Text)").click();
  await expect.poll(() => textOf(page, "textarea")).not.toBe("");
  await page.$eval(">>> textarea", (box) => box.select());
  await page.type(">>> textarea", text);
  await expect.poll(() => boardOf(page)).toBe(text);
  await expect.poll(() => textOf(page, "[part=reason]")).not.toBe("");
  return page;
}

function screenPoint(page: Page, place: number[]): Promise<[number, number]> {
  return page.$eval(
    CANVAS,
    async (canvas, [row, col]) => {
      canvas.scrollIntoView({ block: "nearest" });
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const { view } = canvas.getRootNode().host.controller.input.surface;
      const { x, y } = canvas.getBoundingClientRect();
      return [
        x + (view.x + (col + 0.5) * view.cell) / view.ratio,
        y + (view.y + (row + 0.5) * view.cell) / view.ratio,
      ];
    },
    place,
  );
}

test("Firefox edits a maze under the strict policy, and keeps it over a reload", async ({
  host,
}) => {
  const { url } = await host({
    base: "/sub/",
    headers: { "Content-Security-Policy": STRICT_POLICY },
  });
  const page = await open(`${url}#/maze`, NO_LOOP);
  await page.mouse.click(...(await screenPoint(page, [0, 0.5])));
  await expect.poll(() => textOf(page, "[part=verdict]")).toContain("Has a loop");
  await page.reload();
  await expect.poll(() => boardOf(page)).toBe(LOOP);
});

test("Firefox plays Fling to a win by dragging", async ({ host }) => {
  const page = await open(`${(await host()).url}#/fling`, FLING);
  const moves = await page.$eval(">>> gridproof-fling", (element) => element.report.moves);
  await page.locator(">>> button::-p-text(Play)").click();
  for (const { from, direction } of moves) {
    const [x, y] = await screenPoint(page, from);
    const [right, down] = { up: [0, -70], down: [0, 70], left: [-70, 0], right: [70, 0] }[
      direction
    ];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + right, y + down);
    await page.mouse.up();
  }
  await expect.poll(() => textOf(page, "[part=game]")).toContain("Solved!");
});

test("Firefox paints a ball blue, though it hides what a canvas holds", async ({ host, page }) => {
  const firefox = await open(`${(await host()).url}#/fling`, "1\n1 3\nBB.\n");
  const [x, y] = await screenPoint(firefox, [0, 0]);
  const clip = { x, y, width: 1, height: 1 };
  const shot = await firefox.screenshot({ clip, encoding: "base64" });
  const [red, , blue] = await page.evaluate(async (shot) => {
    const picture = await (await fetch(`data:image/png;base64,${shot}`)).blob();
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(await createImageBitmap(picture), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data];
  }, shot);
  expect(blue - red).toBeGreaterThan(60);
});

test("Firefox runs the one-file app from a disk, by keyboard", async () => {
  const page = await open(`${pathToFileURL("dist/gridproof.html")}#/domino`, "4\n1 1\n2 3\n");
  await expect.poll(() => textOf(page, "[part=verdict]")).toContain("Can be tiled");
  await page.focus(CANVAS);
  await page.keyboard.press(" ");
  await expect.poll(() => textOf(page, "[part=verdict]")).toContain("Cannot be tiled");
});

test("Firefox, which would show what is left of a JPEG, refuses one that is cut short", async ({
  page: chromium,
  host,
}) => {
  const { buffer } = await rendered(chromium, mazeSvg(), "image/jpeg");
  const page = await browser.newPage();
  await page.goto(`${(await host()).url}#/maze`);
  await expect.poll(() => textOf(page, "[part=reason]")).not.toBe("");
  const refusal = await page.$eval(
    CANVAS,
    (canvas, bytes) => {
      const opening = canvas.getRootNode().host.open({ file: new Blob([new Uint8Array(bytes)]) });
      return opening.catch((error) => error.code);
    },
    [...buffer.subarray(0, 0.8 * buffer.length)],
  );
  expect(refusal).toBe("picture-file-damaged");
});
