// Turns what a teacher asks for into puzzles.

import type { Grade, PuzzleKind } from "../../engine/index.ts";
import { createBoardElement, PUZZLES } from "../puzzles.ts";
import { GRADES, type Item } from "./sheet.ts";

/** Small puzzles are few, so the same one can come twice. */
const TRIES_FOR_A_NEW_BOARD = 8;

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

/** The link code of a text's one board. */
export async function codeOf(puzzle: PuzzleKind, text: string): Promise<string> {
  const element = createBoardElement(puzzle);
  await element.open({ text });
  if (element.save()?.file) throw new Error("This text holds several boards. Add one at a time.");
  return element.write("link");
}

export async function newItem(
  puzzle: PuzzleKind,
  [grade, isPossible]: [Grade, boolean],
  others: readonly Item[],
  signal?: AbortSignal,
): Promise<Item> {
  const { default: setter } = await PUZZLES[puzzle].setter();
  for (let tries = 1; ; tries++) {
    const made = await setter.make(grade, isPossible, { signal });
    const code = await codeOf(puzzle, made.board);
    if (tries === TRIES_FOR_A_NEW_BOARD || others.every((other) => other.code !== code))
      return { puzzle, code, grade: made.grade };
  }
}
