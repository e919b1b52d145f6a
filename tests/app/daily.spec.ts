// The daily puzzles, and the line to share.

import { readFileSync } from "node:fs";
import { weekUpTo } from "../../web/app/play/calendar.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { playSolution } from "../support/playing.ts";

test.use({ contextOptions: { reducedMotion: "reduce" }, timezoneId: "Europe/London" });

/** The puzzles of a week, from Monday. People have compared results on them: never change these. */
const PINNED = JSON.parse(readFileSync("tests/app/stored/daily-puzzles.json", "utf8"));
const SUNDAY = "2027-01-03";

async function openDaily(site: Site, puzzle: string, day: string) {
  const board = site.board(puzzle);
  await site.unfold("New puzzle");
  const button = board.button(new RegExp(`^Daily puzzle: ${day}`));
  await button.click();
  await expect(button).toHaveAttribute("aria-current", "true");
  return board;
}

const codeOf = (board) => board.element.evaluate((element) => element.linkCode());

for (const puzzle of ["fling", "domino", "maze"]) {
  test(`a week's ${puzzle} puzzles are the ones that were first published`, async ({ site }) => {
    await site.page.clock.setFixedTime(`${SUNDAY}T12:00Z`);
    await site.open(puzzle);
    const codes = {};
    for (const [place, day] of ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Today"].entries())
      codes[weekUpTo(SUNDAY)[place]] = await codeOf(await openDaily(site, puzzle, day));
    expect(codes).toEqual(PINNED[puzzle]);
  });
}

for (const [timezoneId, time] of [
  ["Pacific/Auckland", "2027-01-02T11:30Z"],
  ["America/Los_Angeles", "2027-01-04T07:30Z"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the puzzle goes by the local date", async ({ site, page }) => {
      await page.clock.setFixedTime(time);
      await site.open("domino");
      expect(await codeOf(await openDaily(site, "domino", "Today"))).toBe(PINNED.domino[SUNDAY]);
      await expect(page.locator("[slot=label]")).toHaveText("Puzzle of 3 January 2027, hard");
    });
  });
}

test("Recent names a daily puzzle by its date", async ({ site, page }) => {
  await page.clock.setFixedTime("2026-12-28T12:00Z");
  await site.open("fling");
  await playSolution(await openDaily(site, "fling", "Today"));
  await site.unfold("Recent");
  await expect(page.locator(".recent")).toContainText("Puzzle of 28 December 2026, solved");
});

test("wins make a run, which is kept, shared and exported", async ({ site, page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2026-12-28T12:00Z");
  await site.open("fling");
  const board = await openDaily(site, "fling", "Today");
  await expect(board.button("It’s impossible")).toBeHidden();
  await playSolution(board);
  await expect(page.getByText("A new puzzle comes tomorrow.")).toBeVisible();

  await page.clock.setFixedTime("2026-12-29T12:00Z");
  await site.comeBack();
  await expect(page.getByText("Daily puzzle (1 day solved)")).toBeVisible();
  await board.button("Today’s puzzle").click();
  await expect(page.locator("[slot=label]")).toContainText("29 December");
  await page.reload();
  await playSolution(board);
  await board.button("Share").click();
  const link = `${site.url}#/fling?board=${PINNED.fling["2026-12-29"]}&day=2026-12-29&mode=play`;
  await expect
    .poll(() => site.clipboard())
    .toBe(
      `Gridproof · Fling · 29 December 2026: I solved the day’s easy puzzle. That makes 2 days in a row. ⬜⬜⬜⬜⬜🟩🟩\n${link}`,
    );

  const friend = new Site(await browser.newPage(), site.url);
  await friend.page.clock.setFixedTime("2026-12-29T12:00Z");
  await friend.page.goto(link);
  await friend.board("fling").report();
  expect(await friend.board("fling").status()).toMatchObject({ moves: 0, showsAnswer: false });
  await expect(friend.page.locator("[slot=label]")).toContainText("29 December 2026");
  expect(await friend.stored()).toEqual({});
  await friend.importProgress(await site.exportProgress());
  await expect(friend.page.getByText("Daily puzzle (2 days in a row)")).toBeVisible();
  await friend.page.close();
});

test("a puzzle that was won by a friend's link counts for its day", async ({ site, page }) => {
  await page.clock.setFixedTime("2026-12-28T12:00Z");
  await site.comeBack(`#/fling?board=${PINNED.fling["2026-12-28"]}&mode=play`);
  await playSolution(site.board("fling"));
  await openDaily(site, "fling", "Today");
  await expect(page.getByText("Daily puzzle (1 day solved)")).toBeVisible();
});

test("a link's day is kept once its board is played, unless it is another's", async ({
  site,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-28T12:00Z");
  const [board, label] = [site.board("fling"), page.locator("[slot=label]")];
  const linkFor = (day) => `#/fling?board=${PINNED.fling["2026-12-28"]}&day=${day}&mode=play`;
  await site.comeBack(linkFor("2026-12-28"));
  await expect(label).toContainText("28 December");
  await playSolution(board, 1);
  for (const day of ["2026-12-27", "2026-13-45"]) {
    await site.comeBack(linkFor(day));
    await expect(label).toContainText("28 December");
  }
  const days = Object.values(await site.stored()).filter(({ kind }) => kind === "daily");
  expect(days).toMatchObject([{ name: "2026-12-28", isSolved: false }]);
  await expect(site.notices).toBeEmpty();
});

test("a stored day opens, with its run", async ({ site, page }) => {
  await page.clock.setFixedTime("2026-12-30T12:00Z");
  await site.open("fling");
  await site.importProgress(readFileSync("tests/app/stored/progress-2-daily.json", "utf8"));
  await expect(site.notices).toContainText("Imported 2 daily puzzles");
  await site.unfold("Levels");
  await expect(page.getByText("Daily puzzle (2 days in a row)")).toBeVisible();
});
