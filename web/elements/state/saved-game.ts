// A game as JSON, and back.

import type { Goal, Move } from "#wasm";
import { toGoal } from "../attributes.ts";
import type { SavedGame, SavedMove, SavedTurn } from "../interface.ts";
import type { Game, Moves } from "./state.ts";

/** Saving happens at every change, so this bounds its cost. The moves that stand are always whole. */
export const MOST_STEPS_EACH_WAY = 200;

function savedMoves(moves: Moves): SavedMove[] {
  return moves.map(({ from, direction }) => [...from, direction]);
}

function savedTurns(turns: readonly Moves[], present: Moves): SavedTurn[] {
  const nearest = turns.slice(-MOST_STEPS_EACH_WAY).reverse();
  return nearest.map((moves, index) => {
    const nearer = nearest[index - 1] ?? present;
    const differs = moves.findIndex((move, place) => !sameMove(move, nearer[place]));
    const kept = differs < 0 ? moves.length : differs;
    return { kept, moves: savedMoves(moves.slice(kept)) };
  });
}

export function sameMove(one: Move, other: Move | undefined): boolean {
  const { from, direction } = one;
  return direction === other?.direction && from[0] === other.from[0] && from[1] === other.from[1];
}

export function savedGame({ moves, earlier, later, isClaimed, goal, other }: Game): SavedGame {
  const [undo, redo] = [savedTurns(earlier, moves), savedTurns(later, moves)];
  const ofMaze = { ...(goal && { goal }), ...(other && { other: savedGame(other) }) };
  return { moves: savedMoves(moves), undo, redo, isClaimed, ...ofMaze };
}

/** The moves that stand after a turn, from those of its neighbour. */
export function movesAfter(neighbour: Moves, { kept, moves }: SavedTurn): Moves {
  const added = moves.map(([row, col, direction]): Move => ({ from: [row, col], direction }));
  return [...neighbour.slice(0, kept), ...added];
}

/** `check` throws if the moves are illegal. */
export function restoredGame(
  saved: SavedGame,
  check: (moves: Moves, goal?: Goal) => unknown,
): Game {
  const goal = toGoal(saved.goal);
  const checkedAfter = (neighbour: Moves, turn: SavedTurn): Moves => {
    const moves = movesAfter(neighbour, turn);
    if (turn.moves.length > 0) check(moves, goal);
    return moves;
  };
  const moves = checkedAfter([], { kept: 0, moves: saved.moves });
  const restoredTurns = (turns: readonly SavedTurn[]): Moves[] => {
    const line: Moves[] = [];
    for (const turn of turns) line.push(checkedAfter(line.at(-1) ?? moves, turn));
    return line.reverse();
  };
  const [earlier, later] = [restoredTurns(saved.undo), restoredTurns(saved.redo)];
  const other = saved.other && restoredGame({ ...saved.other, other: undefined }, check);
  return { moves, earlier, later, isClaimed: saved.isClaimed === true, goal, other };
}
