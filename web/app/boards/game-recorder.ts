// Keeps an element's game and the stored one the same. This is the only code that writes a board's
// game as it is played, and it does so only for a move, an undo, a restart or a claim.

import type { BoardElement } from "../../elements/interface.ts";
import type { Library } from "../storage/library.ts";
import { sameJson, type Work } from "../storage/work.ts";

export interface GameListener {
  /** Another copy of the game on show has turned up. */
  parted(): void;
  unreadable(error: unknown): void;
}

export class GameRecorder {
  /** The stored copy that the element's game is based on. */
  revision?: string;
  private code = "";
  private shown: unknown;
  private copyCount = 0;
  private readonly unreadable = new Set<string>();

  constructor(
    private readonly element: BoardElement,
    private readonly library: Library,
    private readonly listener: GameListener,
  ) {}

  /** Gives the element the game on its board: the copy named, if it is still there, or the latest. */
  takeUp(code: string, revision = this.revision): void {
    this.code = code;
    const { copies } = this;
    this.copyCount = copies.length;
    this.show(copies.find((copy) => copy.revision === revision) ?? copies[0]);
  }

  /** Takes up what another window, an import or a deletion has made of the game. */
  follow(): void {
    const { copies } = this;
    if (copies.length > Math.max(1, this.copyCount)) this.listener.parted();
    this.copyCount = copies.length;
    if (!this.library.has(this.revision) && copies[0]?.revision !== this.revision)
      this.show(copies[0]);
  }

  /** Shows the game at its start, with the stored one an Undo away. Nothing is stored until a move. */
  showStart(): void {
    const { element } = this;
    if (!element.game) return;
    const { moves, undo } = element.game;
    element.game = {
      ...element.game,
      moves: [],
      undo: [{ kept: 0, moves }, ...undo],
      redo: [],
      isClaimed: false,
    };
    this.shown = element.game;
  }

  /** Stores the player's latest act on the board of `code`. */
  record(code: string): void {
    const { puzzle, game, status } = this.element;
    // A large board can be played before its code is known, and so before its game was taken up.
    if (code !== this.code) [this.code, this.revision, this.shown] = [code, undefined, undefined];
    if (!game || !status || sameJson(game, this.shown)) return;
    this.shown = game;
    const content = { kind: "game", puzzle, name: code, game, isWon: status.isWon } as const;
    this.revision = this.library.save(content, { replaces: [this.revision] });
  }

  private get copies(): Work<"game">[] {
    const copies = this.library.all("game", this.element.puzzle, this.code);
    return copies.filter(({ revision }) => !this.unreadable.has(revision));
  }

  private show(work: Work<"game"> | undefined): void {
    try {
      this.element.game = work?.game ?? null;
      this.revision = work?.revision;
      this.shown = this.element.game;
    } catch (error) {
      if (!work) throw error;
      this.unreadable.add(work.revision);
      this.listener.unreadable(error);
      this.show(this.copies[0]);
    }
  }
}
