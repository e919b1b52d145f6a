// Layers: what else can be found out about a board. Each follows from the board, the picks and a seed.

import type { PuzzleKind, Square } from "#wasm";
import type { Board } from "./board.ts";
import type { Work } from "./calls.ts";
import type { Drawing } from "./drawing.ts";

export interface LayerInfo {
  /** Its name in the `layer` and `layers` attributes. */
  id: string;
  label: string;
  /** Whether it draws nothing on the board. */
  wordsOnly: boolean;
}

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
  /** A button: it makes `board` the board or, with none, asks again with a new seed. */
  action?: { label: string; board?: Board };
  /** If clicks pick squares instead of editing: the picks to ask with after a click on `square`. */
  picksAfter?(square: Square): Square[];
  /** Whether Stop cut it short, so that a retry is worth offering. */
  isStopped: boolean;
}

/** Loads the full build. */
export declare function layersOf(puzzle: PuzzleKind): Promise<LayerInfo[]>;

export declare function explore(board: Board, query: LayerQuery, work?: Work & { onDraft?(draft: Finding): void }): Promise<Finding>;
