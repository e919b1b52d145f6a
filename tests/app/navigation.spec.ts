// The tabs, the menu and the dialogs.

import { LOOP } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

test("a click on the current tab, or on the name, adds no step for Back", async ({
  site,
  page,
}) => {
  await site.open("maze", LOOP);
  const place = () => page.evaluate(() => [history.length, location.hash]);
  const before = await place();
  for (const name of ["Maze", "Gridproof", "Maze"]) await page.getByRole("link", { name }).click();
  expect(await place()).toEqual(before);

  await page.getByRole("link", { name: "Fling" }).click();
  await site.board("fling").report();
  await page.goBack();
  await expect.poll(() => site.board("maze").text()).toBe(LOOP);
});

test("the menu closes on Tab, on Escape and on a click that then edits nothing", async ({
  site,
  page,
}) => {
  const board = await site.open("maze", LOOP);
  const [opener, menu] = [page.getByRole("button", { name: "Menu" }), page.locator("#menu")];
  await opener.click();
  await menu.getByRole("button").last().focus();
  await page.keyboard.press("Tab");
  await expect(menu).toBeHidden();

  await opener.press("Enter");
  await page.keyboard.press("Tab");
  await expect(menu.getByRole("button").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
  await expect(opener).toBeFocused();

  await opener.click();
  await board.click([0, 0.5]);
  await expect(menu).toBeHidden();
  expect(await board.text()).toBe(LOOP);
});

test("Back closes a dialog", async ({ site, page }) => {
  await site.open("maze", LOOP);
  await site.fromMenu("Embed…");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a lesson's HTML reads right on a server that names no charset", async ({ site, page }) => {
  await page.goto(`${site.url}#/lesson/domino`);
  await expect(page.getByRole("heading", { name: "Gomory’s tour" })).toBeVisible();
  const headings = await page.locator("article h2").allTextContents();
  const body = Buffer.from(await page.getByLabel("HTML of this lesson").inputValue());
  await page.route("**/copy.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${site.url}copy.html`);
  expect(await page.evaluate(() => document.characterSet)).toBe("UTF-8");
  await expect(page.locator("body > article h2")).toHaveText(headings);
  await expect(page.locator("gridproof-domino canvas").first()).toBeVisible();
});

test("a part that cannot be fetched says so", async ({ site, page, context }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await site.open("maze", LOOP);
  await context.setOffline(true);
  await site.fromMenu("Embed…");
  await expect(site.notices).toContainText("could not be loaded");
});
