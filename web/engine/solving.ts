// Verdicts, as reports for programs and as explanations for people.

import type { Grade, Judgement, Move, PuzzleKind, Recipes, Reports, Verdict } from "#wasm";
import { type Board, boardOf, SMALL_BOARD } from "./board.ts";
import { call, type Work } from "./calls.ts";
import type { Drawing } from "./drawing.ts";

export type AnyReport = Reports[PuzzleKind];

/** A report as people see it. */
export interface Explanation {
  /** With the reader's notes in front of the solver's. */
  report: AnyReport;
  verdict: Verdict;
  headline: string;
  figures: [name: string, value: number][];
  /** The palette's name for the colour of each subject that the report's summary mentions. */
  tones: Record<string, string>;
  drawing: Drawing;
  /** The evidence in words, for those who cannot see the drawing. */
  inWords(): string;
}

/** A small board is solved on this thread, before the next frame, if a few milliseconds suffice. */
export declare function explain(board: Board, work?: Work & { notes?: string[] }): Promise<Explanation>;

/** The answer from where a game stands: its steps start with `moves`. Nothing if that cannot be won. */
export declare function continuation(board: Board, moves: readonly Move[], work?: Work): Promise<Explanation | undefined>;

/** The verdict alone. */
export function judge(board: Board, work?: Work): Promise<Judgement> {
  return call(board.puzzle, "judge", [board], work);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export async function generate<Kind extends PuzzleKind>(
  puzzle: Kind,
  recipe: Recipes[Kind],
  seed: number,
  work?: Work,
): Promise<{ board: Board; grade: Grade }> {
  const { board, grade } = await call(puzzle, "generate", [puzzle, recipe, seed], work);
  return { board: boardOf(puzzle, board), grade };
}
