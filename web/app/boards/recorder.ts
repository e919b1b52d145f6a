// Hears each change in an element, and sorts it: an act on the game, an act on the board, or a view.

import type { BoardElement, Cause, SavedState } from "../../elements/interface.ts";
import type { Navigation } from "../address.ts";
import type { Library } from "../storage/library.ts";
import { type BoardView, currentKey, viewKey, withoutWork } from "../storage/work.ts";
import { BoardRecorder } from "./board-recorder.ts";
import { type GameListener, GameRecorder } from "./game-recorder.ts";
import { viewOf } from "./link.ts";

/** A larger board waits for a pause, or for the page to be hidden, and is encoded by the worker. */
const LARGEST_KEPT_AT_ONCE = 128 * 128;
const PAUSE_MS = 200;
/** Encoding holds up the verdict for a time in step with the area, so the pause grows likewise. */
const SQUARES_PER_MS = 5000;

/** How the site puts a board on show. */
export interface Arrival {
  navigation: Navigation;
  /** By a link. Not even its view is stored until the person does something with it. */
  isVisit?: boolean;
  /** The revisions of the copy of the game to take up, and of an edit run that further edits carry on. */
  game?: string;
  editRun?: string;
}

export interface RecorderListener extends GameListener {
  recorded(navigation: Navigation, view: SavedState): void;
  failed(error: unknown): void;
}

/** What has happened to the board since it was last recorded. `pick` chooses another of a file's. */
interface Change {
  act: "open" | "pick" | "edit" | undefined;
}

export class Recorder {
  /** The board as it stands in links and storage. */
  code = "";
  isVisit = false;
  readonly games: GameRecorder;
  readonly boards: BoardRecorder;
  private unsaved?: Change;
  private timer?: ReturnType<typeof setTimeout>;
  /** How many of the site's own openings are under way. */
  private arrivals = 0;

  constructor(
    private readonly element: BoardElement,
    private readonly library: Library,
    private readonly listener: RecorderListener,
  ) {
    this.games = new GameRecorder(element, library, listener);
    this.boards = new BoardRecorder(element, library);
    element.addEventListener("gridproof-state", ({ detail }) =>
      this.hear(detail.cause, detail.boardChanged),
    );
    library.subscribe(() => this.follow());
  }

  /** Runs `open`, which changes the board in one step, and says whether it did. No work is written. */
  async receive(arrival: Arrival, open: () => Promise<boolean>): Promise<boolean> {
    this.flush();
    this.arrivals++;
    try {
      if (!(await open())) return false;
      this.takeChange();
      this.code = this.element.linkCode() ?? "";
      this.isVisit = arrival.isVisit === true;
      this.games.takeUp(this.code, arrival.game);
      this.boards.shown(this.code, arrival.editRun);
      this.takeUpPicture();
      this.recordView(arrival.navigation);
      return true;
    } finally {
      this.arrivals--;
      // A board that the person opened may have overtaken this one.
      this.flush();
    }
  }

  /** Stores at once whatever is waiting. */
  flush(): void {
    if (this.unsaved) this.commit(this.presentCode());
    else this.follow();
  }

  private hear(cause: Cause, boardChanged: boolean): void {
    const { status } = this.element;
    if (!status || cause === "restore") return;
    if (!boardChanged && (cause === "move" || cause === "history")) {
      this.isVisit = false;
      this.unsaved ??= { act: undefined };
      const code = this.presentCode();
      this.games.record(code);
      this.commit(code);
      return;
    }
    const earlier = this.unsaved?.act;
    const edit = earlier === "open" || earlier === "pick" ? "open" : "edit";
    const act = cause === "open" || cause === "pick" ? cause : boardChanged ? edit : earlier;
    const change: Change = { act };
    this.unsaved = change;
    clearTimeout(this.timer);
    // It is most likely the site's own opening, which `receive` will deal with.
    if (cause === "open" && this.arrivals > 0) return;
    const squares = status.rows * status.cols;
    const pauseMs = (cause === act && act !== "edit" ? 0 : PAUSE_MS) + squares / SQUARES_PER_MS;
    if (squares <= LARGEST_KEPT_AT_ONCE) this.flush();
    else this.timer = setTimeout(() => this.encode(change), pauseMs);
  }

  private presentCode(): string {
    return this.unsaved?.act ? (this.element.linkCode() ?? "") : this.code;
  }

  private async encode(change: Change): Promise<void> {
    try {
      const code = change.act ? await this.element.write("link") : this.code;
      if (change === this.unsaved) this.commit(code);
    } catch (error) {
      this.listener.failed(error);
    }
  }

  private takeChange(): Change | undefined {
    const change = this.unsaved;
    clearTimeout(this.timer);
    this.unsaved = undefined;
    return change;
  }

  private commit(code: string): void {
    const act = this.takeChange()?.act;
    const isOtherBoard = code !== this.code;
    this.code = code;
    if (act === "open") this.boards.brought(code);
    if (act === "pick") this.boards.shown(code);
    const isSameRun = act === "edit" && this.boards.edited(code);
    if (act) this.isVisit = false;
    if (isOtherBoard) {
      this.games.takeUp(code);
      this.takeUpPicture();
    } else this.follow();
    this.recordView(!isOtherBoard || isSameRun ? "same" : act === "edit" ? "edit" : "new");
  }

  private takeUpPicture(): void {
    const { code } = this;
    const isStillOnShow = (): boolean => code === this.code && this.isInStep;
    this.boards.takeUpPicture(code, isStillOnShow).catch(this.listener.failed);
  }

  /** Whether `code` is known to be the element's board. */
  private get isInStep(): boolean {
    return this.code !== "" && this.arrivals === 0 && !this.unsaved?.act;
  }

  private follow(): void {
    if (this.isInStep) this.games.follow();
  }

  private recordView(navigation: Navigation): void {
    const { element, library, code } = this;
    const saved = viewOf(element);
    if (!saved) return;
    const [key, state] = [viewKey(element.puzzle, code), withoutWork(saved)];
    if (!this.isVisit) {
      library.keepView(key, { code, state } satisfies BoardView);
      library.keepView(currentKey(element.puzzle), key);
    }
    this.listener.recorded(navigation, state);
  }
}
