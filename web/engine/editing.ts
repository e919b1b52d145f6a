// Changing a board. The core says what a click is on and what it does there.

import type { Direction, Point, Spot, Square } from "#wasm";
import { type Board, boardOf, isOnBoard, withChange } from "./board.ts";
import { callNow } from "./cores.ts";

export type { Spot };

/** What a click at `point` edits. A drag is stricter, so that it leaves no strays. */
export function spotAt(board: Board, point: Point, isDrag: boolean): Spot | undefined {
  return callNow(board.puzzle, "spotAt", board, ...point, isDrag);
}

/** What the keyboard edits on `square`, or on one `side` of it. */
export function spotOn(board: Board, square: Square, side?: Direction): Spot | undefined {
  if (!isOnBoard(board, square)) return undefined;
  return callNow(board.puzzle, "spotOn", board, { square, side });
}

export function sameSpot(one: Spot | undefined, other: Spot | undefined): boolean {
  return String(one?.square) === String(other?.square) && one?.side === other?.side;
}

export function isSet(board: Board, spot: Spot): boolean {
  return callNow(board.puzzle, "cellChange", board, spot, true) === undefined;
}

/** `board` with `spots` turned on or off: the same object if nothing changes. */
export function withSpots(board: Board, spots: readonly Spot[], on: boolean): Board {
  return spots.reduce((edited, spot) => {
    const change = callNow(board.puzzle, "cellChange", edited, spot, on);
    return change ? withChange(edited, change) : edited;
  }, board);
}

export function toggled(board: Board, spot: Spot): Board {
  return withSpots(board, [spot], !isSet(board, spot));
}

/** The board cut or extended. A size past the limit throws an `InputError`. */
export function resized(board: Board, rows: number, cols: number): Board {
  return boardOf(board.puzzle, callNow(board.puzzle, "resized", board, rows, cols));
}

export function cleared(board: Board): Board {
  return boardOf(board.puzzle, callNow(board.puzzle, "cleared", board));
}

/** Which of its puzzle's styles a board has: `walls` or `tiles` for a maze, otherwise nothing. */
export function styleOf(board: Board): string | undefined {
  return callNow(board.puzzle, "styleOf", board);
}

/** A clear board of the same size in the puzzle's other style, if it has one. */
export function clearedInOtherStyle(board: Board): Board | undefined {
  const setup = callNow(board.puzzle, "clearedInOtherStyle", board);
  return setup && boardOf(board.puzzle, setup);
}
