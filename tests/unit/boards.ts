// Boards and states for tests that need no core. A board is one row, written as its bytes.

import type { Action } from "../../web/elements/state/actions.ts";
import { initialState, reduce } from "../../web/elements/state/reduce.ts";
import type { State } from "../../web/elements/state/state.ts";

export function board(row: string) {
  const base = Uint8Array.from(row, Number);
  return { puzzle: "fling" as const, rows: 1, cols: base.length, base, changes: [] };
}

export function source(...rows: string[]) {
  const boards = rows.map(board);
  return { text: rows.join("\n"), boards, notes: [], alternatives: [], isJudgeInput: true };
}

export function start(row: string, settings = {}): State {
  return initialState({ board: board(row) }, { mode: "edit", hidesAnswers: false, ...settings });
}

export function after(state: State, ...actions: Action[]): State {
  return actions.reduce(reduce, state);
}

/** The board and the number of moves, as in `101+2`. */
export function position({ history: { now } }: State): string {
  return `${now.board.base.join("")}+${now.moves.length}`;
}

const MOVES = Array.from({ length: 9 }, (_, col) => ({ from: [0, col], direction: "right" }));

export const undo = { type: "undo" } as const;
export const redo = { type: "redo" } as const;
export const reveal = { type: "reveal" } as const;
export const mode = (mode) => ({ type: "set-mode", mode }) as const;
export const edit = (row: string, amends = false) =>
  ({ type: "edit", board: board(row), amends }) as const;
export const open = (row: string, options = {}) =>
  ({ type: "open", board: board(row), ...options }) as const;
export const moves = (count: number) => ({ type: "move", moves: MOVES.slice(0, count) }) as Action;
export const layer = (id: string, ...picks) =>
  ({ type: "set-layer", layer: { id, picks, seed: 7 } }) as const;

export function openFile(...rows: string[]) {
  const file = source(...rows);
  return { type: "open", board: file.boards[0], source: file } as const;
}
