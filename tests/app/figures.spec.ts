// The menu's dialog for figures.

import { readFileSync } from "node:fs";
import { FLING, LOOP } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

async function saved(page, name: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFileSync(await (await download).path());
}

/** The share of pixels in which a PNG plainly differs from the browser's own rendering of an SVG. */
async function difference(context, png: Buffer, svg: Buffer) {
  const page = await context.newPage();
  const sources = [
    `data:image/png;base64,${png.toString("base64")}`,
    `data:image/svg+xml;base64,${svg.toString("base64")}`,
  ];
  const share = await page.evaluate(async (sources) => {
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const { width, height } = images[0];
    const [one, other] = images.map((image) => {
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0, width, height);
      return canvas.getImageData(0, 0, width, height).data;
    });
    return one.filter((value, at) => Math.abs(value - other[at]) > 110).length / one.length;
  }, sources);
  await page.close();
  return share;
}

test("the figure follows its settings, and saves as SVG and TikZ", async ({ site, page }) => {
  await site.open("fling", FLING);
  await site.fromMenu("Figure: SVG, PNG, TikZ…");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("img", { name: /Solvable/ })).toContainText("End");
  await dialog.getByLabel("Shows").selectOption("The bare board");
  await dialog.getByLabel("Your own marks").fill("label z9 Here");
  await expect(dialog.getByRole("alert")).toContainText("z9 is not on the board");
  await expect(dialog.getByRole("button", { name: "Save SVG" })).toBeDisabled();
  await dialog.getByLabel("Your own marks").fill("label a1 50% <b>");
  const svg = String(await saved(page, "Save SVG"));
  expect(svg).toContain(">50% &lt;b&gt;</text>");
  expect(svg).not.toContain("Solvable");
  expect(String(await saved(page, "Save TikZ"))).toContain("50\\% \\textless{}b");
});

test("each file shows the preview's step, though the walkthrough goes on", async ({
  site,
  page,
}) => {
  const board = await site.open("maze", LOOP);
  await board.walkThrough();
  await board.button("Step forward").click();
  await site.fromMenu("Figure: SVG, PNG, TikZ…");
  await expect(page.getByRole("dialog").getByRole("img", { name: /step 1/ })).toBeVisible();
  await board.element.evaluate((element) => element.setAttribute("step", "3"));
  expect(String(await saved(page, "Save TikZ"))).toMatch(/^% Maze.*, step 1\n/);
  await page.getByLabel("Colours").selectOption("Dark");
  expect(String(await saved(page, "Save SVG"))).toContain(", step 1</title>");
});

test("the PNG is the SVG as a browser shows it", async ({ site, page, context }) => {
  for (const puzzle of ["fling", "domino", "maze"]) {
    await site.open(puzzle);
    await site.fromMenu("Figure: SVG, PNG, TikZ…");
    for (const theme of ["Dark", "Black and white"]) {
      await page.getByLabel("Colours").selectOption(theme);
      const [png, svg] = [await saved(page, "Save PNG"), await saved(page, "Save SVG")];
      expect(await difference(context, png, svg), `${puzzle}, ${theme}`).toBeLessThan(0.002);
    }
    await page.keyboard.press("Escape");
  }
});

test("a board too large for shapes is refused, and still saves as a picture", async ({
  site,
  page,
}) => {
  await site.open("domino", "300\n1 1\n");
  await site.fromMenu("Figure: SVG, PNG, TikZ…");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("too large to draw");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Menu" }).click();
  expect((await saved(page, "Save the picture")).toString("latin1", 1, 4)).toBe("PNG");
});
