// Walkthroughs on the site.

import AxeBuilder from "@axe-core/playwright";
import { LOOP } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

test("a link holds the algorithm and the step, and My board leaves them @quick", async ({
  site,
  page,
}) => {
  const board = await site.open("maze", LOOP);
  const told = board.element.locator(".narration");
  await board.walkThrough();
  await board.button("Union-find").click();
  await board.button("Step forward").click();
  await board.button("Step forward").click();
  await expect(page).toHaveURL(/&algorithm=union-find&step=2$/);
  const { hash } = new URL(page.url());
  await page.reload();
  await expect(told).toContainText("Step 2 of");

  await board.button("My board").click();
  await expect(board.verdict).toBeVisible();
  await expect(page).not.toHaveURL(/algorithm/);
  await site.comeBack(hash);
  await expect(told).toContainText(/Step 2 of.*The roots differ/s);
  await board.button("Play").click();
  await expect(told).toBeHidden();
});

test("the code to embed holds them too", async ({ site, page }) => {
  const board = await site.open("maze", LOOP);
  await board.walkThrough();
  await board.button("Key moment").click();
  await site.fromMenu("Embed…");
  await expect(page.getByLabel("Code to embed")).toHaveValue(/algorithm: dfs\nstep: key/);
  await expect(page.getByRole("dialog").locator("[part=step]")).toContainText("closes a loop");
});

const ALGORITHMS = {
  fling: [undefined],
  domino: ["Colouring", "Augmenting paths"],
  maze: ["Depth-first search", "Union-find"],
};

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test.describe(`in ${colorScheme}, ${width} wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 740 } });

    for (const [puzzle, names] of Object.entries(ALGORITHMS)) {
      test(`${puzzle}: the board and its sentence are in sight, and axe finds nothing`, async ({
        site,
        page,
      }) => {
        const board = await site.open(puzzle);
        await board.walkThrough();
        for (const name of names) {
          if (name) await board.button(name).click();
          await board.button("Key moment").click();
          await expect(board.button("Key moment")).toHaveAttribute("aria-current");
          await page.evaluate(() => scrollTo(0, 0));
          await expect(board.canvas).toBeInViewport({ ratio: 1 });
          await expect(board.element.locator("[part=step]")).toBeInViewport({ ratio: 1 });
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
          expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        }
      });
    }
  });
}
