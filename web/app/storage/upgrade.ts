// Moves what version 1 kept in `localStorage` into the library. A key goes only once the database has
// its work. A window of the old release may write more later, and the next start moves that too.

import { EngineError, type PuzzleKind } from "../../engine/index.ts";
import { toPuzzleKind } from "../puzzles.ts";
import { Inspector } from "./inspector.ts";
import type { Library } from "./library.ts";
import type { Local } from "./local.ts";
import { addView, type Incoming, merge } from "./merge.ts";
import { BOARD_1, LADDER_1, LESSON_1, parsed, SHEET_1 } from "./schemas.ts";
import { type BoardView, currentKey, newId, sameJson, viewKey } from "./work.ts";

/** What the first part of each key stood for. */
export type OldPart = "board" | "work" | "lesson" | "sheet" | "ladder";

class Upgrade {
  readonly work: Incoming[] = [];
  readonly views: [PuzzleKind, BoardView][] = [];
  readonly current = new Map<PuzzleKind, string>();
  private readonly inspector = new Inspector();

  constructor(private readonly library: Library) {}

  /** It takes all that it can of the value, and then rejects if any was left. */
  async take(part: OldPart, puzzle: PuzzleKind, text: string): Promise<void> {
    const { inspector } = this;
    const pieces: Parameters<Inspector["work"]>[0][] = [];
    const common = { puzzle, savedAt: Date.now() };
    if (part === "board") this.current.set(puzzle, await inspector.code(puzzle, text));
    if (part === "work") {
      const record = parsed(text, BOARD_1, 1);
      await this.takeBoard(puzzle, record).catch(async (error) => {
        await this.takeBoard(puzzle, { ...record, state: undefined });
        throw error;
      });
    }
    if (part === "ladder") {
      for (const name of parsed(text, LADDER_1, 1).solved)
        pieces.push({ kind: "level", ...common, name });
    }
    if (part === "lesson") {
      for (const [name, state] of Object.entries(parsed(text, LESSON_1, 1).boards))
        pieces.push({ kind: "lesson", ...common, name, state });
    }
    if (part === "sheet") {
      const now = parsed(text, SHEET_1, 1).query;
      const known = this.library.all("sheet").find((sheet) => sameJson(sheet.now, now));
      pieces.push({
        kind: "sheet",
        ...common,
        name: known?.name ?? newId(),
        now,
        earlier: [],
        later: [],
      });
    }
    const errors: unknown[] = [];
    for (const piece of pieces) {
      await inspector.work(piece).then(
        (each) => this.work.push(each),
        (error) => errors.push(error),
      );
    }
    if (errors.length > 0) throw errors[0];
  }

  async finish(): Promise<void> {
    const { library, work, views } = this;
    for (const [puzzle, code] of this.current) {
      library.keepView(currentKey(puzzle), viewKey(puzzle, code));
      // The earliest releases stored the current board alone.
      if (views.some(([kind, view]) => kind === puzzle && view.code === code)) continue;
      work.push({ content: { kind: "board", puzzle, name: code }, savedAt: Date.now() });
      views.push([puzzle, { code }]);
    }
    await merge(library, work);
    for (const [puzzle, view] of views) await addView(library, puzzle, view);
  }

  private async takeBoard(
    puzzle: PuzzleKind,
    record: Parameters<Inspector["board1"]>[1],
  ): Promise<void> {
    const { code, work, view } = await this.inspector.board1(puzzle, record);
    this.work.push(...work);
    this.views.push([puzzle, { code, state: view }]);
  }
}

/** `unreadable` hears of each value that is set aside, whole, under another key. */
export async function upgrade(
  library: Library,
  local: Local,
  keys: readonly string[],
  unreadable: (part: OldPart, error: unknown) => void,
): Promise<void> {
  await library.refresh();
  const moving = new Upgrade(library);
  const moved = new Map<string, string>();
  for (const key of keys) {
    const [part, kind = "fling"] = key.split(".") as [OldPart, string?];
    const [puzzle, text] = [toPuzzleKind(kind), local.read(key)];
    if (!puzzle || text === undefined) continue;
    try {
      await moving.take(part, puzzle, text);
    } catch (error) {
      if (error instanceof EngineError) throw error;
      unreadable(part, error);
      if (!local.write(`${key}.unreadable.${Date.now()}`, text)) continue;
    }
    moved.set(key, text);
  }
  await moving.finish();
  if (!(await library.settled())) return;
  for (const [key, text] of moved) if (local.read(key) === text) local.write(key);
}
