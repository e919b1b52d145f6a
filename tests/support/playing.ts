// Plays Fling boards by their own reports.

import type { Board } from "./board.ts";
import { expect } from "./fixtures.ts";

export const statusOf = (board: Board) => board.element.evaluate((element) => element.status);

export function expectMoves(board: Board, moves: number) {
  return expect.poll(async () => (await statusOf(board))?.moves).toBe(moves);
}

/** Makes the solution's moves from the start: the first `count`, or all. */
export async function playSolution(board: Board, count?: number) {
  const { moves } = await board.report();
  for (const [index, move] of moves.slice(0, count).entries()) {
    await board.move(move);
    await expectMoves(board, index + 1);
  }
}
