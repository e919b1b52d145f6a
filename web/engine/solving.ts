// Verdicts, as reports for programs and as explanations for people.

import type {
  Explained,
  Grade,
  Judgement,
  Move,
  PuzzleKind,
  Recipes,
  Reports,
  Role,
  Verdict,
} from "#wasm";
import { inLanguage, type Message, say, worded, wording } from "../words/index.ts";
import { type Board, boardOf, SMALL_BOARD } from "./board.ts";
import { call, type Work } from "./calls.ts";
import { callNow } from "./cores.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import type { Report } from "./report.ts";

export type AnyReport = Reports[PuzzleKind];

/** A sentence, with the palette's name for the colour of each subject that it mentions. */
export interface Reason {
  summary: Message;
  tones: Record<string, string>;
}

/** A report as people see it. Its reason is the report's, unless the answer goes on from a game. */
export interface Explanation extends Reason {
  /** With the reader's notes in front of the solver's. */
  report: AnyReport;
  verdict: Verdict;
  headline: Message;
  figures: [name: Message, value: number][];
  drawing: Drawing;
  /** The evidence in words, for those who cannot see the drawing. */
  inWords(): Message;
}

/** `report` with the reader's `notes` in front. The reader and the solver may make the same one. */
export function withNotes(report: AnyReport, notes: readonly Message[] = []): AnyReport {
  const own = report.notes.filter((note) => !notes.some((other) => say(other) === say(note)));

  return { ...report, notes: [...notes, ...own] };
}

export function publicReport(report: AnyReport, lang: string | undefined): Report {
  const { text, mentions } = inLanguage(lang, () => wording(report.summary));
  return { ...worded({ ...report, summary: text }, lang), mentions };
}

/** Keeps the `tones` of the subjects that `summary` mentions. */
export function reasonOf({
  summary,
  tones,
}: {
  summary: Message;
  tones: [string, Role][];
}): Reason {
  const subjects = wording(summary).mentions.map(({ subject }) => subject);
  return { summary, tones: Object.fromEntries(tones.filter(([name]) => subjects.includes(name))) };
}

/** A small board is solved on this thread, before the next frame, if a few milliseconds suffice. */
export async function explain(
  board: Board,
  work: Work & { notes?: readonly Message[] } = {},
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
    ...reasonOf(explanation),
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
