// A game is a board and a list of moves. The core says where it stands and what each gesture does.

import type { Advice, Direction, GameStatus, Move, Response, Square } from "#wasm";
import { type Board, isOnBoard } from "./board.ts";
import { call, type Work } from "./calls.ts";
import { callNow } from "./cores.ts";

export type { Advice, GameStatus, Response };

type Moves = readonly Move[];

/** Whether the game is won or stuck, and where its walker is. Illegal moves throw a `RuleError`. */
export function standing(board: Board, moves: Moves): GameStatus {
  return callNow(board.puzzle, "standing", board, moves);
}

/** The legal directions from `square`, or nothing if no move can be taken hold of there. */
export function waysFrom(board: Board, moves: Moves, square: Square): Direction[] | undefined {
  if (!isOnBoard(board, square)) return undefined;
  return callNow(board.puzzle, "waysFrom", board, moves, square);
}

/** The turn after `move`, or why it is refused. */
export function attempt(board: Board, moves: Moves, move: Move): Response {
  return callNow(board.puzzle, "attempt", board, moves, move);
}

/** What a tap on `square` does, with `selected` in hand: a move, a take-back or a selection. */
export function tap(board: Board, moves: Moves, square: Square, selected?: Square): Response {
  if (!isOnBoard(board, square)) return { kind: "selected" };
  return callNow(board.puzzle, "tap", board, moves, square, selected);
}

/**
 * Leads the walker, or a new one from `start`, to a square a few steps away, round a corner if need
 * be. Nothing if it is there already or too far to follow.
 */
export function lead(board: Board, moves: Moves, start: Square, to: Square): Response | undefined {
  if (!isOnBoard(board, start) || !isOnBoard(board, to)) return undefined;
  return callNow(board.puzzle, "lead", board, moves, start, to);
}

/** A hint. Its `after` is the moves that stand once it is followed. */
export function advise(board: Board, moves: Moves, work?: Work): Promise<Advice> {
  return call(board.puzzle, "advise", [board, moves], work);
}

/** Whether it is a maze that can be walked from a start to a goal. */
export function hasEnds(board: Board): boolean {
  return board.puzzle === "maze" && callNow("maze", "hasEnds", board);
}
