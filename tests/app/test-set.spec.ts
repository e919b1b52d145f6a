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

test("pasted output is marked test by test, with a tally", async ({ site, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await site.open("fling");
  await site.unfold("For programmers");
  const box = board.element.getByRole("textbox", { name: /output for test/ });
  const [marking, tally] = [".marking", ".tally"].map((part) => board.element.locator(part));
  const wrongBoards = board.element.getByRole("button", { name: /^Board \d+: / });
  const colourOf = (part) => part.evaluate((each) => getComputedStyle(each).color);

  await box.fill("Yes No");
  await expect(tally).toContainText("Passed: 1. Failed: 0.");
  const green = await colourOf(marking);
  await box.fill("Yes\ndebug 5\nNo");
  await expect(marking).toContainText('"debug 5"');
  await expect(wrongBoards).toHaveCount(0);
  await box.fill("Case #2: Yes\nCase #1: Yes");
  await expect(wrongBoards).toHaveText(["Board 2: No, yours Yes"]);
  expect(await colourOf(marking)).not.toBe(green);
  await wrongBoards.click();
  await expect(board.verdict).toContainText("No");

  await board.button("Next test").click();
  await expect(box).toBeFocused();
  await expect(box).toHaveValue("");
  expect(await site.clipboard()).toMatch(/^\d+\n\d+ \d+\n/);
  await expect(tally).toContainText("Passed: 0. Failed: 1.");
});

for (const hash of ["#/fling", "#/judge/fling"]) {
  test(`at ${hash} the tally outlasts a reload, until it is cleared`, async ({ site, page }) => {
    const button = (name) => page.getByRole("button", { name });
    const open = () =>
      hash.includes("judge") ? button("Other").click() : site.unfold("For programmers");
    const [box, tally] = [
      page.getByRole("textbox", { name: /output for test/ }),
      page.locator(".tally"),
    ];
    await site.comeBack(hash);
    await open();
    await box.fill("Yes No");
    await button("Next test").click();
    await box.fill("Maybe");

    await page.reload();
    await open();
    await expect(tally).toContainText("Passed: 1. Failed: 1.");
    await expect(box).toHaveValue("Maybe");
    await button("Clear the tally").click();
    await expect(tally).toContainText("Passed: 0. Failed: 0.");
  });
}

test("verdicts on one line are taken for output, and not refused as a board", async ({ site }) => {
  const board = await site.open("fling", "3\n1 3\nB.B\n1 2\nBB\n1 1\nB\n");
  await site.paste("Yes No Yes");
  await expect(board.element.locator(".comparison.accepted")).toBeVisible();
});
