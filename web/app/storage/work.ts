// Work is what a person made or played. Each piece is a record of its own, and is never changed in
// place: a change is a new record, which takes the place of the one that it was based on.

import type { BoardPicture, SavedGame, SavedState } from "../../elements/interface.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import type { Query } from "../routes.ts";

export const VERSION = 2;

/** What each kind of work holds. Another kind needs a line here, in schemas.ts and in merge.ts. */
export interface Contents {
  /** A board that was made or brought, named by its code. The picture itself is stored beside it. */
  board: { pictureMark?: string };
  /** Named by its board's code. */
  game: { game: SavedGame; isWon: boolean };
  /** A solved level, named by its code, so that it survives changes to the list of levels. */
  level: object;
  /** A daily puzzle that was opened, named by its day, such as `2027-01-31`. */
  daily: { code: string; isSolved: boolean };
  /** One board of a lesson, named by its first mode and text. */
  lesson: { state: SavedState };
  /** A student's solution, named by its language, with the inputs that it has failed. */
  program: { code: string; failures: string[] };
  /** Each version is the query of its link. The nearest version is last in both lists. */
  sheet: { now: Query; earlier: Query[]; later: Query[] };
}

export type Kind = keyof Contents;

/** Records with the same kind, puzzle and name are copies of one piece of work that have parted. */
export type Content<Of extends Kind = Kind> = {
  [Each in Of]: { kind: Each; puzzle: PuzzleKind; name: string } & Contents[Each];
}[Of];

export type Work<Of extends Kind = Kind> = Content<Of> & {
  version: typeof VERSION;
  /** The record's key, which no other record ever has. */
  revision: string;
  savedAt: number;
};

/** How a board was last shown. It holds no game and no picture, so writing it cannot lose one. */
export interface BoardView {
  code: string;
  state?: SavedState;
}

export function withoutWork(state: SavedState): SavedState {
  return { ...state, games: [], picture: undefined };
}

/** A code starts with the board's size and ends in a check of all of it, so its ends will do. */
export function viewKey(puzzle: PuzzleKind, code: string): string {
  return `board ${puzzle} ${code.length > 60 ? `${code.slice(0, 30)}~${code.slice(-30)}` : code}`;
}

/** Its value is the key of the view of the tab's current board. */
export function currentKey(puzzle: PuzzleKind): string {
  return `current ${puzzle}`;
}

/** Tells one compressed image from another without loading either. */
function imageMark({ image }: BoardPicture): string {
  const middle = image.length >> 1;
  return `${image.length} ${image.slice(middle, middle + 32)}`;
}

/** Also tells apart two copies of one image on which the person has ruled or painted differently. */
export function markOf(picture: BoardPicture): string {
  let sum = 0;
  for (const letter of JSON.stringify(picture.reading))
    sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0;
  return `${imageMark(picture)} ${sum}`;
}

export function hasImage(mark: string, picture: BoardPicture | null): boolean {
  return picture !== null && mark.startsWith(imageMark(picture));
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
