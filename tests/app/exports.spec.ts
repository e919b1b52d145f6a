import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { markdownPage } from "../markdown/pages.ts";
import { Board } from "../support/board.ts";
import { FLING, LOOP, NO_LOOP } from "../support/boards.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { holdTimers } from "../support/timers.ts";

async function forProgrammers(site: Site, name: string) {
  await site.unfold("For programmers");
  await site.page.getByRole("button", { name }).click();
}

async function saved(site: Site, entry: string) {
  const download = site.page.waitForEvent("download");
  await (entry.includes(": ") ? forProgrammers(site, entry) : site.fromMenu(entry));
  return readFileSync(await (await download).path());
}

test("saved and copied text reads back as the same board", async ({ site }) => {
  const board = await site.open("maze", LOOP);
  expect(String(await saved(site, "Save: Judge format"))).toBe(LOOP);
  await holdTimers(site.page, 1000);
  await forProgrammers(site, "Copy: Plain grid");
  await expect(site.notices).toContainText("Copied");
  const grid = await site.clipboard();
  await board.unfold("Draw it");
  await board.button("Clear the board").click();
  await site.paste(grid);
  expect(await board.text()).toBe(LOOP);
});

test("the report saves as JSON, and the picture as PNG", async ({ site }) => {
  const board = await site.open("fling", FLING);
  expect(JSON.parse(String(await saved(site, "Save: JSON report")))).toEqual(await board.report());
  const png = await saved(site, "Save the picture");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(png.readUInt32BE(20));
});

test("the printed sheet has the answer only when asked", async ({ site, page }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await site.open("fling", FLING);
  const sheet = page.locator(".sheet");
  await site.fromMenu("Print the puzzle");
  await expect(sheet).toContainText("across at least one empty square");
  await expect(sheet).not.toContainText("Solvable");
  await site.fromMenu("Print with the answer");
  await page.emulateMedia({ media: "print" });
  await expect(sheet).toContainText("Solvable");
  await expect(sheet.locator("li")).toHaveCount(3);
  await expect(sheet.getByRole("img")).toBeVisible();
  await expect(sheet.getByRole("img")).toContainText(/1\. .*2\. .*3\. .*End/s);
  await expect(page.locator("gridproof-app")).toBeHidden();
});

