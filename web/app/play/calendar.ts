// Days, written as `2027-01-31`. A day is the same everywhere, though it begins at local midnight.

import { spokenTag } from "../../words/index.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function daysBefore(day: string, count: number): string {
  return dayAt(Date.parse(day) - count * DAY_MS);
}

export function isDay(text: string): boolean {
  return Number.isFinite(Date.parse(text)) && daysBefore(text, 0) === text;
}

/** From 0 for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The seven days that end with `day`. */
export function weekUpTo(day: string): string[] {
  return [6, 5, 4, 3, 2, 1, 0].map((count) => daysBefore(day, count));
}

/** How many days in a row, back from `day`, are among `solved`. */
export function runUpTo(day: string, solved: ReadonlySet<string>): number {
  let count = 0;
  while (solved.has(daysBefore(day, count))) count++;
  return count;
}

export function dayInWords(day: string): string {
  // Plain `en` would put the month first, and the English messages are British.
  const tag = spokenTag() === "en" ? "en-GB" : spokenTag();
  return new Date(day).toLocaleDateString(tag, { dateStyle: "long", timeZone: "UTC" });
}
