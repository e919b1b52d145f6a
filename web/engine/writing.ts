// Boards as text, as link codes and as stored values, and the names of their squares.

import type { CellChange, Format, PuzzleKind, Square } from "#wasm";
import type { Message } from "../words/index.ts";
import { type Board, boardOf } from "./board.ts";
import { callNow } from "./cores.ts";

/** A board in a form for JSON. The boards of one history mostly share one code. */
export interface SavedBoard {
  code: string;
  changes?: readonly CellChange[];
}

/** By the board, or by its squares if it has no changes. */
const codes = new WeakMap<Board | Uint8Array, string>();

export function writeBoard(board: Board, format: Format = "judge"): string {
  return callNow(board.puzzle, "write", board, format);
}

/** The `board` value of a link. */
export function encodeLink(board: Board): string {
  const key = board.changes.length > 0 ? board : board.base;
  const code = codes.get(key) ?? callNow(board.puzzle, "encodeLink", board);
  codes.set(key, code);
  return code;
}

/** A damaged code throws an `InputError`. */
export function decodeLink(puzzle: PuzzleKind, code: string): Board {
  return boardOf(puzzle, callNow(puzzle, "decodeLink", puzzle, code));
}

/** Cheap after an edit, as the code of the unedited board is kept. */
export function saveBoard(board: Board): SavedBoard {
  const code = encodeLink({ ...board, changes: [] });
  return board.changes.length > 0 ? { code, changes: board.changes } : { code };
}

/**
 * A damaged value throws an `InputError`. `decoded` lets the boards of one history share their squares.
 */
export function restoreBoard(
  puzzle: PuzzleKind,
  { code, changes = [] }: SavedBoard,
  decoded = new Map<string, Board>(),
): Board {
  const unedited = decoded.get(code) ?? decodeLink(puzzle, code);
  decoded.set(code, unedited);
  const board = { ...unedited, changes };
  // Any call checks the changes.
  callNow(puzzle, "styleOf", board);
  return board;
}

export function squareName({ puzzle, rows }: Board, square: Square): Message {
  return callNow(puzzle, "squareName", puzzle, rows, ...square);
}
