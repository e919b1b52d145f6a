// One history for edits and moves. Each mode steps through it by what that mode shows.

import type { Mode } from "../interface.ts";
import type { History, Position } from "./state.ts";

export function recorded({ past, now }: History, next: Position): History {
  return { past: [...past, now], now: next, future: [] };
}

/** Play stays on its board, unless the other one has a game that would be out of reach. */
function playCrosses(earlier: Position, later: Position): boolean {
  return earlier.board === later.board || earlier.moves.length > 0;
}

/** How many positions Undo goes back. Editing passes over moves, which it does not show. */
export function stepsBack({ past, now }: History, mode: Mode): number {
  const previous = past.at(-1);
  if (!previous || mode === "view") return 0;
  if (mode === "play") return Number(playCrosses(previous, now));
  const other = past.findLastIndex(({ board }) => board !== now.board);
  return other < 0 ? 0 : past.length - other;
}

/** How many positions Redo goes on. Editing arrives at the next board with its whole game. */
export function stepsOn({ now, future }: History, mode: Mode): number {
  const next = future.at(-1);
  if (!next || mode === "view") return 0;
  if (mode === "play") return Number(playCrosses(now, next));
  let index = future.findLastIndex(({ board }) => board !== now.board);
  if (index < 0) return 0;
  while (future[index - 1]?.board === future[index]?.board) index--;
  return future.length - index;
}

/** The history after going on by `steps`, or back if that is negative. */
export function travelled(history: History, steps: number): History {
  const line = [...history.past, history.now, ...history.future.toReversed()];
  const index = history.past.length + steps;
  const now = line[index];
  if (!now || steps === 0) return history;
  return { past: line.slice(0, index), now, future: line.slice(index + 1).reverse() };
}
