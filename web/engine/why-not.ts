// "Why not?": the reasons that a Fling position is lost.

import type {
  CornerAttempt,
  FigureFormat,
  LostGame,
  Move,
  ProofBranch,
  Rebuttal,
  Theme,
} from "#wasm";
import type { Board } from "./board.ts";
import { call, type Work } from "./calls.ts";
import { callNow, loadTools } from "./cores.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { wordsOf } from "./languages.ts";

export type { LostGame, ProofBranch, Rebuttal };

type Moves = readonly Move[];

/** The first lost position of the game after `played`. Nothing if the game can still be won. */
export async function lostGameOf(
  board: Board,
  played: Moves,
  work?: Work,
): Promise<LostGame | undefined> {
  await loadTools();
  return call("fling", "flingLostGame", [board, played], work);
}

/** Why the position is lost that the flings `tried` lead to. Illegal ones throw a `RuleError`. */
export function rebuttalOf(board: Board, lost: LostGame, tried: Moves): Rebuttal {
  return callNow("fling", "flingRebuttal", board, lost, tried);
}

/** The same drawn, or one case of its stuck corner. */
export function rebuttalDrawing(
  board: Board,
  lost: LostGame,
  tried: Moves,
  cornerCase?: number,
): Drawing {
  return drawingOf(board, "rebuttalDrawing", (wasm, handle) =>
    wasm.rebuttalDrawing(handle, lost, tried, cornerCase),
  );
}

/** An attempt to clear the stuck corner after `tried`, by the choices numbered in `chosen`. */
export function cornerAttemptOf(
  board: Board,
  lost: LostGame,
  tried: Moves,
  chosen: readonly number[],
): CornerAttempt & { drawing: Drawing } {
  const numbers = Uint32Array.from(chosen);
  return {
    ...callNow("fling", "cornerAttempt", board, lost, tried, numbers),
    drawing: drawingOf(board, "cornerDrawing", (wasm, handle) =>
      wasm.cornerDrawing(handle, lost, tried, numbers),
    ),
  };
}

/** The whole proof if it is small, or else the position after `tried`, as the text of a file. */
export function writeProof(
  board: Board,
  lost: LostGame,
  tried: Moves,
  format: FigureFormat,
  { theme = "light", lang }: { theme?: Theme; lang?: string } = {},
): string {
  return callNow("fling", "writeProof", board, lost, tried, format, theme, wordsOf(lang));
}
