// Which levels are solved, and how each lesson's boards stand.

import type { SavedState } from "../../elements/interface.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import type { Store, StoredFormat } from "./store.ts";

export interface Ladder {
  version: 1;
  /** Levels are named by their boards' codes, so that progress survives changes to the ladder. */
  solved: string[];
}

export const LADDER: StoredFormat<Ladder> = {
  name: "progress",
  version: 1,
  isSound: ({ solved }) => Array.isArray(solved),
};

export function solvedLevels(store: Store): Set<string> {
  return new Set(store.readJson("ladder", LADDER)?.solved.map(String));
}

/** Reads before it writes, as another window may have solved others. */
export function addSolvedLevels(store: Store, codes: string[]): boolean {
  const ladder: Ladder = { version: 1, solved: [...new Set([...solvedLevels(store), ...codes])] };
  store.askToPersist();
  return store.write("ladder", JSON.stringify(ladder));
}

export interface LessonWork {
  version: 1;
  /** The boards that were touched, each named by its first mode and text. */
  boards: Record<string, SavedState>;
}

export const LESSON_WORK: StoredFormat<LessonWork> = {
  name: "lesson",
  version: 1,
  isSound: ({ boards }) => typeof boards === "object" && boards !== null,
};

export const lessonKey = (kind: PuzzleKind): string => `lesson.${kind}`;

export function lessonBoards(store: Store, kind: PuzzleKind): LessonWork["boards"] {
  return store.readJson(lessonKey(kind), LESSON_WORK)?.boards ?? {};
}

export function keepLesson(store: Store, kind: PuzzleKind, boards: LessonWork["boards"]): boolean {
  const work: LessonWork = { version: 1, boards };
  return store.write(lessonKey(kind), JSON.stringify(work));
}
