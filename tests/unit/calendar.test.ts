import assert from "node:assert/strict";
import { test } from "node:test";
import { daysBefore, runUpTo, weekdayOf, weekUpTo } from "../../web/app/play/calendar.ts";
import { recipesFor } from "../../web/app/play/daily-recipes.ts";

test("days are counted across months, leap days and years", () => {
  assert.equal(daysBefore("2028-03-01", 1), "2028-02-29");
  assert.equal(weekUpTo("2027-01-03")[0], "2026-12-28");
  assert.deepEqual(weekUpTo("2027-01-03").map(weekdayOf), [0, 1, 2, 3, 4, 5, 6]);
});

test("a run of days ends at the first gap", () => {
  const solved = new Set(["2026-12-29", "2026-12-31", "2027-01-01"]);
  assert.deepEqual([runUpTo("2027-01-01", solved), runUpTo("2027-01-02", solved)], [2, 0]);
});

test("about a third of each weekday's domino boards are impossible", () => {
  for (const last of weekUpTo("2031-01-05")) {
    const days = Array.from({ length: 200 }, (_, week) => daysBefore(last, 7 * week));
    const impossible = days.filter((day) => !recipesFor(day).domino.tileable).length;
    assert.ok(impossible > 45 && impossible < 90, `${impossible} of 200 up to ${last}`);
  }
});