test("the Embed dialog previews the board, and all its snippets work", async ({
  site,
  page,
  host,
}) => {
  await site.open("maze", LOOP);
  await site.fromMenu("Embed…");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Readers can").selectOption("Only look");
  await expect(new Board(dialog.locator("gridproof-maze")).verdict).toContainText("Has a loop");
  const code = dialog.getByLabel("Code to embed");
  await expect(code).toHaveValue(/```gridproof-maze/);
  const fence = await code.inputValue();
  const download = page.waitForEvent("download");
  await dialog.getByRole("link", { name: "gridproof.zip" }).click();
  expect(await (await download).failure()).toBeNull();
  await dialog.getByRole("button", { name: "Tag" }).click();
  await expect(code).toHaveValue(/<gridproof-maze/);
  const tag = await code.inputValue();
  await dialog.getByRole("button", { name: "Iframe" }).click();
  await expect(code).toHaveValue(/^<iframe.* allow="clipboard-write"/);

  const { url } = await host({
    files: {
      "lesson.html": `<!doctype html>${tag}${await code.inputValue()}`,
      "fence.html": markdownPage(fence),
    },
  });
  await page.goto(`${url}fence.html`);
  await expect(new Board(page.locator("gridproof-maze[mode=view]")).verdict).toContainText(
    "Has a loop",
  );
  await page.goto(`${url}lesson.html`);
  for (const root of [page, page.frameLocator("iframe")]) {
    const board = new Board(root.locator("gridproof-maze"));
    await expect(board.verdict).toContainText("Has a loop");
    expect(await board.text()).toBe(LOOP);
  }
});

test("a puzzle's sheet keeps its answer back whenever the print events come", async ({
  site,
  page,
}) => {
  // As on a phone, where the page is drawn for paper only after `afterprint`.
  await page.addInitScript(() => {
    window.print = () =>
      ["beforeprint", "afterprint"].map((type) => dispatchEvent(new Event(type)));
  });
  const board = await site.open("fling", FLING);
  await site.fromMenu("Print the puzzle");
  await expect(page.locator(".sheet")).toHaveCount(1);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".sheet")).toHaveCount(1);
  await expect(page.locator(".sheet")).not.toContainText("Solvable");
  await board.canvas.press("Shift");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".sheet")).toContainText("Solvable");
});

test("Print with the answer keeps the layer that is on screen", async ({ site, page }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  const board = await site.open("maze", LOOP);
  await board.unfold("Explore");
  await board.button("Make it perfect").click();
  const words = await board.element.locator("[part=finding] p").textContent();
  await site.fromMenu("Print with the answer");
  await expect(page.locator(".sheet > p").last()).toContainText(words);
  await expect(page.locator(".sheet desc")).toContainText(words);
});

test("a board and its answer print on one page, upright or on its side", async ({ site, page }) => {
  await site.open("fling");
  for (const landscape of [false, true]) {
    const pdf = (await page.pdf({ landscape, format: "A4" })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("the Embed dialog's code follows edits and picks in its preview", async ({ site, page }) => {
  const board = await site.open("maze", NO_LOOP);
  await site.unfold("Explore");
  await board.button("Shortest route").click();
  await board.click([0, 1]);
  await board.click([1, 0]);
  await site.fromMenu("Embed…");
  const dialog = page.getByRole("dialog");
  const code = dialog.getByLabel("Code to embed");
  const preview = new Board(dialog.locator("gridproof-maze"));
  await expect(code).toHaveValue(/layer: route\npicks: 0,1 1,0\n/);
  await expect(code).not.toHaveValue(/seed/);
  await expect(preview.element.locator("[part=finding] p")).toBeVisible();
  await preview.click([0, 0]);
  await preview.click([1, 1]);
  await expect(code).toHaveValue(/picks: 0,0 1,1\n/);

  await dialog.getByLabel("Readers can").selectOption("Play");
  await dialog.getByLabel("Readers can").selectOption("Edit");
  await expect(code).toHaveValue(/picks: 0,0 1,1\n/);
  await preview.element.evaluate((element) => element.removeAttribute("layer"));
  await preview.click([0, 0.5]);
  await expect.poll(() => code.inputValue()).toContain(LOOP);
  await dialog.getByRole("button", { name: "Iframe" }).click();
  const linkCode = await preview.element.evaluate((element) => element.linkCode());
  await expect.poll(() => code.inputValue()).toContain(linkCode);
  expect(await board.text()).toBe(NO_LOOP);
});

test("the Embed dialog gives what its author sees, whatever readers were allowed meanwhile", async ({
  site,
  page,
}) => {
  const board = await site.open("domino", "6");
  const dialog = page.getByRole("dialog");
  const code = dialog.getByLabel("Code to embed");
  for (const settings of [
    { chequer: "hidden", step: 3 },
    { layer: "another", seed: 77 },
    { algorithm: "augment", step: 5 },
  ]) {
    await board.element.evaluate((element, given) => void Object.assign(element, given), settings);
    await site.fromMenu("Embed…");
    await new Board(dialog.locator("gridproof-domino")).drawn();
    for (const pair of Object.entries(settings))
      await expect.poll(() => code.inputValue()).toContain(`${pair.join(": ")}\n`);
    const first = await code.inputValue();
    await dialog.getByLabel("Readers can").selectOption("Play");
    await expect(code).not.toHaveValue(/step|layer/);
    await dialog.getByLabel("Readers can").selectOption("Only look");
    await expect(code).toHaveValue(first);
    await page.keyboard.press("Escape");
  }
});

test("readers who may only look get no way to edit", async ({ site, page }) => {
  await site.open("maze", LOOP);
  await site.fromMenu("Embed…");
  const dialog = page.getByRole("dialog");
  const preview = new Board(dialog.locator("gridproof-maze"));
  await dialog.getByLabel("Controls").selectOption("Everything");
  await expect(preview.button("My board")).toBeVisible();
  await dialog.getByLabel("Readers can").selectOption("Only look");
  await expect(preview.button("My board")).toHaveCount(0);
  await expect(dialog.getByLabel("Code to embed")).not.toHaveValue(/controls: .*(all|mode|text)/);
});

test("from a disk, the link says where it works, and Embed links to no missing file", async ({
  page,
}) => {
  const site = new Site(page, pathToFileURL("dist/gridproof.html").href);
  await site.open("maze", LOOP);
  await site.fromMenu("Copy the link");
  await expect(site.notices).toContainText("opens only on this computer");
  await site.fromMenu("Embed…");
  await expect(page.getByRole("dialog")).toContainText("Unpack gridproof.zip");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(0);
});
