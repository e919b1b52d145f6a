// The ways that the site puts a board in an element. Each brings back a view; none writes any work.

import type { BoardElement, OpenOptions } from "../../elements/interface.ts";
import { EngineError, InputError } from "../../engine/index.ts";
import type { Entry } from "../address.ts";
import type { Example } from "../examples/example.ts";
import { hashFor, type Query } from "../routes.ts";
import type { Library } from "../storage/library.ts";
import type { ListedBoard } from "../storage/listing.ts";
import type { OnShow } from "../storage/on-show.ts";
import { type BoardView, currentKey, viewKey } from "../storage/work.ts";
import { optionsOf, queryOf, showView } from "./link.ts";
import { type Arrival, Recorder, type RecorderListener } from "./recorder.ts";

const AS_PUZZLE: OpenOptions = { mode: "play", isSecret: true };

export class Session {
  readonly recorder: Recorder;
  /** Stands for the latest opening, which overtakes any that is still reading storage. */
  private latest = {};

  constructor(
    private readonly element: BoardElement,
    private readonly library: Library,
    private readonly isLevel: (code: string) => boolean | Promise<boolean>,
    private readonly listener: RecorderListener,
  ) {
    this.recorder = new Recorder(element, library, listener);
  }

  /** The board that the person last had in this tab, in any window. */
  async currentView(): Promise<BoardView | undefined> {
    const key = await this.library.view<string>(currentKey(this.element.puzzle));
    return key === undefined ? undefined : this.library.view(key);
  }

  /** Shows the person's current board, or else `example`. */
  async openCurrent(example: Example): Promise<void> {
    const { recorder } = this;
    const isLatest = this.begin();
    const isOnShow = recorder.code !== "" && !recorder.isVisit;
    const view = isOnShow ? { code: recorder.code } : await this.currentView();
    const arrival = { navigation: "same", editRun: recorder.boards.editRun } as const;
    try {
      if (view) return void (await this.resume(view, arrival, isLatest));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.listener.unreadable(error);
    }
    if (isLatest()) await this.showExample(example, { navigation: "same" });
  }

  /** Shows the board of an address. `entry` is there if Back or Forward led to it. */
  async openAddress(code: string, query: Query, entry: Entry | undefined): Promise<void> {
    const { element, library, recorder } = this;
    const isLatest = this.begin();
    const key = viewKey(element.puzzle, code);
    const [view, current] = await Promise.all([
      library.view<BoardView>(key),
      library.view(currentKey(element.puzzle)),
    ]);
    const isVisit = key !== current && (!entry || entry.isVisit === true);
    const [arrival, options] = [
      { navigation: "same", isVisit, editRun: entry?.editRun } as const,
      optionsOf(query),
    ];
    if (!(await this.resume({ code, state: view?.state }, arrival, isLatest, { options }))) return;
    // A large board's address says nothing of it, and a tab's link finds the board as it was.
    const shown = { board: code, ...queryOf(element) };
    if (query.board === undefined || hashFor("", query) === hashFor("", shown)) return;
    element.mode = options.mode ?? element.mode;
    const cover = (): Promise<boolean> => element.open({ code }, options);
    if (
      options.isSecret &&
      element.status?.showsAnswer &&
      !(await recorder.receive(arrival, cover))
    )
      return;
    if (!entry || !view?.state) showView(element, query);
  }

  /** Shows what was on show before a reload. */
  async reopen({ isVisit, game, editRun, ...view }: OnShow): Promise<void> {
    await this.resume(view, { navigation: "same", isVisit, game, editRun }, this.begin());
  }

  async openExample(example: Example): Promise<void> {
    this.begin();
    await this.showExample(example, { navigation: "new" });
  }

  /** Opens a level or a daily puzzle at its unfinished game, or else ready to play. */
  async openLevel(code: string): Promise<void> {
    const { element, recorder } = this;
    this.begin();
    const isOpen = await recorder.receive({ navigation: "new" }, () =>
      element.open({ code }, AS_PUZZLE),
    );
    if (isOpen && element.status?.isWon) recorder.games.showStart();
  }

  async openListed({ code, game, pictured }: ListedBoard): Promise<void> {
    const isLatest = this.begin();
    const view = await this.library.view<BoardView>(viewKey(this.element.puzzle, code));
    const arrival = { navigation: "new", game: game?.revision } as const;
    const options = game && !view?.state ? AS_PUZZLE : undefined;
    await this.resume({ code, state: view?.state }, arrival, isLatest, {
      options,
      pictured: pictured?.revision,
    });
  }

  /** The result says whether this opening is still the latest. */
  private begin(): () => boolean {
    const opening = {};
    this.latest = opening;
    this.recorder.flush();
    return () => this.latest === opening;
  }

  /** Shows a board as it was left or, with no view of it, afresh with `options`. */
  private async resume(
    { code, state }: BoardView,
    arrival: Arrival,
    isLatest: () => boolean,
    { options, pictured }: { options?: OpenOptions; pictured?: string } = {},
  ): Promise<boolean> {
    const { element, recorder } = this;
    const picture = await recorder.boards.pictureOf(code, pictured ?? arrival.editRun);
    if (!isLatest()) return false;
    const restore = async (): Promise<boolean> => {
      try {
        if (state) return await element.restore({ ...state, picture });
      } catch (error) {
        // The work is in records of its own, so only a view is passed over.
        if (error instanceof EngineError) throw error;
      }
      if (options) return element.open({ code }, options);
      const isLevel = await this.isLevel(code);
      return isLatest() && element.open({ code }, isLevel ? AS_PUZZLE : {});
    };
    return recorder.receive(arrival, async () => {
      const isOnShow = code === recorder.code && !element.isOpening;
      if (!isOnShow && !(await restore())) return false;
      if (picture && (pictured || !element.picture)) element.picture = picture;
      return true;
    });
  }

  private showExample({ text, isJudgeInput }: Example, arrival: Arrival): Promise<boolean> {
    const keepText = isJudgeInput === true;
    return this.recorder.receive(arrival, () => this.element.open({ text }, { keepText }));
  }
}
