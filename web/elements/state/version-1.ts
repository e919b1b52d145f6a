// Version 1 of a saved state had edits and moves in one line, and the reader's English notes.

import type { SavedTurn } from "../interface.ts";
import { hasBegun } from "./history.ts";
import type { SavedText, Version2 } from "./saved.ts";
import { movesAfter, sameMove, savedGame } from "./saved-game.ts";
import type { Moves } from "./state.ts";

export interface Version1 extends Omit<Version2, "origins" | "line" | "draft"> {
  origins: { isSecret: boolean; text?: "file" | TextWithNotes }[];
  /** Oldest first. Each turn follows from the one before it. */
  line: ({ board: number; origin: number; place?: number } & SavedTurn)[];
  draft?: { text: string; reading?: string; isInBox: boolean; error?: unknown };
}

type TextWithNotes = SavedText & { notes: unknown[]; alternatives: unknown[] };

function sameMoves(one: Moves, other: Moves | undefined): boolean {
  return one.length === other?.length && one.every((move, place) => sameMove(move, other[place]));
}

/** A board that was played more than once gets one game, whose Undo leads through all of them. */
function gamesIn(saved: Version1, codeOf: (board: number) => string): Version2["games"] {
  const codes = saved.boards.map((_, board) => codeOf(board));
  const played = new Map<string | undefined, { turns: Moves[]; now?: number }>();
  let moves: Moves = [];
  for (const [index, entry] of saved.line.entries()) {
    moves = movesAfter(moves, entry);
    const game = played.get(codes[entry.board]) ?? { turns: [] };
    played.set(codes[entry.board], game);
    const isPresent = index === saved.now;
    // Passing through a board again does not put its game back to the start.
    const isPassing = !isPresent && moves.length === 0 && game.turns.length > 0;
    const isRestart = entry.board === saved.line[index - 1]?.board;
    if (!sameMoves(moves, game.turns.at(-1)) && (!isPassing || isRestart)) game.turns.push(moves);
    if (isPresent) game.now = game.turns.length - 1;
  }
  return [...played].flatMap(([code = "", { turns, now }]) => {
    const at = now ?? turns.length - 1;
    const game = {
      moves: turns[at] ?? [],
      earlier: turns.slice(0, at),
      later: turns.slice(at + 1).reverse(),
      isClaimed: now !== undefined && saved.shows === "claim" && saved.isRight === true,
    };
    return hasBegun(game) ? [{ code, game: savedGame(game) }] : [];
  });
}

/** `codeOf` gives the link code of an entry of `boards`. */
export function fromVersion1(saved: Version1, codeOf: (board: number) => string): Version2 {
  const { line, draft } = saved;
  if (!Number.isInteger(saved.now) || !line[saved.now]) throw new RangeError("No present board.");
  // Each run of turns on one board becomes one stage.
  const runs: Version2["line"] = [];
  let now = 0;
  for (const [index, { board, origin, place }] of line.entries()) {
    if (board !== runs.at(-1)?.board) runs.push({ board, origin, place });
    if (index !== saved.now) continue;
    now = runs.length - 1;
    runs[now] = { board, origin, place };
  }
  return {
    ...saved,
    origins: saved.origins.map(({ isSecret, text }) => ({
      isSecret,
      text:
        typeof text === "object"
          ? { ...text, hasNotes: text.notes.length + text.alternatives.length > 0 }
          : text,
    })),
    line: runs,
    now,
    games: gamesIn(saved, codeOf),
    readings: [],
    draft: draft && { ...draft, hasFailed: draft.error !== undefined },
  };
}
