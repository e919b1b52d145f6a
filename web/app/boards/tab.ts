// One puzzle's element, and the ways that the site puts a board in it.

import type { BoardElement, OpenOptions, SavedState } from "../../elements/interface.ts";
import { EngineError, type PuzzleKind } from "../../engine/index.ts";
import type { Entry, Step } from "../address.ts";
import type { Example } from "../examples/example.ts";
import { saveText } from "../exports.ts";
import { causeOf, type Messages } from "../messages.ts";
import { createBoardElement, PUZZLES } from "../puzzles.ts";
import { hashFor, LONGEST_LINK, type Query } from "../routes.ts";
import type { OnShow } from "../storage/on-show.ts";
import { hasUnfinishedGame, Shelf, type Work } from "../storage/shelf.ts";
import type { Store } from "../storage/store.ts";
import { Keeper } from "./keeper.ts";
import { Levels } from "./levels.ts";
import { optionsOf, queryOf, showView } from "./link.ts";

const AS_PUZZLE: OpenOptions = { mode: "play", isSecret: true };

export class Tab {
  readonly element: BoardElement;
  readonly shelf: Shelf;
  readonly keeper: Keeper;
  readonly levels: Levels;

  constructor(
    readonly kind: PuzzleKind,
    private readonly store: Store,
    private readonly messages: Messages,
    kept: (step: Step, state: SavedState) => void,
  ) {
    this.element = createBoardElement(kind);
    this.element.controls = "all";
    this.element.className = "board";
    this.shelf = new Shelf(kind, store);
    this.levels = new Levels(this, store);
    this.keeper = new Keeper(this.element, this.shelf, {
      kept,
      failed: (error) => messages.failed("stored", error),
      rescue: () => this.saveText(),
    });
    const code = this.shelf.currentCode;
    if (code !== undefined) this.shelf.adopt(code);
  }

  get code(): string {
    return this.keeper.code;
  }

  get fitsLink(): boolean {
    return this.code.length <= LONGEST_LINK;
  }

  /** The address of what is on show. */
  get hash(): string {
    const hasLink = this.code !== "" && this.fitsLink;
    return hashFor(this.kind, hasLink ? { board: this.code, ...queryOf(this.element) } : {});
  }

  /** Shows the person's current board, or else the first example. */
  openCurrent(): Promise<void> {
    const isOnShow = this.code !== "" && !this.keeper.isVisit;
    return this.keeper.receive({ step: "same", isStored: true }, async () => {
      if (isOnShow) return this.code;
      const code = this.shelf.currentCode;
      try {
        if (code !== undefined) return await this.resume(code, this.optionsFor(code));
      } catch (error) {
        if (error instanceof EngineError) throw error;
        this.store.setAside(this.shelf.currentKey, "board", causeOf(error));
        if (code !== undefined) this.shelf.remove(code);
      }
      return this.showExample(PUZZLES[this.kind].examples[0]);
    });
  }

  /** Shows the board of an address. `entry` is there if Back or Forward led to it. */
  openAddress(code: string, query: Query, entry: Entry | undefined): Promise<void> {
    const { element, shelf } = this;
    const isVisit = code !== shelf.currentCode && (entry ? entry.isVisit === true : true);
    const options = optionsOf(query);
    const hasView = !entry || !shelf.find(code)?.state;
    const arrival = { step: "same", isVisit, isDraft: entry?.isEdit } as const;
    return this.keeper.receive(arrival, async () => {
      const opened = await this.resume(code, options);
      if (opened === undefined) return undefined;
      // A large board's address says nothing of it, and a tab's link finds the board as it was.
      if (query.board === undefined || hashFor(this.kind, query) === this.addressOf(opened))
        return opened;
      if (!(await this.insistOn(opened, options))) return undefined;
      if (hasView) showView(element, query);
      return opened;
    });
  }

  /** Shows what was on show before a reload. */
  reopen({ state, isVisit }: OnShow, entry: Entry | undefined): Promise<void> {
    const { element } = this;
    const arrival = { step: "same", isVisit, isDraft: entry?.isEdit, isStored: true } as const;
    return this.keeper.receive(arrival, async () =>
      (await element.restore(state)) ? element.write("link") : undefined,
    );
  }

  openExample(example: Example): Promise<void> {
    return this.keeper.receive({ step: "new" }, () => this.showExample(example));
  }

  /** Opens a level, at its unfinished game if it has one. */
  openLevel(code: string): Promise<void> {
    return this.keeper.receive({ step: "new" }, async () => {
      const work = this.shelf.find(code);
      const goesOn = code === this.code || (work && hasUnfinishedGame(work));
      const opened = await (goesOn ? this.resume(code, AS_PUZZLE) : this.show(code, AS_PUZZLE));
      return opened && (await this.insistOn(code, AS_PUZZLE)) ? code : undefined;
    });
  }

  openRecent({ code }: Work): Promise<void> {
    return this.keeper.receive({ step: "new" }, () => this.resume(code, this.optionsFor(code)));
  }

  saveText(): void {
    saveText(this.element, "judge").catch((error) => this.messages.failed("saved", error));
  }

  offerFile(): void {
    this.messages.show("link", {
      text: "This board is too large for a link.",
      action: { label: "Save as a file", act: () => this.saveText() },
    });
  }

  private addressOf(code: string): string {
    return hashFor(this.kind, { board: code, ...queryOf(this.element) });
  }

  /** For a stored board that has no state to say how it was shown. */
  private optionsFor(code: string): OpenOptions {
    return this.levels.has(code) ? AS_PUZZLE : {};
  }

  /** Shows a board as it was left, or else afresh with `options`. */
  private async resume(code: string, options: OpenOptions): Promise<string | undefined> {
    if (code === this.code && !this.element.isOpening) return code;
    const state = this.shelf.find(code)?.state;
    try {
      if (state) return (await this.element.restore(state)) ? code : undefined;
    } catch (error) {
      if (error instanceof EngineError) throw error;
      this.store.setAside(this.shelf.keyOf(code), "game and history", causeOf(error));
    }
    return this.show(code, options);
  }

  private async show(code: string, options: OpenOptions): Promise<string | undefined> {
    return (await this.element.open({ code }, options)) ? code : undefined;
  }

  /** Puts a resumed board in the mode asked for, and covers an answer that was left showing. */
  private async insistOn(code: string, options: OpenOptions): Promise<boolean> {
    const { element } = this;
    const mustHide = options.isSecret && element.status?.showsAnswer;
    if (options.mode) element.mode = options.mode;
    return mustHide ? element.open({ code }, options) : true;
  }

  private async showExample({ text, isJudgeInput }: Example): Promise<string | undefined> {
    const isShown = await this.element.open({ text }, { keepText: isJudgeInput === true });
    return (isShown && this.element.linkCode()) || undefined;
  }
}
