// All of a person's progress as one file, to keep or to take to another browser.

import type { PuzzleKind } from "../../engine/index.ts";
import { PUZZLE_KINDS } from "../puzzles.ts";
import {
  addSolvedLevels,
  keepLesson,
  LADDER,
  type Ladder,
  LESSON_WORK,
  type LessonWork,
  lessonBoards,
  solvedLevels,
} from "./progress.ts";
import { isWorkedOn, Shelf, WORK, type Work } from "./shelf.ts";
import { checked, parsed, type Store, type StoredFormat } from "./store.ts";

interface Backup {
  /** First, so that the start of a file tells it from a board. */
  gridproof: "progress";
  version: 1;
  ladder: Ladder;
  puzzles: Partial<Record<PuzzleKind, { boards: Work[]; lesson: LessonWork }>>;
}

const BACKUP: StoredFormat<Backup> = {
  name: "progress",
  version: 1,
  isSound: ({ gridproof, puzzles }) =>
    gridproof === "progress" &&
    !!puzzles &&
    Object.values(puzzles).every((each) => Array.isArray(each?.boards)),
};

export interface Tally {
  levels: number;
  boards: number;
}

export function backupOf(store: Store): Backup {
  const puzzles: Backup["puzzles"] = {};
  for (const kind of PUZZLE_KINDS) {
    puzzles[kind] = {
      boards: new Shelf(kind, store).all().filter(isWorkedOn),
      lesson: { version: 1, boards: lessonBoards(store, kind) },
    };
  }
  const ladder: Ladder = { version: 1, solved: [...solvedLevels(store)] };
  return { gridproof: "progress", version: 1, ladder, puzzles };
}

export function tallyOf({ ladder, puzzles }: Backup): Tally {
  const boards = Object.values(puzzles).flatMap((each) => each.boards);
  return { levels: ladder.solved.length, boards: boards.length };
}

export function inWords({ levels, boards }: Tally): string {
  const counted = (count: number, thing: string): string =>
    `${count} ${thing}${count === 1 ? "" : "s"}`;
  return `${counted(levels, "solved level")} and ${counted(boards, "board")}`;
}

/** Adds a file's progress to what is here. Of two copies of a board, the later stays. */
export function mergeBackup(store: Store, text: string): Tally {
  // All of it is checked first, so that a damaged file changes nothing.
  const backup = parsed(text, BACKUP);
  checked(backup.ladder, LADDER);
  for (const { boards, lesson } of Object.values(backup.puzzles)) {
    for (const work of boards) checked(work, WORK);
    checked(lesson, LESSON_WORK);
  }

  const stored = [addSolvedLevels(store, backup.ladder.solved)];
  for (const kind of PUZZLE_KINDS) {
    const { boards = [], lesson } = backup.puzzles[kind] ?? {};
    const shelf = new Shelf(kind, store);
    for (const work of boards) {
      const here = shelf.find(work.code);
      if (!here || !isWorkedOn(here) || here.savedAt < work.savedAt) stored.push(shelf.put(work));
    }
    stored.push(keepLesson(store, kind, { ...lesson?.boards, ...lessonBoards(store, kind) }));
  }
  if (stored.includes(false)) throw new Error("the browser’s storage has no room for all of it.");
  return tallyOf(backup);
}
