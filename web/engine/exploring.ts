// Layers: what else can be found out about a board. Each follows from the board, the picks and a seed.

import type { Explored, Layer, PuzzleKind, Square } from "#wasm";
import { type Board, boardOf } from "./board.ts";
import { call, type Work } from "./calls.ts";
import { callNow, loadTools } from "./cores.ts";
import { type Drawing, drawingOf } from "./drawing.ts";

export type LayerInfo = Layer;

export interface LayerQuery {
  id: string;
  picks: readonly Square[];
  seed: number;
}

/** What a layer has found. */
export interface Finding {
  summary: string;
  /** In place of the evidence. */
  drawing?: Drawing;
  /** A number too long for a sentence. */
  digits?: string;
  /** It makes `board` the board or, with none, asks again with a new seed. With no label, at once. */
  action?: { label: string; board?: Board };
  /** If clicks pick squares instead of editing: the picks to ask with after a click on `square`. */
  picksAfter?(square: Square): Square[];
  /** Whether Stop cut it short, so that a retry is worth offering. */
  isStopped: boolean;
  /** If other seeds give other findings: which this is, and whether the answer shows the same. */
  choice?: { marks: Uint8Array; repeatsAnswer: boolean };
}

/** Whether chance has chosen what was on the board already: `shown`, or else the answer. */
export function repeats({ choice }: Finding, shown: Finding | undefined): boolean {
  if (!choice || !shown) return choice?.repeatsAnswer === true;
  const before = shown.choice?.marks;
  return (
    before?.length === choice.marks.length && before.every((byte, at) => byte === choice.marks[at])
  );
}

export async function layersOf(puzzle: PuzzleKind): Promise<LayerInfo[]> {
  await loadTools();
  return callNow(puzzle, "layersOf", puzzle);
}

export async function explore(
  board: Board,
  { id, picks, seed }: LayerQuery,
  work: Work & { onDraft?(draft: Finding): void } = {},
): Promise<Finding> {
  const found = await call(board.puzzle, "explore", [board, id, picks, seed], {
    ...work,
    onDraft: (draft) => draft && work.onDraft?.(findingOf(board, draft, false)),
  });
  if (!found) throw new RangeError(`There is no layer "${id}".`);
  return findingOf(board, found, work.stop?.aborted === true);
}

function findingOf(board: Board, { finding, marks }: Explored, isStopped: boolean): Finding {
  const { summary, digits, action, picks, isRandom, repeatsAnswer } = finding;
  return {
    summary,
    digits,
    isStopped,
    choice: isRandom && marks ? { marks, repeatsAnswer } : undefined,
    drawing:
      marks && drawingOf(board, "marksDrawing", (wasm, handle) => wasm.marksDrawing(handle, marks)),
    action: action && {
      label: action.label ?? "",
      board: action.board && boardOf(board.puzzle, action.board),
    },
    picksAfter: picks && ((square) => [...picks, square]),
  };
}
