// Opens imported work in elements that are in no page, so that only what will open is let in. It also
// takes version 1 apart, which kept a board's view and the games of many boards in one record.

import type { InferOutput } from "valibot";
import type {
  BoardElement,
  BoardPicture,
  SavedGame,
  SavedState,
} from "../../elements/interface.ts";
import { type PuzzleKind, RuleError } from "../../engine/index.ts";
import { message } from "../../words/index.ts";
import { createBoardElement } from "../puzzles.ts";
import { queryOf, sheetOf } from "../sheet/sheet.ts";
import type { Incoming } from "./merge.ts";
import type { BOARD_1, WORK_2 } from "./schemas.ts";
import { markOf, withoutWork } from "./work.ts";

const NO_GAME: SavedGame = { moves: [], undo: [], redo: [], isClaimed: false };

/** Each method rejects with the reason if what it is given would not open. One call at a time. */
export class Inspector {
  private readonly elements = new Map<PuzzleKind, BoardElement>();

  async work(given: InferOutput<typeof WORK_2>): Promise<Incoming> {
    const { puzzle, savedAt, name } = given;
    if (given.kind === "sheet") {
      const { kind, now, earlier, later } = given;
      const tidied = (query: typeof now): typeof now => queryOf(sheetOf(query));
      const versions = { now: tidied(now), earlier: earlier.map(tidied), later: later.map(tidied) };
      return { content: { kind, puzzle, name, ...versions }, savedAt };
    }
    if (given.kind === "program") {
      const { kind, code, failures } = given;
      return { content: { kind, puzzle, name, code, failures }, savedAt };
    }
    if (given.kind === "lesson") {
      const state = await this.state(puzzle, given.state);
      return { content: { kind: "lesson", puzzle, name, state }, savedAt };
    }
    if (given.kind === "daily") {
      const { kind, isSolved } = given;
      const code = await this.code(puzzle, given.code);
      return { content: { kind, puzzle, name, code, isSolved }, savedAt };
    }
    const code = await this.code(puzzle, name);
    if (given.kind === "level") return { content: { kind: "level", puzzle, name: code }, savedAt };
    const view = given.view && withoutWork(await this.state(puzzle, given.view, code));
    if (given.kind === "game") {
      const { game, isWon } = given;
      this.element(puzzle).game = game;
      return { content: { kind: "game", puzzle, name: code, game, isWon }, savedAt, view };
    }
    const picture = given.picture as BoardPicture | undefined;
    const pictureMark = picture && markOf(picture);
    return { content: { kind: "board", puzzle, name: code, pictureMark }, savedAt, picture, view };
  }

  /** The work in a board's record of version 1, and its view. */
  async board1(
    puzzle: PuzzleKind,
    record: InferOutput<typeof BOARD_1>,
  ): Promise<{ code: string; work: Incoming[]; view?: SavedState }> {
    const { savedAt, isOwn } = record;
    const code = await this.code(puzzle, record.code);
    const state = record.state && (await this.state(puzzle, record.state));
    // An opening that was overtaken could leave one board's state in another's record.
    const shown = this.element(puzzle).linkCode() ?? code;
    const view = state && shown === code ? withoutWork(state) : undefined;
    const games = [...(state?.games ?? [])];
    // When room was short, a won game gave up its moves.
    if (record.isWon && !games.some((each) => each.code === code))
      games.push({ code, game: NO_GAME });
    const work: Incoming[] = [];
    if (isOwn) work.push({ content: { kind: "board", puzzle, name: code }, savedAt, view });
    if (state && shown !== code)
      work.push({
        content: { kind: "board", puzzle, name: shown },
        savedAt,
        view: withoutWork(state),
      });
    for (const { code: name, game } of games) {
      const isLeftover = name !== code;
      const isWon = isLeftover ? await this.isWon(puzzle, name, game) : record.isWon;
      const content = { kind: "game", puzzle, name, game, isWon } as const;
      work.push({ content, savedAt, isLeftover, view: isLeftover || isOwn ? undefined : view });
    }
    return { code, work, view };
  }

  /** The code as this release writes it. */
  async code(puzzle: PuzzleKind, code: string): Promise<string> {
    // A new element, so that no history of thousands of boards builds up.
    this.elements.delete(puzzle);
    await this.element(puzzle).open({ code });
    return this.element(puzzle).linkCode() ?? code;
  }

  /** The state as this release saves it. With a `code`, it must be that board's. */
  private async state(puzzle: PuzzleKind, state: unknown, code?: string): Promise<SavedState> {
    const element = this.element(puzzle);
    await element.restore(state);
    const saved = element.save();
    if (saved && (code === undefined || code === element.linkCode())) return saved;
    throw new RuleError(message("saved-damaged"));
  }

  private async isWon(puzzle: PuzzleKind, code: string, game: SavedGame): Promise<boolean> {
    await this.code(puzzle, code);
    this.element(puzzle).game = game;
    return this.element(puzzle).status?.isWon === true;
  }

  private element(puzzle: PuzzleKind): BoardElement {
    const element = this.elements.get(puzzle) ?? createBoardElement(puzzle);
    this.elements.set(puzzle, element);
    return element;
  }
}
