// Turns what a teacher asks for into puzzles.

import type { Grade, PuzzleKind } from "../../engine/index.ts";
import { PUZZLES } from "../puzzles.ts";
import { GRADES, type Item } from "./sheet.ts";

/** Small puzzles are so few that the same one can come twice. */
const MOST_TRIES = 40;

export interface Order {
  puzzle: PuzzleKind;
  count: number;
  grade: Grade | "rising";
  answers: "mixed" | "possible" | "impossible";
}

/** A mix has three impossible puzzles in eight, in any places but the first, which shows the way. */
export function planOf({ count, grade, answers }: Order): [grade: Grade, isPossible: boolean][] {
  const places = Array.from({ length: count }, (_, place) => ({ place, lot: Math.random() }));
  const drawn = places.slice(1).sort((one, other) => one.lot - other.lot);
  const impossible = drawn.slice(0, Math.round((count * 3) / 8));
  return places.map((each) => [
    grade === "rising"
      ? (GRADES[Math.floor(((each.place + 0.5) * GRADES.length) / count)] ?? "hard")
      : grade,
    answers === "mixed" ? !impossible.includes(each) : answers === "possible",
  ]);
}

/** The link codes of a text's boards. */
export async function codesOf(puzzle: PuzzleKind, text: string): Promise<string[]> {
  return (await PUZZLES[puzzle].maker()).default.linkCodes(text);
}

export async function newItem(
  puzzle: PuzzleKind,
  [grade, isPossible]: [Grade, boolean],
  others: readonly Item[],
  signal?: AbortSignal,
): Promise<Item> {
  const { default: maker } = await PUZZLES[puzzle].maker();
  for (let tries = 1; ; tries++) {
    const made = await maker.make(grade, isPossible, { signal });
    const [code = ""] = await maker.linkCodes(made.board);
    const isNew = others.every((other) => other.code !== code);
    if (isNew || tries === MOST_TRIES) return { puzzle, code, grade };
  }
}
