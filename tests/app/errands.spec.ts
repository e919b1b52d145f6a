// What people come for, each done on a phone, and each leaving nothing switched on behind it.

import { FLING, LOOP } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";
import { doubleTap, tap } from "../support/touch.ts";

const WHOLE = { ratio: 0.99 };
const LOST_BY_ONE_MOVE = "1\n3 5\nB.B.B\n.....\n...B.\n";

for (const [name, viewport] of Object.entries({
  upright: { width: 390, height: 664 },
  "on its side": { width: 667, height: 375 },
})) {
  test.describe(`on a phone, ${name}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("a board is brought in two taps, and its verdict is then in view", async ({
      site,
      page,
    }) => {
      const board = await site.open("fling");
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.evaluate((text) => navigator.clipboard.writeText(text), FLING);
      await tap(board.button("My board"));
      for (const way of ["Open a picture", "Open a file", "Paste"])
        await expect(board.button(way)).toBeInViewport(WHOLE);
      await tap(board.button("Paste"));
      await expect(board.verdict).toContainText("3 flings");
      for (const part of [board.canvas, board.verdict, board.next])
        await expect(part).toBeInViewport(WHOLE);
    });

    test("the comparison of a pasted output lands in view", async ({ site }) => {
      const board = await site.open("fling", "2\n1 3\nB.B\n1 2\nBB\n");
      await site.paste("Yes\nYes\n");
      await expect(board.element.getByText("It differs on 1 board.")).toBeInViewport(WHOLE);
    });

    test("a game and the levels are one tap away", async ({ site }) => {
      const board = await site.open("fling");
      await tap(board.button("Play"));
      for (const part of [board.canvas, board.button("Hint"), board.button(/^Level 1,/)])
        await expect(part).toBeInViewport(WHOLE);
      await tap(board.button(/^Level 1,/));
      await expect(board.element.getByText("Level 1 of")).toBeInViewport();
      await expect(board.canvas).toBeInViewport(WHOLE);
    });

    test("the ways to understand a board are one tap away, and show their result", async ({
      site,
    }) => {
      const board = await site.open("fling", FLING);
      await tap(board.button("Understand"));
      for (const way of ["First moves", "Backtracking"])
        await expect(board.button(way)).toBeInViewport(WHOLE);
      await tap(board.button("First moves"));
      await expect(board.element.locator("[part=finding]")).toBeInViewport(WHOLE);
      await board.button("Backtracking").click();
      for (const part of [board.canvas, board.button("Key moment")])
        await expect(part).toBeInViewport(WHOLE);
    });

    test("Understand leaves the board and Next in view, and still lists the moves", async ({
      site,
    }) => {
      const board = await site.open("fling");
      await tap(board.button("Understand"));
      for (const part of [board.button("Backtracking"), board.next])
        await expect(part).toBeInViewport(WHOLE);
      await expect(board.canvas).toBeInViewport({ ratio: 0.95 });
      await tap(board.button("3 g3 left"));
      await expect(board.next).toContainText("g3 left");
    });

    test("a new puzzle leaves no gap where a long answer was", async ({ site }) => {
      const board = await site.open("fling");
      for (const name of ["Play", "Show the answer", "Make a puzzle"])
        await tap(board.button(name));
      await expect(board.caption).toContainText("A new puzzle");
      const gap = (stack) =>
        stack.getBoundingClientRect().bottom -
        stack.querySelector(".game").getBoundingClientRect().bottom;
      await expect
        .poll(() => board.element.locator(".panel > .stack").evaluate(gap))
        .toBeLessThan(40);
    });

    test("the way out of a walkthrough is in view", async ({ site }) => {
      const board = await site.open("domino");
      await tap(board.button("Understand"));
      await tap(board.button("Colouring"));
      await expect(board.button("Back to the answer")).toBeInViewport(WHOLE);
      await tap(board.button("Back to the answer"));
      await expect(board.verdict).toBeInViewport(WHOLE);
      await expect(board.button("Colouring")).toBeVisible();
    });
  });
}

for (const [width, height] of [
  [1280, 800],
  [844, 390],
]) {
  test(`at ${width}×${height} a notice covers neither the panel nor the board`, async ({
    site,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const board = await site.open("fling");
    const panel = board.element.locator("[part=panel]");
    const [canvas, wholePanel] = [await board.canvas.boundingBox(), await panel.boundingBox()];
    await page.goto(`${site.url}#/fling?board=broken`);
    const notice = site.notices.locator(".notice");
    await expect(notice).toBeVisible();
    const { x, y } = await notice.boundingBox();
    await expect
      .poll(() => panel.evaluate((box) => box.getBoundingClientRect().bottom))
      .toBeLessThanOrEqual(y);
    expect(x).toBeGreaterThanOrEqual(wholePanel.x);
    expect(await board.canvas.boundingBox()).toEqual(canvas);
    await notice.getByRole("button").click();
    await expect.poll(() => panel.boundingBox()).toEqual(wholePanel);
  });
}

