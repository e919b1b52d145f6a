// Turns what a teacher asks for into puzzles.

import { type Grade, type PuzzleKind, RuleError } from "../../engine/index.ts";
import { message } from "../../words/index.ts";
import { PUZZLES } from "../puzzles.ts";
import type { PuzzleMaker, Sides } from "./makers/maker.ts";
import { GRADES, type Item } from "./sheet.ts";

/** Small puzzles are so few that the same one can come twice. */
const MOST_TRIES = 40;

export type Problem = Pick<Item, "puzzle" | "variant">;

export interface Order extends Problem, Sides {
  count: number;
  grade: Grade | "rising";
  answers: "mixed" | "possible" | "impossible";
}

export async function makerOf({ puzzle, variant }: Problem): Promise<PuzzleMaker> {
  const usual: PuzzleMaker = (await PUZZLES[puzzle].maker()).default;
  const maker = variant ? new Map(Object.entries(usual.variants ?? {})).get(variant) : usual;
  if (!maker) throw new RuleError(message("sheet-problem-unknown"));
  return maker;
}

/** In a mix, three puzzles in eight have the rarer answer. They are anywhere but first, which shows the way. */
export function planOf(
  { count, grade, answers }: Order,
  { isMostlyImpossible = false }: PuzzleMaker,
): [grade: Grade, isPossible: boolean][] {
  const places = Array.from({ length: count }, (_, place) => ({ place, lot: Math.random() }));
  const drawn = places.slice(1).sort((one, other) => one.lot - other.lot);
  const rarer = drawn.slice(0, Math.round((count * 3) / 8));
  return places.map((each) => [
    grade === "rising"
      ? (GRADES[Math.floor(((each.place + 0.5) * GRADES.length) / count)] ?? "hard")
      : grade,
    answers === "mixed" ? rarer.includes(each) === isMostlyImpossible : answers === "possible",
  ]);
}

/** The link codes of a text's boards. */
export async function codesOf(puzzle: PuzzleKind, text: string): Promise<string[]> {
  return (await makerOf({ puzzle })).linkCodes(text);
}

export async function newItem(
  { puzzle, variant, rows, cols }: Problem & Sides,
  [grade, isPossible]: [Grade, boolean],
  others: readonly Item[],
  signal?: AbortSignal,
): Promise<Item> {
  const maker = await makerOf({ puzzle, variant });
  for (let tries = 1; ; tries++) {
    const made = await maker.make(grade, isPossible, {
      signal,
      ...(maker.sides && { rows, cols }),
    });
    const [code = ""] = await maker.linkCodes(made.board);
    const isNew = others.every((other) => other.code !== code);
    if (isNew || tries === MOST_TRIES) return { puzzle, variant, code, grade };
  }
}
