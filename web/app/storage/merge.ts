// Adds work from a file, or from an earlier release, to what is here. A copy that holds nothing new
// is left out, one that carries on from the copy here takes its place, and any other stays beside it.

import type { BoardPicture, SavedGame, SavedState, SavedTurn } from "../../elements/interface.ts";
import type { Library } from "./library.ts";
import { type BoardView, type Content, type Kind, sameJson, viewKey, type Work } from "./work.ts";

export interface Incoming {
  content: Content;
  savedAt: number;
  picture?: BoardPicture;
  /** For a board or a game: how the board was last shown. */
  view?: SavedState;
  /** A game from another board's undo history. It may be out of date, so it replaces nothing. */
  isLeftover?: boolean;
}

export interface Merged {
  added: Content[];
  /** How many of those stand beside a copy that is different. */
  parted: number;
}

type Moves = SavedGame["moves"];

function startsWith(moves: Moves, start: Moves): boolean {
  return sameJson(moves.slice(0, start.length), start);
}

function holdsGame(one: SavedGame, other: SavedGame): boolean {
  const holdsAlone = (game?: SavedGame, held?: SavedGame): boolean =>
    !held ||
    (!!game &&
      (game.goal === "route") === (held.goal === "route") &&
      startsWith(game.moves, held.moves) &&
      (game.isClaimed || !held.isClaimed));
  // A maze has two games, of which either may be the one on show.
  return [other, other.other].every((held) => holdsAlone(one, held) || holdsAlone(one.other, held));
}

/** Whether Undo or Redo leads through `wanted`. */
function reaches(game: SavedGame, wanted: Moves): boolean {
  const leadsThere = (turns: readonly SavedTurn[]): boolean => {
    let { moves } = game;
    return turns.some((turn) => {
      moves = [...moves.slice(0, turn.kept), ...turn.moves];
      return startsWith(moves, wanted);
    });
  };
  return leadsThere(game.undo) || leadsThere(game.redo);
}

/** Whether `one` holds all that `other` does. */
const HOLDS: { [Of in Kind]: (one: Content<Of>, other: Content<Of>) => boolean } = {
  board: (one, other) => !other.pictureMark || one.pictureMark === other.pictureMark,
  game: (one, other) => holdsGame(one.game, other.game) && (one.isWon || !other.isWon),
  level: () => true,
  daily: (one, other) => one.isSolved || !other.isSolved,
  lesson: ({ state: one }, { state: other }) =>
    ["codes", "boards", "now"].every((field) => sameJson(one[field], other[field])) &&
    other.games.every(({ code, game }) =>
      one.games.some((each) => each.code === code && holdsGame(each.game, game)),
    ),
  program: (one, other) => one.code === other.code,
  sheet: (one, other) => [one.now, ...one.earlier].some((each) => sameJson(each, other.now)),
};

function holds<Of extends Kind>(one: Content<Of>, other: Content<Of>): boolean {
  return HOLDS[one.kind](one, other);
}

/** `content`, with Undo still leading to what was taken back in the copy that it replaces. */
function carriedOn(content: Content, old: Work): Content {
  if (content.kind === "sheet" && old.kind === "sheet") {
    const isNew = (version: unknown): boolean =>
      !content.earlier.some((each) => sameJson(each, version));
    return { ...content, earlier: [...old.earlier.filter(isNew), ...content.earlier] };
  }
  if (content.kind !== "game" || old.kind !== "game") return content;
  if ((old.game.goal === "route") !== (content.game.goal === "route")) return content;
  if (old.game.undo.every(({ moves }) => moves.length === 0)) return content;
  const undo = [...content.game.undo, { kept: 0, moves: old.game.moves }, ...old.game.undo];
  return { ...content, game: { ...content.game, undo } };
}

/** Says what became of it. */
function add(library: Library, incoming: Incoming): "known" | "added" | "parted" {
  const { content, picture, isLeftover } = incoming;
  const copies: Work[] = library.all(content.kind, content.puzzle, content.name);
  const isKnownTo = (copy: Work): boolean =>
    holds(copy, content) ||
    (!!isLeftover &&
      copy.kind === "game" &&
      content.kind === "game" &&
      !content.game.isClaimed &&
      reaches(copy.game, content.game.moves));
  if (copies.some(isKnownTo)) return "known";
  const old = isLeftover ? undefined : copies.find((copy) => holds(content, copy));
  const savedAt = isLeftover
    ? Math.min(incoming.savedAt, ...copies.map((copy) => copy.savedAt - 1))
    : Math.max(incoming.savedAt, old?.savedAt ?? 0);
  library.save(old ? carriedOn(content, old) : content, {
    replaces: [old?.revision],
    picture,
    savedAt,
  });
  return old || copies.length === 0 ? "added" : "parted";
}

export async function merge(library: Library, given: readonly Incoming[]): Promise<Merged> {
  const merged: Merged = { added: [], parted: 0 };
  // The longest game goes first, so that a shorter copy of it is not counted as news.
  const lengthOf = ({ content }: Incoming): number =>
    content.kind === "game" ? content.game.moves.length : 0;
  const inOrder = [...given].sort(
    (one, other) =>
      Number(!!one.isLeftover) - Number(!!other.isLeftover) || lengthOf(other) - lengthOf(one),
  );
  for (const incoming of inOrder) {
    const outcome = add(library, incoming);
    if (outcome !== "known") merged.added.push(incoming.content);
    if (outcome === "parted") merged.parted++;
  }
  for (const { content, view } of given) {
    if (view) await addView(library, content.puzzle, { code: content.name, state: view });
  }
  return merged;
}

export async function addView(
  library: Library,
  puzzle: Content["puzzle"],
  view: BoardView,
): Promise<void> {
  const key = viewKey(puzzle, view.code);
  if (!(await library.view<BoardView>(key))?.state) library.keepView(key, view);
}