for (const [width, height] of [
  [667, 375],
  [844, 390],
]) {
  test(`at ${width}×${height} Understand shows its tools under the verdict's headline`, async ({
    site,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const puzzle of ["fling", "domino", "maze"]) {
      const board = await site.open(puzzle);
      await board.unfold("Explore");
      await expect(board.button("What if")).toBeVisible();
      const algorithm = board.element
        .getByRole("group", { name: "Watch an algorithm" })
        .getByRole("button")
        .last();
      for (const part of [algorithm, board.button("What if"), board.verdict.locator(".headline")])
        await expect(part).toBeInViewport(WHOLE);
    }
  });
}

test("at 320 pixels wide a notice covers neither the board nor its verdict", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await site.comeBack("#/fling?board=broken");
  const board = site.board("fling");
  await board.drawn();
  const { y, height } = await site.notices.locator(".notice").boundingBox();
  expect(y + height).toBeLessThan((await board.canvas.boundingBox()).y);
  await expect(board.verdict.locator(".headline")).toBeInViewport(WHOLE);
});

test("the site fits a screen 320 pixels wide, with few controls on it", async ({ site, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await site.open("domino");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await page.locator(":is(a, button, input, summary):visible").count()).toBeLessThanOrEqual(
    13,
  );
});

test("after a level, a pasted or cleared board has its verdict", async ({ site }) => {
  const board = await site.open("fling");
  await site.openLevel(1);
  await site.paste(FLING);
  await expect(board.verdict).toContainText("Solvable");
  await site.openLevel(2);
  await board.unfold("Draw it");
  await board.button("Clear the board").click();
  await board.click([0, 0]);
  await expect(board.verdict).toContainText("Solvable");
});

test("a layer that picks squares ends with its board", async ({ site }) => {
  const board = await site.open("maze");
  await board.unfold("Explore");
  await board.button("Shortest route").click();
  await expect(board.caption).toContainText("to pick");
  await site.paste(LOOP);
  await expect(board.caption).toContainText("walls");
});

test("a game comes back from a reload without the question of what went wrong", async ({
  site,
  page,
}) => {
  const board = await site.open("fling", LOST_BY_ONE_MOVE);
  await board.button("Play").click();
  await board.move({ from: [0, 2], direction: "right" });
  await board.button("Hint").click();
  await board.button("Which move was wrong, and why?").click();
  await expect(board.element.locator(".why-not-reason")).toBeVisible();
  await page.reload();
  await board.button("Hint").click();
  await expect(board.button("Which move was wrong, and why?")).toBeVisible();
  expect(await board.moves()).toHaveLength(1);
});

test.describe("a double tap", () => {
  test.use({ hasTouch: true });

  test("removes one puzzle from a worksheet", async ({ site, page }) => {
    await site.open("maze");
    await site.fromMenu("Make a worksheet");
    const removers = page.getByRole("button", { name: /^Remove puzzle/ });
    await expect(removers).toHaveCount(8);
    await expect(page.getByRole("button", { name: "Print", exact: true })).toBeEnabled();
    await doubleTap(removers.first());
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(removers).toHaveCount(7);
  });
});
