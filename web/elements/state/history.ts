// The history of boards, and the game on each. A board has one game however it is reached, so no
// way back through the history can meet an old copy of it.

import type { Goal } from "#wasm";
import { sameBoard } from "../../engine/board.ts";
import type { Mode } from "../interface.ts";
import type { Game, History, Moves, Position, Stage } from "./state.ts";

export const NO_GAME: Game = gameOf({ moves: [], earlier: [], later: [], isClaimed: false });

export function hasBegun({ moves, earlier, later, isClaimed, goal }: Game): boolean {
  return isClaimed || moves.length + earlier.length + later.length > 0 || goal !== undefined;
}

export function gameOf({ moves, earlier, later, isClaimed, goal, other }: Game): Game {
  return { moves, earlier, later, isClaimed, goal, other };
}

/** `usual` is the goal of a game that has yet to begin. */
export function goalOf(game: Game, usual: Goal = "route"): Goal {
  return game.goal ?? (hasBegun(game) ? "loop" : usual);
}

/** Takes up a maze's other game, which has this `goal`, and keeps the present one beside it. */
export function switched(history: History, goal: Goal): History {
  const { now } = history;
  const other = hasBegun(now) ? gameOf({ ...now, other: undefined }) : undefined;
  return { ...history, now: { ...now, ...(now.other ?? NO_GAME), goal, other } };
}

function stageOf({ board, origin, place, picture }: Position): Stage {
  return { board, origin, place, picture };
}

/** Every game that has begun, with the present one last. */
export function allGames({ now, otherGames }: History): History["otherGames"] {
  return hasBegun(now) ? [...otherGames, { board: now.board, game: gameOf(now) }] : otherGames;
}

/** Puts `stage` in the place of the present one, and takes up its board's game. */
export function standingAt(history: History, stage: Stage): History {
  const games = allGames(history);
  const own = games.findLast(({ board }) => sameBoard(board, stage.board));
  const otherGames = games.filter((each) => each !== own);
  return { ...history, now: { ...stage, ...(own?.game ?? NO_GAME) }, otherGames };
}

export function recorded(history: History, next: Stage): History {
  const past = [...history.past, stageOf(history.now)];
  return standingAt({ ...history, past, future: [] }, next);
}

export function played(history: History, moves: Moves): History {
  const { now } = history;
  const earlier = [...now.earlier, now.moves];
  return { ...history, now: { ...now, moves, earlier, later: [] }, future: [] };
}

/** Play stays on its board, unless the one before has a game that would be out of reach. */
export function canUndo({ past, now, otherGames }: History, mode: Mode): boolean {
  const previous = past.at(-1);
  if (mode !== "play") return mode === "edit" && previous !== undefined;
  return (
    now.earlier.length > 0 ||
    otherGames.some(({ board, game }) => game.moves.length > 0 && sameBoard(board, previous?.board))
  );
}

export function canRedo({ now, future }: History, mode: Mode): boolean {
  const next = future.at(-1);
  if (mode !== "play") return mode === "edit" && next !== undefined;
  const wasLeftByUndo = next !== undefined && next.origin !== now.origin && now.moves.length > 0;
  return now.later.length > 0 || wasLeftByUndo;
}

/** A game goes back by moves, and editing by boards. */
export function undone(history: History, mode: Mode): History {
  const { past, now, future } = history;
  const [moves, stage] = [now.earlier.at(-1), past.at(-1)];
  if (mode === "play" && moves) {
    const [earlier, later] = [now.earlier.slice(0, -1), [...now.later, now.moves]];
    return { ...history, now: { ...now, moves, earlier, later } };
  }
  if (!stage || !canUndo(history, mode)) return history;
  const left = { past: past.slice(0, -1), future: [...future, stageOf(now)] };
  return standingAt({ ...history, ...left }, stage);
}

export function redone(history: History, mode: Mode): History {
  const { past, now, future } = history;
  const [moves, stage] = [now.later.at(-1), future.at(-1)];
  if (mode === "play" && moves) {
    const [earlier, later] = [[...now.earlier, now.moves], now.later.slice(0, -1)];
    return { ...history, now: { ...now, moves, earlier, later } };
  }
  if (!stage || !canRedo(history, mode)) return history;
  const left = { past: [...past, stageOf(now)], future: future.slice(0, -1) };
  return standingAt({ ...history, ...left }, stage);
}
