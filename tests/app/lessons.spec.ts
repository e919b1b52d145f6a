import { Board } from "../support/board.ts";
import { expect, test } from "../support/fixtures.ts";

/** What each lesson's text says of its boards, in order. `says` is in a walkthrough's sentence. */
const LESSONS = {
  fling: [
    { status: "solvable" },
    { reason: { kind: "split" } },
    { status: "solvable" },
    { reason: { kind: "split" } },
    { status: "solvable", says: "4 balls" },
    { reason: { kind: "no-move" }, says: "no legal fling" },
    { status: "solvable" },
    { says: "is not searched again" },
  ],
  domino: [
    { reason: { kind: "colour-count", dark: 30 } },
    { reason: { kind: "colour-count", dark: 30 }, says: "62 squares" },
    { status: "tileable" },
    { reason: { kind: "bottleneck" } },
    { reason: { kind: "bottleneck" } },
    { status: "tileable", says: "bare squares" },
    { reason: { kind: "bottleneck" }, says: "only 1 neighbour" },
    { status: "tileable", says: "No domino fits" },
    { status: "tileable", says: "7 dark and 7 light" },
  ],
  maze: [
    { loops: 1 },
    { loops: 0 },
    { regions: 9 },
    { passages: 19, regions: 1, loops: 0 },
    { loops: 1, says: "12 regions" },
    { loops: 1, says: "the stack is empty" },
    { loops: 0, says: "Skip" },
    { passages: 7, regions: 2, says: "closes a loop" },
    { loops: 0, says: "no loop" },
  ],
};

for (const [puzzle, claims] of Object.entries(LESSONS)) {
  test(`the ${puzzle} lesson's boards bear out its text`, async ({ site, page }) => {
    await site.open(puzzle);
    await page.getByRole("link", { name: "Lesson" }).click();
    const elements = page.locator(`article gridproof-${puzzle}`);
    await expect(elements).toHaveCount(claims.length);
    for (const [index, { says, ...claim }] of claims.entries()) {
      const element = elements.nth(index);
      expect(await new Board(element).report()).toMatchObject({ ...claim, notes: [] });
      if (says) await expect(element.locator("[part=step]")).toContainText(says);
    }
  });

  test(`the ${puzzle} lesson prints each heading beside its board`, async ({ site, page }) => {
    await page.goto(`${site.url}#/lesson/${puzzle}`);
    await page.setViewportSize({ width: 720, height: 1000 });
    await page.emulateMedia({ media: "print" });
    const sections = page.locator("article section:not(.mistakes, .exercise)");
    await expect(sections).toHaveCount(claims.length + 1);
    for (const section of await sections.all()) {
      // Both in one task, since the boards above are still loading.
      const [heading, board] = await section.evaluate((each) =>
        [each.querySelector("h2, h3"), each.lastElementChild].map((part) =>
          part.getBoundingClientRect().toJSON(),
        ),
      );
      expect(board.y).toBe(heading.y);
      expect(board.x).toBeGreaterThan(heading.x + heading.width);
    }
  });
}

test("the domino lesson starts with no chequer, which the reader switches on", async ({
  site,
  page,
}) => {
  await page.goto(`${site.url}#/lesson/domino`);
  const board = new Board(page.locator("article gridproof-domino").first());
  expect(await board.colourAt([3, 3])).toEqual(await board.colourAt([3, 4]));
  await board.element.getByRole("switch", { name: "Chequer" }).click();
  expect(await board.colourAt([3, 3])).not.toEqual(await board.colourAt([3, 4]));
});

test("Fling's unwinnable exercise is ended by saying so", async ({ site, page }) => {
  await page.goto(`${site.url}#/lesson/fling`);
  const board = new Board(page.locator("article gridproof-fling").nth(1));
  await board.report();
  await board.element.locator(".actions button").click();
  await expect(board.element.locator("[part=game]")).toContainText("You’re right!");
});
