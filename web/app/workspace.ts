// Keeps the tabs and the address in step with each other.

import type { SavedState } from "../elements/interface.ts";
import { causeOf } from "../elements/kit/index.ts";
import { EngineError, type PuzzleKind } from "../engine/index.ts";
import { message } from "../words/index.ts";
import {
  currentEntry,
  type Entry,
  forgetPendingAddress,
  type Navigation,
  writeAddress,
} from "./address.ts";
import { Tab } from "./boards/tab.ts";
import { Notices } from "./notices.ts";
import { createBoardElement, FIRST_PUZZLE, PUZZLES, toPuzzleKind } from "./puzzles.ts";
import { hashFor, type Route, routeOf } from "./routes.ts";
import type { Library } from "./storage/library.ts";
import { local } from "./storage/local.ts";
import { noteOnShow, type OnShow, reloadedBoard } from "./storage/on-show.ts";
import { startLibrary } from "./storage/start.ts";

export class Workspace {
  readonly notices: Notices;
  readonly library: Library;
  /** Resolves once the library holds what was stored. */
  readonly ready: Promise<void>;
  route = routeOf(location.hash);
  puzzle: PuzzleKind = FIRST_PUZZLE;
  /** The tab on show. There is none in a lesson, or before its first board has opened. */
  tab: Tab | undefined;
  /** Why the engine could not start. */
  failure: Error | undefined;
  private readonly firstRoute = this.route;
  private readonly tabs = new Map<PuzzleKind, Tab>();
  /** The tab that the address is about, and so the only one that may write it. */
  private addressee?: Tab;
  /** The addressee's latest view, once it has written the address. */
  private view?: SavedState;

  constructor(private readonly changed: () => void) {
    this.notices = new Notices(changed);
    ({ library: this.library, ready: this.ready } = startLibrary(this.notices));
    this.library.subscribe(changed);
    addEventListener("pagehide", () => this.suspend());
    // A page that was frozen has missed the other windows' news.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.suspend() : this.wake(),
    );
  }

  /** Whether the page has stayed at the address that it was loaded with. */
  get isAtFirstRoute(): boolean {
    return this.route === this.firstRoute;
  }

  start(): Promise<void> {
    const following = this.follow(this.route, currentEntry(), reloadedBoard());
    // Any opening starts the engine, which then need not wait its turn behind storage.
    createBoardElement(this.puzzle)
      .open({ code: "" })
      .catch(() => {});
    return following;
  }

  /** Shows what the address names. */
  followAddress(): Promise<void> {
    return this.follow(routeOf(location.hash), currentEntry());
  }

  /** Shows a puzzle's tab, as a step that Back takes back. */
  async switchTo(puzzle: PuzzleKind): Promise<Tab | undefined> {
    if (puzzle !== this.tab?.kind) {
      this.flush();
      writeAddress(hashFor(puzzle), "new");
      await this.follow({ view: "board", puzzle, query: {} });
    }
    return this.tab?.kind === puzzle ? this.tab : undefined;
  }

  /** The address that finds a puzzle's tab as it was left. */
  hashOf(puzzle: PuzzleKind): string {
    const tab = this.tabs.get(puzzle);
    return tab?.recorder.isVisit ? tab.hash : hashFor(puzzle);
  }

  tabFor(kind: PuzzleKind): Tab {
    const tab: Tab =
      this.tabs.get(kind) ??
      new Tab(kind, this.library, this.notices, (navigation, view) =>
        this.record(tab, navigation, view),
      );
    this.tabs.set(kind, tab);
    return tab;
  }

  flush(): void {
    for (const tab of this.tabs.values()) tab.flush();
  }

  /** Adds a progress file's work, and says what came in. It rejects if the file is damaged. */
  async importProgress(file: Blob): Promise<void> {
    const { importProgress, importReport } = await import("./storage/progress-file.ts");
    this.flush();
    const merged = await importProgress(this.library, await file.text());
    this.notices.show("file", { text: importReport(merged, await this.library.settled()) });
    // The report has said so.
    this.notices.dismiss("parted");
  }

  private suspend(): void {
    this.flush();
    this.library.suspend();
    const { addressee, view: state } = this;
    if (!addressee || !state) return;
    const { code, isVisit, games, boards } = addressee.recorder;
    noteOnShow({
      hash: addressee.hash,
      code,
      state,
      isVisit,
      game: games.revision,
      editRun: boards.editRun,
    });
  }

  private wake(): void {
    if (this.view) noteOnShow(undefined);
    this.library.refresh();
  }

  private async follow(route: Route, entry?: Entry, reloaded?: OnShow): Promise<void> {
    this.addressee = this.view = undefined;
    this.flush();
    forgetPendingAddress();
    this.route = route;
    this.failure = undefined;
    this.notices.dismiss("bad link");
    this.puzzle = route.puzzle ?? toPuzzleKind(local.read("tab")) ?? FIRST_PUZZLE;
    const tab = route.view === "board" ? this.tabFor(this.puzzle) : undefined;
    try {
      if (tab) await this.ready;
      if (tab && route === this.route) await this.open(tab, route, entry, reloaded);
    } catch (error) {
      if (route === this.route) this.failure = error as Error;
    }
    if (route !== this.route) return;
    noteOnShow(undefined);
    this.tab = this.addressee = this.failure ? undefined : tab;
    if (this.tab) local.write("tab", this.tab.kind);
    this.changed();
  }

  private async open(tab: Tab, route: Route, entry?: Entry, reloaded?: OnShow): Promise<void> {
    const { session, kind } = tab;
    const code = route.query.board ?? entry?.largeCode;
    const [example] = PUZZLES[kind].examples;
    this.addressee = tab;
    tab.linkedDay = route.query.day;
    // If this view does not open, the address and the library still have the board.
    if (reloaded?.state.puzzle === kind) await session.reopen(reloaded).catch(() => {});
    if (route !== this.route || (reloaded && tab.code !== "")) return;
    if (code === undefined) return session.openCurrent(example);
    try {
      await session.openAddress(code, route.query, entry);
    } catch (error) {
      if (error instanceof EngineError) throw error;
      if (route !== this.route) return;
      this.notices.show("bad link", { text: message("tab-bad-link", { cause: causeOf(error) }) });
      // The link stays in the address, where it can be mended or copied.
      this.addressee = undefined;
      await session.openCurrent(example);
    }
  }

  private record(tab: Tab, navigation: Navigation, view: SavedState): void {
    this.changed();
    if (tab !== this.addressee) return;
    const { hash, code, fitsLink } = tab;
    const { isVisit, boards } = tab.recorder;
    this.view = view;
    writeAddress(hash, navigation, {
      isVisit,
      editRun: boards.editRun,
      largeCode: fitsLink ? undefined : code,
    });
    // These notices were about the board before.
    if (navigation !== "same")
      for (const topic of ["bad link", "parted", "link", "local link", "file"])
        this.notices.dismiss(topic);
    if (fitsLink) this.notices.dismiss("link");
  }
}
