// All of a person's work as one file, to keep or to take to another browser.

import type { InferOutput } from "valibot";
import { EngineError, RuleError } from "../../engine/index.ts";
import { type Message, message } from "../../words/index.ts";
import { PUZZLE_KINDS } from "../puzzles.ts";
import { Inspector } from "./inspector.ts";
import type { Library } from "./library.ts";
import { type Incoming, type Merged, merge } from "./merge.ts";
import { PROGRESS_FILE, parsed } from "./schemas.ts";
import { type BoardView, type Content, type Kind, VERSION, viewKey } from "./work.ts";

/** It includes work that storage had no room for. */
export async function exportProgress(library: Library): Promise<Blob> {
  const viewed = new Set<string>();
  const records = library.all().map(async (work) => {
    const key = viewKey(work.puzzle, work.name);
    const needsView = (work.kind === "board" || work.kind === "game") && !viewed.has(key);
    if (needsView) viewed.add(key);
    const view = needsView ? (await library.view<BoardView>(key))?.state : undefined;
    const hasPicture = work.kind === "board" && work.pictureMark;
    const picture = hasPicture ? await library.pictureOf(work) : undefined;
    const local = { version: undefined, revision: undefined, pictureMark: undefined };
    return { ...work, ...local, view, picture };
  });
  // `gridproof` comes first, so that the start of a file tells it from a board.
  const file = { gridproof: "progress", version: VERSION, work: await Promise.all(records) };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

async function workIn(file: InferOutput<typeof PROGRESS_FILE>): Promise<Incoming[]> {
  const inspector = new Inspector();
  const work: Incoming[] = [];
  const take = async (place: string, inspected: Promise<Incoming | Incoming[]>): Promise<void> => {
    try {
      work.push(...[await inspected].flat());
    } catch (cause) {
      if (cause instanceof EngineError || (cause as RuleError).code === "saved-newer") throw cause;
      throw new RuleError(message("progress-damaged-at", { place }), { cause });
    }
  };
  if (file.version === VERSION) {
    for (const [place, each] of file.work.entries())
      await take(`work.${place}`, inspector.work(each));
    return work;
  }
  for (const [place, name] of file.ladder.solved.entries()) {
    const level = { kind: "level", puzzle: "fling", name, savedAt: 0 } as const;
    await take(`ladder.solved.${place}`, inspector.work(level));
  }
  for (const puzzle of PUZZLE_KINDS) {
    const { boards = [], lesson } = file.puzzles[puzzle] ?? {};
    for (const [place, board] of boards.entries()) {
      const inspected = inspector.board1(puzzle, board).then((each) => each.work);
      await take(`puzzles.${puzzle}.boards.${place}`, inspected);
    }
    for (const [name, state] of Object.entries(lesson?.boards ?? {})) {
      const board = { kind: "lesson", puzzle, name, state, savedAt: 0 } as const;
      await take(`puzzles.${puzzle}.lesson`, inspector.work(board));
    }
  }
  return work;
}

/** All of the file is checked before any of it is added. It rejects with the reason. */
export async function importProgress(library: Library, text: string): Promise<Merged> {
  const work = await workIn(parsed(text, PROGRESS_FILE, VERSION));
  await library.refresh();
  return merge(library, work);
}

/** Such as "2 solved levels and 5 boards", or nothing if there is no work. */
export function tally(works: readonly Content[]): Message | undefined {
  const count = (...kinds: Kind[]): number => {
    const ofKind = works.filter(({ kind }) => kinds.includes(kind));
    return new Set(ofKind.map(({ puzzle, name }) => `${puzzle} ${name}`)).size;
  };
  const parts = [
    message("progress-levels", { count: count("level") }),
    message("progress-dailies", { count: count("daily") }),
    message("progress-boards", { count: count("board", "game") }),
    message("progress-sheets", { count: count("sheet") }),
    message("progress-programs", { count: count("program") }),
    message("progress-lessons", { count: count("lesson") }),
  ].filter(({ args }) => args?.count !== 0);
  const last = parts.pop();
  if (!last || parts.length === 0) return last;
  const others = parts.reduce((others, next) => message("join-comma", { first: others, next }));
  return message("join-and", { first: others, last });
}

/** What an import brought. `isStored` is whether storage took it all. */
export function importReport({ added, parted }: Merged, isStored: boolean): Message {
  const work = tally(added);
  if (!work) return message("progress-nothing-new");
  const hasBoards = added.some(({ kind }) => kind === "board" || kind === "game");
  return message("progress-imported", { work, hasBoards, parted, isStored });
}
