// The keyboard, screen readers, touch and small screens.

import AxeBuilder from "@axe-core/playwright";
import { FLING, LOOP, NO_LOOP, perfectMaze } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";
import { swipe, tap } from "../support/touch.ts";

const spoken = (board) => board.element.locator(".unseen[aria-live]");

async function press(page, keys: string) {
  for (const key of keys.split(" "))
    await page.keyboard.press(key.replace(/(Up|Down|Left|Right)$/, "Arrow$1"));
}

async function tabTo(page, target) {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reached it.");
}

test.describe("by keyboard alone", () => {
  test("a board is edited, and each square is spoken", async ({ site, page }) => {
    const board = await site.open("fling", "1\n2 3\nB..\n...\n");
    await tabTo(page, board.canvas);
    await expect(spoken(board)).toHaveText("a2: ball.");
    await press(page, "Right Right Space");
    await expect(spoken(board)).toHaveText("c2: ball.");
    await expect(board.element.getByRole("status").filter({ hasText: "Solvable" })).toContainText(
      "1 fling",
    );
    await expect(board.caption).toContainText("Space adds");
  });

  test("walls are edited", async ({ site, page }) => {
    const board = await site.open("maze", NO_LOOP);
    await tabTo(page, board.canvas);
    await press(page, "Shift+Right");
    expect(await board.text()).toBe(LOOP);
    await expect(spoken(board)).toContainText("row 1, column 1: walls above, left");
    await press(page, "Space");
    expect(await board.text()).toBe(NO_LOOP);
  });

  test("a solution is stepped through, and each move is spoken", async ({ site, page }) => {
    const board = await site.open("fling", FLING);
    await tabTo(page, board.next);
    await press(page, "Enter Enter");
    await expect(spoken(board)).toContainText(/Move 3 of 3: [a-e]\d \w+/);
  });

  test("focus goes to the board when the pressed button goes away", async ({ site, page }) => {
    const board = await site.open("fling", FLING);
    await board.button("Play").click();
    await tabTo(page, board.button("Show the answer"));
    await press(page, "Enter");
    await expect(board.canvas).toBeFocused();
  });

  for (const [puzzle, text, keys] of [
    ["fling", "1\n1 5\nB.B.B\n", "Space Right Space Right"],
    ["domino", "2 2\n..\n..\n", "Space Right Down Shift+Left"],
    ["maze", LOOP, "Space Right Down Left Up"],
  ]) {
    test(`${puzzle} is played to a win`, async ({ site, page }) => {
      const board = await site.open(puzzle, text);
      await tabTo(page, board.button("Play"));
      await press(page, "Enter");
      await tabTo(page, board.canvas);
      await press(page, keys);
      await expect(board.element.getByRole("status").first()).toContainText("Solved!");
    });
  }
});

test("with reduced motion a step is shown at once", async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await site.open("fling", FLING);
  const position = await board.next.evaluate((button) => {
    button.click();
    return button.getRootNode().host.controller.timeline.position;
  });
  expect(position).toBe(1);
});

test("the canvas follows a change to dark, and to forced colours", async ({ site, page }) => {
  const board = await site.open("maze", NO_LOOP);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => board.hueAt([0, 0])).toBe("dark");
  await page.emulateMedia({ colorScheme: "light", forcedColors: "active" });
  await expect.poll(() => board.colourAt([0, 0.5])).toEqual([0, 0, 0, 255]);
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  });

  for (const puzzle of ["fling", "domino", "maze"]) {
    test(`${puzzle} shows its board and verdict without scrolling`, async ({ site, page }) => {
      const board = await site.open(puzzle);
      await expect(board.canvas).toBeInViewport({ ratio: 1 });
      await expect(board.element.locator("[part=reason]")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  }

  test("a tap edits, and a flick flings", async ({ site }) => {
    const board = await site.open("fling", "1\n2 4\nB...\n....\n");
    await board.tap([0, 3]);
    await expect(board.verdict).toContainText("1 fling");
    await tap(board.button("Play"));
    await swipe(board, [0, 0], [0, 1]);
    await expect(board.element.locator("[part=game]")).toContainText("Solved!");
  });
});

test.describe("on a 390 by 664 phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("the question, the board, the verdict and the current move are seen together", async ({
    site,
    page,
  }) => {
    const board = await site.open("fling");
    await board.next.tap();
    await expect(board.caption).toContainText("Move 2 of");
    const parts = ["question", "board", "caption", "verdict", "timeline"];
    for (const part of parts)
      await expect(board.element.locator(`[part=${part}]`), part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await tap(board.button("Play"));
    await expect(board.element.locator(".game")).toBeInViewport({ ratio: 1 });
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`axe finds nothing in ${colorScheme}`, () => {
    test.use({ colorScheme, reducedMotion: "reduce" });

    const check = async (page) => {
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual(
        [],
      );
    };

    test("a level's claim, by either method, and its win", async ({ site, page }) => {
      await site.open("domino");
      const board = await site.openLevel(12, "domino");
      for (const label of ["It’s impossible", "Too few neighbours", "Hint", "How?", "Show me"]) {
        await board.button(label).click();
        if (label !== "It’s impossible") await check(page);
      }
      await expect(board.button("Share")).toBeVisible();
    });

    for (const puzzle of ["fling", "domino", "maze"]) {
      test(`${puzzle}: every panel, a game with a hint, and the lesson`, async ({ site, page }) => {
        const board = await site.open(puzzle);
        await board.openText();
        await board.unfold("For programmers");
        await expect(board.button("Copy: Plain grid")).toBeVisible();
        await check(page);
        await board.unfold("Explore");
        await board.button("What if").click();
        await expect(board.element.locator("[part=finding] p")).toBeVisible();
        await check(page);
        await board.button("Play").click();
        await board.button("Hint").click();
        await expect(board.element.locator("[part=hint]")).toBeVisible();
        await check(page);
        await page.getByRole("link", { name: "Lesson" }).click();
        await expect(page.locator("article canvas").first()).toBeVisible();
        await check(page);
      });
    }

    test("many boards, errors, messages, zoom tools, the menu and the dialog", async ({
      site,
      page,
    }) => {
      const board = await site.open("fling", "2\n1 3\nB.B\n1 2\nBB\n");
      await site.paste("not a board");
      await check(page);
      await page.getByRole("button", { name: "Menu" }).click();
      await check(page);
      await page.getByRole("button", { name: "Embed…" }).click();
      await expect(page.getByRole("dialog").locator("canvas")).toBeVisible();
      await check(page);
      await page.keyboard.press("Escape");
      await board.button("Discard this text").click();
      await site.open("maze", perfectMaze(400));
      await site.fromMenu("Copy the link");
      await expect(site.notices).toContainText("too large");
      await check(page);
    });
  });
}
