// One puzzle's stored boards: which is the current one, and each with its game and history.
// Every board has a key of its own, so that two windows never write over each other's work.

import type { SavedState } from "../../elements/interface.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import type { Store, StoredFormat } from "./store.ts";

export interface Work {
  version: 1;
  /** The board, as in a link. */
  code: string;
  savedAt: number;
  /** Whether the person made, changed or brought the board, rather than picked it from ours. */
  isOwn: boolean;
  moves: number;
  isWon: boolean;
  /** The element's whole state. An old board gives it up when room is short. */
  state?: SavedState;
}

export const WORK: StoredFormat<Work> = {
  name: "board",
  version: 1,
  isSound: ({ code, savedAt, moves }) =>
    typeof code === "string" && Number.isFinite(savedAt) && Number.isInteger(moves),
};

/** How many boards are kept that were worked on, and that were only opened. */
const MOST_WORKED = 200;
const MOST_UNTOUCHED = 12;
/** With this many boards to lose, the browser is asked not to clear them. */
const WORTH_PERSISTING = 5;

export function isWorkedOn({ isOwn, moves, isWon }: Work): boolean {
  return isOwn || moves > 0 || isWon;
}

export function hasUnfinishedGame({ moves, isWon }: Work): boolean {
  return moves > 0 && !isWon;
}

export class Shelf {
  /** Version 1 kept this key alone. It still names the current board. */
  readonly currentKey: string;
  private readonly prefix: string;

  constructor(
    kind: PuzzleKind,
    private readonly store: Store,
  ) {
    this.currentKey = `board.${kind}`;
    this.prefix = `work.${kind}.`;
  }

  get currentCode(): string | undefined {
    return this.store.read(this.currentKey);
  }

  /** A code starts with the board's size, and ends in a check of all that it holds. */
  keyOf(code: string): string {
    return this.prefix + (code.length > 60 ? `${code.slice(0, 30)}~${code.slice(-30)}` : code);
  }

  find(code: string): Work | undefined {
    const work = this.store.readJson(this.keyOf(code), WORK);
    return work?.code === code ? work : undefined;
  }

  /** Newest first. */
  all(): Work[] {
    return this.store
      .keys(this.prefix)
      .flatMap((key) => this.store.readJson(key, WORK) ?? [])
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** Stores `work` as the current board. `rescue` is offered if there is no room. */
  keep(work: Work, rescue: () => void): void {
    const { store, currentKey } = this;
    if (work.code !== this.currentCode && !this.fit(currentKey, work.code))
      store.reportFull(currentKey, "your changes", rescue);
    else if (!this.put(work)) store.reportFull(this.prefix, "the moves and history of this board");
  }

  /** Says whether there was room for all of it. */
  put(work: Work): boolean {
    const key = this.keyOf(work.code);
    if (this.fit(key, JSON.stringify(work))) return true;
    this.store.tryWrite(key, JSON.stringify(bare(work)));
    return false;
  }

  /** Gives a board of version 1 its place among the others, before another becomes current. */
  adopt(code: string): void {
    if (this.store.read(this.keyOf(code)) !== undefined) return;
    this.put({ version: 1, code, savedAt: Date.now(), isOwn: true, moves: 0, isWon: false });
  }

  remove(code: string): void {
    this.store.remove(this.keyOf(code));
  }

  /** Drops the oldest boards past the limits. */
  prune(): void {
    const all = this.all();
    const worked = all.filter(isWorkedOn);
    const untouched = all.filter((work) => !isWorkedOn(work));
    for (const { code } of [...worked.slice(MOST_WORKED), ...untouched.slice(MOST_UNTOUCHED)]) {
      this.remove(code);
    }
    if (worked.length >= WORTH_PERSISTING) this.store.askToPersist();
  }

  /** Makes room at the cost of old boards' undo histories, but never of a board or a game. */
  private fit(key: string, value: string): boolean {
    const { store } = this;
    if (store.tryWrite(key, value)) return true;
    const spare = this.all().filter((work) => work.state && !hasUnfinishedGame(work));
    const room = spare.reduce((sum, { state }) => sum + JSON.stringify(state).length, 0);
    if (room < value.length) return false;
    return spare.reverse().some((work) => {
      store.tryWrite(this.keyOf(work.code), JSON.stringify(bare(work)));
      return store.tryWrite(key, value);
    });
  }
}

function bare(work: Work): Work {
  return { ...work, moves: 0, state: undefined };
}
