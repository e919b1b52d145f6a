// "Why not?": the reasons that a Fling position is lost.

import type { Doubt, FigureFormat, Move, ProofBranch, Rebuttal, Theme } from "#wasm";
import type { Board } from "./board.ts";
import { call, type Work } from "./calls.ts";
import { callNow, loadTools } from "./cores.ts";
import { type Drawing, drawingOf } from "./drawing.ts";

export type { Doubt, ProofBranch, Rebuttal };

type Moves = readonly Move[];

/** The first lost position of the game after `played`. Nothing if the game can still be won. */
export async function doubtOf(
  board: Board,
  played: Moves,
  work?: Work,
): Promise<Doubt | undefined> {
  await loadTools();
  return call("fling", "flingDoubt", [board, played], work);
}

/** Why the position is lost that the flings `tried` lead to. Illegal ones throw a `RuleError`. */
export function rebuttalOf(board: Board, doubt: Doubt, tried: Moves): Rebuttal {
  return callNow("fling", "flingRebuttal", board, doubt, tried);
}

/** The same drawn, or one case of its stuck corner. */
export function rebuttalDrawing(
  board: Board,
  doubt: Doubt,
  tried: Moves,
  cornerCase?: number,
): Drawing {
  return drawingOf(board, "rebuttalDrawing", (wasm, handle) =>
    wasm.rebuttalDrawing(handle, doubt, tried, cornerCase),
  );
}

/** The whole proof if it is small, or else the position after `tried`, as the text of a file. */
export function writeProof(
  board: Board,
  doubt: Doubt,
  tried: Moves,
  format: FigureFormat,
  theme: Theme = "light",
): string {
  return callNow("fling", "writeProof", board, doubt, tried, format, theme);
}
