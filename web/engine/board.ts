// A board as a plain value. An edit to a large one is noted beside its squares, which are not copied.

import type { CellChange, Goal, PuzzleKind, Setup, Square } from "#wasm";

/** A board of up to this many squares is cheaper to copy than to keep track of. */
export const SMALL_BOARD = 64 * 64;
/** Every step of a history holds its own list, so a long one is folded into new squares. */
const MOST_CHANGES = 256;

/** Never changed once made. What its bytes mean is known only to the core. */
export interface Board {
  readonly puzzle: PuzzleKind;
  readonly rows: number;
  readonly cols: number;
  /** A byte per square, in reading order, shared by the boards that were edited from one another. */
  readonly base: Uint8Array;
  /** The squares that differ from `base`, in reading order. */
  readonly changes: readonly CellChange[];
  /** The game of a maze that is meant. It is no part of what the board is, or of its code. */
  readonly goal?: Goal;
}

export function boardOf(puzzle: PuzzleKind, { rows, cols, cells }: Setup): Board {
  return { puzzle, rows, cols, base: cells, changes: [] };
}

const withGoals = { loop: new WeakMap<Board, Board>(), route: new WeakMap<Board, Board>() };

/** The same object each time. Only a maze has a choice of games. */
export function withGoal(board: Board, goal: Goal | undefined): Board {
  if (!goal || board.puzzle !== "maze") return board;
  const meant = withGoals[goal].get(board) ?? { ...board, goal };
  withGoals[goal].set(board, meant);
  return meant;
}

export function isBoard(value: unknown): value is Board {
  return typeof value === "object" && value !== null && "base" in value && "changes" in value;
}

export function isOnBoard({ rows, cols }: Board, [row, col]: Square): boolean {
  return row >= 0 && col >= 0 && row < rows && col < cols;
}

/** The same board with no list of changes. */
export function folded(board: Board): Board {
  if (board.changes.length === 0) return board;
  const base = board.base.slice();
  for (const [index, byte] of board.changes) base[index] = byte;
  return { ...board, base, changes: [] };
}

export function withChange(board: Board, change: CellChange): Board {
  const [index, byte] = change;
  const changes = board.changes.filter(([other]) => other !== index);
  if (board.base[index] !== byte) changes.push(change);
  const changed = { ...board, changes: changes.sort(([one], [other]) => one - other) };
  const isWorthNoting = board.base.length > SMALL_BOARD && changes.length <= MOST_CHANGES;
  return isWorthNoting ? changed : folded(changed);
}

export function sameBoard(one: Board | undefined, other: Board | undefined): boolean {
  if (!one || !other || one === other) return one === other;
  if (one.puzzle !== other.puzzle || one.rows !== other.rows || one.cols !== other.cols) {
    return false;
  }
  if (one.base === other.base) return String(one.changes) === String(other.changes);
  const { base } = folded(other);
  return folded(one).base.every((byte, index) => byte === base[index]);
}
