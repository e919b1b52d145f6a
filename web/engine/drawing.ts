// What the core draws. A drawing is a board and plain data; its object in the wasm comes and goes.

import type { DrawingHandle, Figure, Move, Spot, Square, View } from "#wasm";
import type { Board } from "./board.ts";
import { callNow } from "./cores.ts";
import { Recent } from "./recent.ts";

/** In squares. Each drawing also counts for a least weight, which bounds their number. */
const KEPT_SQUARES = 40 << 20;
const LEAST_WEIGHT = KEPT_SQUARES / 200;

/** A drawing's timeline. */
export interface Steps {
  count: number;
  /** What one step is called: "Move", "Domino". */
  noun: string;
  /** Where it stands until it is played. */
  rest: number;
  duration(step: number): number;
  label(step: number): string;
  /** Whether each step deserves a button of its own. */
  listed?: boolean;
}

export interface Drawing {
  readonly board: Board;
  readonly steps: Steps | undefined;
  /** The squares that matter, for jumping to on a large board. */
  readonly focus: readonly Square[];
  /** The shapes in `view`. */
  figure(view: View): Figure;
  /** What is on a square, for a screen reader. */
  describe(square: Square, position: number): string;
  /** The subject of the sentence that a square belongs to. */
  subjectAt(square: Square): string | undefined;
}

/** The board with nothing added. */
export declare function plainDrawing(board: Board): Drawing;
/** A game, with a step for each move. */
export declare function gameDrawing(board: Board, moves: readonly Move[]): Drawing;
/** What toggling `spot` would do, to be painted over the board. */
export declare function previewDrawing(board: Board, spot: Spot): Drawing;
