// Work as a person sees it listed, and deletes it.

import type { PuzzleKind } from "../../engine/index.ts";
import type { Library } from "./library.ts";
import { viewKey, type Work } from "./work.ts";

/** With more views than this of boards that were only looked at, they are all forgotten. */
const MOST_IDLE_VIEWS = 200;

/** A board has one entry, or one for each copy of its game and for each of its pictures. */
export interface ListedBoard {
  code: string;
  game?: Work<"game">;
  pictured?: Work<"board">;
  savedAt: number;
  /** What goes if the entry is deleted. */
  works: Work[];
}

function entriesFor(code: string, works: Work<"board" | "game">[]): ListedBoard[] {
  const games = works.filter((work) => work.kind === "game");
  const boards = works.filter((work) => work.kind === "board");
  const marks = [...new Set(boards.flatMap(({ pictureMark }) => pictureMark ?? []))];
  const count = Math.max(games.length, marks.length, 1);
  return Array.from({ length: count }, (_, place) => {
    const [game, mark] = [games[place], marks[place]];
    const pictured = boards.filter(({ pictureMark }) => mark && pictureMark === mark);
    const own = count === 1 ? works : [...pictured, ...(game ? [game] : [])];
    const savedAt = Math.max(...own.map((work) => work.savedAt));
    return { code, game, pictured: pictured[0], savedAt, works: own };
  });
}

/** Newest first. */
export function listedBoards(library: Library, puzzle: PuzzleKind): ListedBoard[] {
  const byCode = new Map<string, Work<"board" | "game">[]>();
  for (const work of [...library.all("board", puzzle), ...library.all("game", puzzle)]) {
    byCode.set(work.name, [...(byCode.get(work.name) ?? []), work]);
  }
  const entries = [...byCode].flatMap(([code, works]) => entriesFor(code, works));
  return entries.sort((one, other) => other.savedAt - one.savedAt);
}

function viewKeysOf(works: readonly Work[]): Set<string> {
  const boards = works.filter(({ kind }) => kind === "board" || kind === "game");
  return new Set(boards.map(({ puzzle, name }) => viewKey(puzzle, name)));
}

/** Deletes work at the person's wish, with the views that only it needed. The result puts it back. */
export async function deleteWork(library: Library, works: readonly Work[]): Promise<() => void> {
  const pictures = await Promise.all(
    works.map((work) =>
      work.kind === "board" && work.pictureMark ? library.pictureOf(work) : undefined,
    ),
  );
  const stillNeeded = viewKeysOf(library.all().filter((work) => !works.includes(work)));
  const keys = [...viewKeysOf(works)].filter((key) => !stillNeeded.has(key));
  const views = await Promise.all(keys.map((key) => library.view(key)));
  library.remove(works.map(({ revision }) => revision));
  for (const key of keys) library.keepView(key);
  return () => {
    for (const [place, work] of works.entries())
      library.save(work, { picture: pictures[place], savedAt: work.savedAt });
    for (const [place, key] of keys.entries()) library.keepView(key, views[place]);
  };
}

export async function deleteEverything(library: Library): Promise<void> {
  library.remove(library.all().map(({ revision }) => revision));
  for (const key of await library.viewKeys()) library.keepView(key);
}

export async function forgetIdleViews(library: Library): Promise<void> {
  const keys = await library.viewKeys();
  const pointers = keys.filter((key) => key.startsWith("current "));
  const current = await Promise.all(pointers.map((key) => library.view(key)));
  const needed = viewKeysOf(library.all());
  const idle = keys.filter(
    (key) => key.startsWith("board ") && !needed.has(key) && !current.includes(key),
  );
  if (idle.length > MOST_IDLE_VIEWS) for (const key of idle) library.keepView(key);
}
