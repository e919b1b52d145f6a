// Joins the parts of an element that has a board. After each change of state it brings the work and
// the tools into step.

import type { Square } from "#wasm";
import { reworded } from "../engine/errors.ts";
import { publicReport } from "../engine/solving.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Palette } from "../surface/palette.ts";
import { Timeline } from "../surface/timeline.ts";
import type { Context, Emit, Pointed } from "./context.ts";
import { type Display, usualDisplay } from "./display.ts";
import { languageOf } from "./host/language.ts";
import { HostOffers, type OfferAttributes } from "./host/offers.ts";
import { showBoard, showResult } from "./host/scrolling.ts";
import { BoardInput } from "./input/board-input.ts";
import type { Cause } from "./interface.ts";
import { RenderTimer } from "./render-timer.ts";
import type { Action } from "./state/actions.ts";
import type { State } from "./state/state.ts";
import { Store } from "./state/store.ts";
import { moveStateToTimeline, moveTimelineToState } from "./timeline-sync.ts";
import { Toolbox } from "./tools/toolbox.ts";
import { Voice } from "./voice.ts";
import type { Opener } from "./work/opener.ts";
import { Results } from "./work/results.ts";

/** What a controller needs of its element. */
export interface Host extends OfferAttributes, Element {
  requestUpdate(): void;
}

export interface ControllerParts {
  host: Host;
  puzzle: Puzzle;
  opener: Opener;
  emit: Emit;
  changed(before: State, cause: Cause): void;
}

export class Controller extends HostOffers implements Context {
  readonly refresh = (): void => {
    moveTimelineToState(this);
    this.renders.request(this.display.isImminent);
  };
  readonly opener: Opener;
  readonly emit: Emit;
  readonly store: Store;
  readonly results: Results;
  readonly input: BoardInput;
  readonly voice = new Voice(this.refresh);
  readonly timeline = new Timeline(() => {
    moveStateToTimeline(this);
    this.renders.request();
  });
  readonly toolbox = new Toolbox(this, () => this.follow());
  pointed: Pointed | undefined;
  private readonly host: Host;
  private readonly definition: Puzzle;
  private readonly renders = new RenderTimer(() => this.host.requestUpdate());

  constructor(state: State, { host, puzzle, opener, emit, changed }: ControllerParts) {
    super(host);
    this.host = host;
    this.definition = puzzle;
    this.opener = opener;
    this.emit = emit;
    this.store = new Store(state, (before, cause) => {
      this.forgetWhatIsStale(before, cause);
      this.follow();
      changed(before, cause);
    });
    this.results = new Results({
      changed: this.refresh,
      done: ({ report }) => emit("gridproof-verdict", publicReport(report, this.lang)),
      failed: (error) => emit("gridproof-error", reworded(error, this.lang)),
    });
    this.input = new BoardInput(this);
  }

  get puzzle(): Puzzle {
    const { definition } = this;
    return (this.results?.goal === "route" && definition.forRoute) || definition;
  }

  get state(): State {
    return this.store.state;
  }

  get lang(): string {
    return languageOf(this.host);
  }

  get display(): Display {
    // A layer or a walkthrough would answer for a picture that is not yet settled.
    const tools = this.results.isWithheld ? [] : this.toolbox.loaded;
    const taken = tools.map((tool) => tool.display?.()).find(Boolean);
    const marks = this.toolbox.loaded.map((tool) => tool.marks?.()).find(Boolean);
    return { ...(taken ?? usualDisplay(this.state, this.results)), marks };
  }

  get palette(): Palette {
    return this.input.surface.colours;
  }

  dispatch(action: Action): void {
    const isAct = action.type === "move" || action.type === "claim";
    this.store.dispatch({ ...action, isForRoute: isAct && this.results.goal === "route" });
  }

  point(at: Pointed | undefined): void {
    this.pointed = at;
    this.refresh();
  }

  showBoard(): void {
    showBoard(this.input.surface.canvas);
  }

  reveal(square: Square): void {
    this.input.surface.moveView((view) => view.reveal(square));
  }

  /** Says whether there was something to leave. */
  escape(): boolean {
    return this.toolbox.loaded.some((tool) => tool.escape?.());
  }

  /** Starts the work that the state calls for. Out of the page, that is then given up. */
  follow(): void {
    this.results.follow(this.state, this.askedGoal);
    this.toolbox.follow();
    if (!this.host.isConnected) {
      this.results.pause();
      for (const tool of this.toolbox.loaded) tool.pause?.();
      this.timeline.reset(undefined);
    }
    this.refresh();
  }

  private forgetWhatIsStale(before: State, cause: Cause): void {
    const [then, now] = [before.history.now, this.state.history.now];
    this.voice.notice = undefined;
    const { draft } = this.state;
    const isRefused = draft !== before.draft && draft?.error && !draft.isInBox;
    if (cause === "open" || isRefused) showResult(this.input.surface.canvas);
    if (then.board === now.board) return;
    this.pointed = undefined;
    if (then.origin !== now.origin && cause !== "edit") this.input.surface.fit();
    // What a person has just done outranks a text that is still being read.
    if (cause === "edit" || cause === "history" || cause === "pick") this.opener.task.pause();
  }
}
