// One puzzle's element on the site, with its address.

import type { BoardElement, SavedState } from "../../elements/interface.ts";
import { causeOf } from "../../elements/kit/index.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import { message } from "../../words/index.ts";
import type { Navigation } from "../address.ts";
import { saveText } from "../exports.ts";
import type { Notices } from "../notices.ts";
import { createBoardElement } from "../puzzles.ts";
import { hashFor, LONGEST_LINK } from "../routes.ts";
import type { Library } from "../storage/library.ts";
import { queryOf } from "./link.ts";
import type { Recorder } from "./recorder.ts";
import { Session } from "./session.ts";

export class Tab {
  readonly element: BoardElement;
  readonly session: Session;
  readonly recorder: Recorder;
  /** The day whose daily puzzle the latest link says that it holds. */
  linkedDay?: string;

  constructor(
    readonly kind: PuzzleKind,
    readonly library: Library,
    private readonly notices: Notices,
    recorded: (navigation: Navigation, view: SavedState) => void,
  ) {
    this.element = createBoardElement(kind);
    this.element.controls = "all";
    this.element.className = "board";
    const isLevel = async (code: string): Promise<boolean> =>
      !!(await notices.loading(import("../play/ladders.ts")))?.levelOf(kind, code);
    this.session = new Session(this.element, library, isLevel, {
      recorded,
      failed: (error) => notices.failed("stored", error),
      parted: () => notices.show("parted", { text: message("storage-parted") }),
      unreadable: (error) =>
        notices.show("unreadable", {
          text: message("storage-unreadable", { part: "work", cause: causeOf(error) }),
        }),
    });
    this.recorder = this.session.recorder;
  }

  get code(): string {
    return this.recorder.code;
  }

  get fitsLink(): boolean {
    return this.code.length <= LONGEST_LINK;
  }

  /** The address of what is on show. */
  get hash(): string {
    const hasLink = this.code !== "" && this.fitsLink;
    return hashFor(this.kind, hasLink ? { board: this.code, ...queryOf(this.element) } : {});
  }

  /** Stores at once whatever is waiting. */
  flush(): void {
    this.recorder.flush();
  }

  offerFile(): void {
    const { element, notices } = this;
    const act = (): unknown =>
      saveText(element, "judge").catch((error) => notices.failed("saved", error));
    notices.show("link", {
      text: message("tab-too-large-for-link"),
      action: { label: message("tab-save-file"), act },
    });
  }
}
