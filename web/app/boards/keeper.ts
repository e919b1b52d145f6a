// Stores an element's state as it changes, since a phone may discard the page at any moment.

import type { BoardElement, Cause, SavedState } from "../../elements/interface.ts";
import type { Step } from "../address.ts";
import type { Shelf } from "../storage/shelf.ts";

/** A larger board waits for a pause, or for the page to be hidden, and is encoded by the worker. */
const LARGEST_KEPT_AT_ONCE = 128 * 128;
const PAUSE_MS = 200;
/** Encoding holds up the verdict for a time in step with the area, so the pause grows likewise. */
const SQUARES_PER_MS = 5000;

/** How a board came to be on show. */
export interface Arrival {
  step: Step;
  /** By a link. It is not stored until the person does something with it. */
  isVisit?: boolean;
  /** At the end of a run of edits, which further edits continue. */
  isDraft?: boolean;
  /** Storage already has it, or must not be written over yet. */
  isStored?: boolean;
}

export interface KeeperListener {
  kept(step: Step, state: SavedState): void;
  failed(error: unknown): void;
  /** Saves the board some other way. */
  rescue(): void;
}

interface Change {
  step: Step;
  /** Whether the person did more than look. */
  isWork: boolean;
  /** Whether the board is one of a file's, which is listed once, under its first. */
  isPick: boolean;
}

export class Keeper {
  /** The board as it stands in links and storage. */
  code = "";
  isVisit = false;
  private isOwn = false;
  /** Whether the stored board is one stage of a run of edits, and gives way to the next. */
  private isDraft = false;
  private unsaved?: Change;
  private timer?: ReturnType<typeof setTimeout>;
  private arrival?: Arrival;

  constructor(
    private readonly element: BoardElement,
    private readonly shelf: Shelf,
    private readonly listener: KeeperListener,
  ) {
    element.addEventListener("gridproof-state", ({ detail }) => {
      if (!this.arrival && detail.cause !== "restore") this.note(detail.cause, detail.boardChanged);
    });
  }

  /** Runs `open`, which shows a board and gives its code, or nothing if it was overtaken. */
  async receive(arrival: Arrival, open: () => Promise<string | undefined>): Promise<void> {
    this.flush();
    this.arrival = arrival;
    try {
      const code = await open();
      if (code === undefined || arrival !== this.arrival) return;
      this.code = code;
      this.isVisit = arrival.isVisit === true;
      this.isDraft = arrival.isDraft === true;
      this.isOwn = this.shelf.find(code)?.isOwn ?? false;
      this.save(arrival.step, !arrival.isStored);
    } finally {
      if (arrival === this.arrival) this.arrival = undefined;
    }
  }

  /** Stores at once whatever is waiting. */
  flush(): void {
    const change = this.unsaved;
    if (change) this.commit(change.step === "same" ? this.code : (this.element.linkCode() ?? ""));
  }

  private note(cause: Cause, boardChanged: boolean): void {
    const { status } = this.element;
    if (!status) return;
    const step = !boardChanged ? "same" : cause === "open" || cause === "pick" ? "new" : "edit";
    const earlier = this.unsaved;
    const change: Change = {
      step: earlier && earlier.step !== "same" && step !== "new" ? earlier.step : step,
      isWork: cause !== "view" || earlier?.isWork === true,
      isPick: cause === "pick",
    };
    this.unsaved = change;
    clearTimeout(this.timer);
    const squares = status.rows * status.cols;
    const pauseMs = (step === "new" ? 0 : PAUSE_MS) + squares / SQUARES_PER_MS;
    if (squares <= LARGEST_KEPT_AT_ONCE) this.flush();
    else this.timer = setTimeout(() => this.encode(change), pauseMs);
  }

  private async encode(change: Change): Promise<void> {
    try {
      const code = change.step === "same" ? this.code : await this.element.write("link");
      if (change === this.unsaved) this.commit(code);
    } catch (error) {
      this.listener.failed(error);
    }
  }

  private commit(code: string): void {
    const { shelf, unsaved } = this;
    if (!unsaved) return;
    clearTimeout(this.timer);
    this.unsaved = undefined;
    if (unsaved.isWork) this.isVisit = false;
    const step = code === this.code ? "same" : unsaved.step;
    if (step !== "same") {
      if (step === "edit" && this.isDraft) shelf.remove(this.code);
      const known = shelf.find(code);
      this.code = code;
      this.isDraft = step === "edit" && !known;
      this.isOwn = known?.isOwn === true || (step === "new" ? !unsaved.isPick : !known);
    }
    this.save(step, true);
  }

  private save(step: Step, isNews: boolean): void {
    const { element, shelf, code, isOwn, listener } = this;
    const state = element.save();
    if (!state || !element.status) return;
    const { moves, isWon } = element.status;
    if (moves > 0 || isWon) this.isDraft = false;
    if (isNews && !this.isVisit) {
      const savedAt = Date.now();
      shelf.keep({ version: 1, code, savedAt, isOwn, moves, isWon, state }, listener.rescue);
      if (step === "new") shelf.prune();
    }
    listener.kept(step, state);
  }
}
