// Layers: what else can be found out about a board. Each follows from the board, the picks and a seed.

import type { Explored, Layer, PuzzleKind, Square } from "#wasm";
import type { Message } from "../words/index.ts";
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

/** A layer's answer. */
export interface LayerAnswer {
  summary: Message;
  /** In place of the evidence. */
  drawing?: Drawing;
  /** A number too long for a sentence. */
  digits?: string;
  /** It makes `board` the board or, with none, asks again with a new seed. With no label, at once. */
  action?: { label?: Message; board?: Board };
  /** If clicks pick squares instead of editing: the picks to ask with after a click on `square`. */
  picksAfter?(square: Square): Square[];
  /** Whether Stop cut it short, so that a retry is worth offering. */
  isStopped: boolean;
  /** If other seeds give other answers: which this is, and whether the verdict's answer shows the same. */
  choice?: { marks: Uint8Array; repeatsAnswer: boolean };
}

/** Whether chance has chosen what was on the board already: `shown`, or else the answer. */
export function repeats({ choice }: LayerAnswer, shown: LayerAnswer | undefined): boolean {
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
  work: Work & { onDraft?(draft: LayerAnswer): void } = {},
): Promise<LayerAnswer> {
  const explored = await call(board.puzzle, "explore", [board, id, picks, seed], {
    ...work,
    onDraft: (draft) => draft && work.onDraft?.(answerOf(board, draft, false)),
  });
  if (!explored) throw new RangeError(`There is no layer "${id}".`);
  return answerOf(board, explored, work.stop?.aborted === true);
}

function answerOf(board: Board, { answer, marks }: Explored, isStopped: boolean): LayerAnswer {
  const { summary, digits, action, picks, isRandom, repeatsAnswer } = answer;
  return {
    summary,
    digits,
    isStopped,
    choice: isRandom && marks ? { marks, repeatsAnswer } : undefined,
    drawing:
      marks && drawingOf(board, "marksDrawing", (wasm, handle) => wasm.marksDrawing(handle, marks)),
    action: action && {
      label: action.label,
      board: action.board && boardOf(board.puzzle, action.board),
    },
    picksAfter: picks && ((square) => [...picks, square]),
  };
}
