// Keeps one board of a lesson and its stored work the same.

import type { BoardElement, SavedState } from "../elements/interface.ts";
import type { Library } from "./storage/library.ts";
import { type Work, withoutWork } from "./storage/work.ts";

/** How a board was last shown. It serves only while the work is still at that revision. */
export interface LessonView {
  revision?: string;
  state: SavedState;
}

export interface LessonListener {
  viewed(view: LessonView): void;
  unreadable(error: unknown): void;
}

export class LessonRecorder {
  /** The stored copy that the board is based on. */
  private revision?: string;
  /** The copy that was last asked for, which may still be opening, or may have failed to. */
  private wanted?: string;

  constructor(
    readonly element: BoardElement,
    private readonly name: string,
    private readonly library: Library,
    private readonly listener: LessonListener,
    view: LessonView | undefined,
  ) {
    const { copies } = this;
    const work = copies.find(({ revision }) => revision === view?.revision) ?? copies[0];
    const isViewCurrent = view && view.revision === work?.revision;
    if (isViewCurrent) this.show(work, { ...view.state, games: work?.state.games ?? [] });
    else if (work) this.show(work);
    element.addEventListener("gridproof-state", ({ detail: { cause } }) => {
      if (cause !== "host" && cause !== "restore") this.record(cause !== "view");
    });
  }

  /** More than one, if windows or devices have parted. */
  get copies(): Work<"lesson">[] {
    return this.library.all("lesson", this.element.puzzle, this.name);
  }

  /** Takes up what another window, an import or a reset has made of the work. */
  follow(): void {
    const [latest] = this.copies;
    if (!this.library.has(this.wanted) && latest?.revision !== this.wanted) this.show(latest);
  }

  showNextCopy(): void {
    const { copies } = this;
    const place = copies.findIndex(({ revision }) => revision === this.wanted);
    this.show(copies[(place + 1) % copies.length]);
  }

  private record(isWork: boolean): void {
    const { element, library, name } = this;
    const state = element.save();
    if (!state) return;
    if (isWork) {
      const content = { kind: "lesson", puzzle: element.puzzle, name, state } as const;
      this.revision = this.wanted = library.save(content, { replaces: [this.revision] });
    }
    this.listener.viewed({ revision: this.revision, state: withoutWork(state) });
  }

  private async show(work: Work<"lesson"> | undefined, state = work?.state): Promise<void> {
    this.wanted = work?.revision;
    try {
      if (state) {
        if (await this.element.restore(state)) this.revision = this.wanted = work?.revision;
        return;
      }
    } catch (error) {
      this.listener.unreadable(error);
    }
    // With no `board` of ours, the element goes back to the text that the lesson gave it.
    this.revision = undefined;
    Object.assign(this.element, { board: null });
  }
}
