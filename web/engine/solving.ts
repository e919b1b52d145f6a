// Verdicts, as reports for programs and as explanations for people.

import type {
  Explained,
  Grade,
  Judgement,
  Mention,
  Move,
  PuzzleKind,
  Recipes,
  Reports,
  Verdict,
} from "#wasm";
import { type Board, boardOf, SMALL_BOARD } from "./board.ts";
import { call, type Work } from "./calls.ts";
import { callNow } from "./cores.ts";
import { type Drawing, drawingOf } from "./drawing.ts";

export type AnyReport = Reports[PuzzleKind];

/** A report as people see it. */
export interface Explanation {
  /** With the reader's notes in front of the solver's. */
  report: AnyReport;
  verdict: Verdict;
  headline: string;
  /** The reason that goes with the drawing: the report's, unless the answer goes on from a game. */
  summary: string;
  mentions: Mention[];
  figures: [name: string, value: number][];
  /** The palette's name for the colour of each subject that the summary mentions. */
  tones: Record<string, string>;
  drawing: Drawing;
  /** The evidence in words, for those who cannot see the drawing. */
  inWords(): string;
}

export function withNotes<Report extends AnyReport>(report: Report, notes: string[] = []): Report {
  return { ...report, notes: [...new Set([...notes, ...report.notes])] };
}

/** A small board is solved on this thread, before the next frame, if a few milliseconds suffice. */
export async function explain(
  board: Board,
  work: Work & { notes?: string[] } = {},
): Promise<Explanation> {
  const isUrgent = board.base.length <= SMALL_BOARD;
  const [report, explained] = await call(board.puzzle, "solve", [board, true], {
    ...work,
    isUrgent,
  });
  if (!explained) throw new TypeError("The report came without its explanation.");
  return explanationOf(board, withNotes(report, work.notes), explained);
}

/** The answer from where a game stands: its steps start with `moves`. Nothing if that cannot be won. */
export async function continuation(
  board: Board,
  moves: readonly Move[],
  work?: Work,
): Promise<Explanation | undefined> {
  const explained = await call(board.puzzle, "explainFrom", [board, moves], work);
  if (!explained) return undefined;
  const [report] = await call(board.puzzle, "solve", [board, false], work);
  return explanationOf(board, report, explained);
}

function explanationOf(board: Board, report: AnyReport, explained: Explained): Explanation {
  const { explanation, evidence } = explained;
  return {
    ...explanation,
    report,
    tones: Object.fromEntries(explanation.mentions.map(({ subject, tone }) => [subject, tone])),
    drawing: drawingOf(board, "evidenceDrawing", (wasm, handle) =>
      wasm.evidenceDrawing(handle, evidence),
    ),
    inWords: () => callNow(board.puzzle, "evidenceInWords", board, evidence),
  };
}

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
