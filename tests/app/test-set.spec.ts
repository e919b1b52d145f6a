import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "../support/fixtures.ts";

test("a test can be copied and opened, and the whole set saved", async ({ site, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await site.open("maze");
  await site.unfold("For programmers");
  await page.getByRole("combobox", { name: "Test" }).selectOption("02");

  await board.button("Copy input").click();
  await expect.poll(() => site.clipboard()).toBe("2 2\n _ _\n|   |\n|_ _|\n");
  await board.button("Copy answers").click();
  await expect.poll(() => site.clipboard()).toBe("NO\n");
  await page.getByRole("button", { name: "Open", exact: true }).last().click();
  await expect.poll(() => board.report()).toMatchObject({ rows: 2, cols: 2, loops: 1 });

  const download = page.waitForEvent("download");
  await board.button("Save all 25").click();
  const files = unzipSync(readFileSync(await (await download).path()));
  expect(Object.keys(files)).toHaveLength(50);
  expect(strFromU8(files["02.ans"])).toBe("NO\n");
  expect(strFromU8(files["13.in"])).toMatch(/^1 100000\n/);
});
