// A board, a lesson or a worksheet on a large screen, driven by a clicker.

import { Board } from "../support/board.ts";
import { FLING } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";
import { playSolution } from "../support/playing.ts";

test.use({ viewport: { width: 1920, height: 1080 }, contextOptions: { reducedMotion: "reduce" } });

const onShow = (page) => new Board(page.locator(".projector .shown > *"));
const place = (page) => page.locator(".remote [role=status]");
const isFullScreen = (page) => page.evaluate(() => !!document.fullscreenElement);

test("a clicker goes from a board's question through its answer", async ({ site, page }) => {
  const tab = await site.open("fling", FLING);
  await site.fromMenu("Projector");
  const board = onShow(page);
  await expect(board.button("Show the answer")).toBeVisible();
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await board.drawn();

  await page.keyboard.press("PageDown");
  await expect(board.verdict).toContainText("Solvable");
  const size = (text) => Number.parseFloat(getComputedStyle(text).fontSize);
  expect(await board.verdict.locator("[part=reason]").evaluate(size)).toBeGreaterThan(28);
  for (const key of ["PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(board.caption).toContainText("Move 3 of 3");

  await page.keyboard.press("b");
  await expect(board.canvas).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(board.caption).toContainText("Move 3 of 3");
  for (const key of ["PageUp", "ArrowLeft", "PageUp"]) await page.keyboard.press(key);
  await expect(board.button("Show the answer")).toBeVisible();

  await page.keyboard.press("Escape");
  await expect(tab.verdict).toContainText("Solvable");
  await expect.poll(() => isFullScreen(page)).toBe(false);
  await expect(page.getByRole("button", { name: "Menu" })).toBeFocused();
  await tab.click([1, 1]);
  expect(await tab.text()).not.toBe(FLING);
});

test("a lesson becomes slides, which keep an exercise's answer back", async ({ site, page }) => {
  await page.goto(`${site.url}#/lesson/fling`);
  await expect(page.locator("article h2").first()).toBeVisible();
  const headings = await page.locator("article :is(h1, h2, h3):not(.exercise *)").allTextContents();
  await page.getByRole("button", { name: "Projector" }).click();
  await expect(place(page)).toHaveText(/^1 of/);
  await page.keyboard.press("PageDown");
  await playSolution(onShow(page), 1);
  await page.keyboard.press("PageDown");
  await expect(place(page)).toHaveText(/^3 of/);
  await page.keyboard.press("Escape");
  const exercise = new Board(page.locator("article gridproof-fling").first());
  await expect.poll(() => exercise.status()).toMatchObject({ moves: 1, showsAnswer: false });

  await page.getByRole("button", { name: "Projector" }).click();
  await expect(place(page)).toHaveText(/^1 of/);
  const count = Number((await place(page).textContent()).split(" of ")[1]);
  const shown = [];
  for (let slide = 1; slide <= count; slide++) {
    await expect(place(page)).toHaveText(`${slide} of ${count}`);
    shown.push(...(await page.locator(".words :is(h1, h2, h3)").allTextContents()));
    await page.keyboard.press("Shift+PageDown");
  }
  expect(shown).toEqual(headings);
});

test("a worksheet shows each puzzle, and then its answer", async ({ site, page }) => {
  await page.goto(`${site.url}#/sheet/domino`);
  await expect(page.locator(".answer .picture svg")).toHaveCount(8);
  await page.getByRole("button", { name: "Projector" }).click();
  const board = onShow(page);
  await expect(page.getByText("Puzzle 1", { exact: true })).toBeVisible();
  await expect(board.element.getByRole("switch", { name: "Chequer" })).not.toBeChecked();
  await expect(board.verdict).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(board.verdict).toContainText("Can be tiled");
  await board.drawn();
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Puzzle 2", { exact: true })).toBeVisible();
  await expect(board.verdict).toHaveCount(0);
  await page.getByRole("button", { name: "Leave the projector" }).click();
  await expect(page.locator(".puzzle .picture svg")).toHaveCount(8);
});

test("neither a reload nor Back in the projector leaves the answer hidden", async ({
  site,
  page,
}) => {
  await site.open("maze");
  const tab = await site.open("fling", FLING);
  const address = page.url();
  await site.fromMenu("Projector");
  await expect(onShow(page).button("Show the answer")).toBeVisible();
  expect(page.url()).toBe(address);
  await page.reload();
  await expect(tab.verdict).toContainText("Solvable");

  await site.fromMenu("Projector");
  await expect(onShow(page).button("Show the answer")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".projector")).toHaveCount(0);
  await expect(page).not.toHaveURL(address);
  await page.goForward();
  await expect(tab.verdict).toContainText("Solvable");
});

const DIAMOND = "###..###\n##....##\n#......#\n........\n........\n#......#\n##....##\n###..###\n";
const drawn = (board) => board.element.evaluate((it) => it.draw("svg"));

test("a clicker goes through random tilings, and a link gives the one on show", async ({
  site,
  page,
  browser,
}) => {
  const tab = await site.open("domino", DIAMOND);
  await tab.element.evaluate((it) => Object.assign(it, { layer: "another", seed: 7 }));
  const first = await drawn(tab);
  await site.fromMenu("Projector");
  await expect(onShow(page).button("Shuffle again")).toBeAttached();
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/seed=\d\d+/);
  const other = await browser.newPage();
  await other.goto(page.url());
  const linked = new Board(other.locator("gridproof-domino"));
  await expect(linked.element).toHaveAttribute("layer", "another");
  expect(await drawn(linked)).toBe(await drawn(onShow(page)));
  await other.close();
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/seed=7$/);
  expect(await drawn(onShow(page))).toBe(first);
});

test("a clicker steps both ways through a diamond's growth, even while it plays", async ({
  site,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const tab = await site.open("domino", DIAMOND);
  await tab.element.evaluate((it) => Object.assign(it, { layer: "growth" }));
  await site.fromMenu("Projector");
  const board = onShow(page);
  const slider = board.element.getByRole("slider");
  await expect(board.element.locator("[part=finding]")).toContainText("Play to see");
  await board.drawn();
  const last = Number(await slider.getAttribute("max"));
  for (const [key, step] of [
    ["PageUp", last - 1],
    ["PageDown", last],
    ["PageDown", 0],
    ["PageDown", 1],
  ]) {
    await page.keyboard.press(key);
    await expect(slider).toHaveValue(`${step}`);
  }
  // Both in one task, so that no time passes between them.
  await board.element
    .locator("[part=timeline]")
    .getByRole("button", { name: "Play the answer", exact: true })
    .evaluate((play) => {
      play.click();
      dispatchEvent(new KeyboardEvent("keydown", { key: "PageUp" }));
    });
  await expect(slider).toHaveValue("0");
  await page.keyboard.press("PageDown");
  await expect(slider).toHaveValue("1");
});
