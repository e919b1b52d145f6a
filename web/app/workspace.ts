// Keeps the tabs and the address in step with each other.

import type { SavedState } from "../elements/interface.ts";
import { EngineError, type PuzzleKind } from "../engine/index.ts";
import {
  currentEntry,
  type Entry,
  forgetPendingAddress,
  type Step,
  writeAddress,
} from "./address.ts";
import { Tab } from "./boards/tab.ts";
import { causeOf, Messages } from "./messages.ts";
import { FIRST_PUZZLE, toPuzzleKind } from "./puzzles.ts";
import { hashFor, type Route, routeOf } from "./routes.ts";
import { noteOnShow, type OnShow, reloadedBoard } from "./storage/on-show.ts";
import { Store } from "./storage/store.ts";

export class Workspace {
  readonly messages: Messages;
  readonly store: Store;
  route = routeOf(location.hash);
  puzzle: PuzzleKind = FIRST_PUZZLE;
  /** The tab on show. There is none in a lesson, or before its first board has opened. */
  tab: Tab | undefined;
  /** Why the engine could not start. */
  failure: Error | undefined;
  private readonly tabs = new Map<PuzzleKind, Tab>();
  /** The tab that the address is about, and so the only one that may write it. */
  private addressee?: Tab;
  private isTooLargeForLink = false;

  constructor(private readonly changed: () => void) {
    this.messages = new Messages(changed);
    this.store = new Store(this.messages);
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
    // Another window has solved a level, or made a board.
    addEventListener("storage", changed);
  }

  start(): Promise<void> {
    return this.follow(this.route, currentEntry(), reloadedBoard());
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
    return tab?.keeper.isVisit ? tab.hash : hashFor(puzzle);
  }

  flush(): void {
    for (const tab of this.tabs.values()) tab.keeper.flush();
  }

  private async follow(route: Route, entry?: Entry, reloaded?: OnShow): Promise<void> {
    this.addressee = undefined;
    this.flush();
    forgetPendingAddress();
    if (!reloaded) noteOnShow(undefined);
    this.route = route;
    this.failure = undefined;
    this.messages.dismiss("bad link");
    this.puzzle = route.puzzle ?? toPuzzleKind(this.store.read("tab")) ?? FIRST_PUZZLE;
    const tab = route.view === "board" ? this.tabFor(this.puzzle) : undefined;
    try {
      if (tab) await this.open(tab, route, entry, reloaded);
    } catch (error) {
      if (route === this.route) this.failure = error as Error;
    }
    if (route !== this.route) return;
    this.tab = this.addressee = this.failure ? undefined : tab;
    if (this.tab) this.store.tryWrite("tab", this.tab.kind);
    this.changed();
  }

  private async open(tab: Tab, route: Route, entry?: Entry, reloaded?: OnShow): Promise<void> {
    const code = route.query.board ?? entry?.largeCode;
    this.addressee = tab;
    // If this copy does not open, the address and the shelf still have the board.
    if (reloaded?.state.puzzle === tab.kind) await tab.reopen(reloaded, entry).catch(() => {});
    if (route !== this.route || (reloaded && tab.code !== "")) return;
    if (code === undefined) return tab.openCurrent();
    try {
      await tab.openAddress(code, route.query, entry);
    } catch (error) {
      if (error instanceof EngineError) throw error;
      if (route !== this.route) return;
      this.messages.show("bad link", { text: `This link could not be opened: ${causeOf(error)}` });
      // The link stays in the address, where it can be mended or copied.
      this.addressee = undefined;
      await tab.openCurrent();
    }
  }

  tabFor(kind: PuzzleKind): Tab {
    const tab: Tab =
      this.tabs.get(kind) ??
      new Tab(kind, this.store, this.messages, (step, state) => this.record(tab, step, state));
    this.tabs.set(kind, tab);
    return tab;
  }

  private record(tab: Tab, step: Step, state: SavedState): void {
    this.changed();
    if (tab !== this.addressee) return;
    const { hash, code, fitsLink } = tab;
    const { isVisit } = tab.keeper;
    writeAddress(hash, step, { isVisit, largeCode: fitsLink ? undefined : code });
    noteOnShow({ version: 1, hash, isVisit, state });
    if (step !== "same") this.messages.dismiss("bad link");
    if (fitsLink) this.messages.dismiss("link");
    else if (step !== "same" && !this.isTooLargeForLink) tab.offerFile();
    this.isTooLargeForLink = !fitsLink;
  }
}
