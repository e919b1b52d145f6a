// An element that has a board. After each change of state it brings the work, the tools and the
// timeline into step, and then asks for a render.

import type { Square } from "#wasm";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { clamp } from "../surface/geometry.ts";
import type { Palette } from "../surface/palette.ts";
import { Timeline } from "../surface/timeline.ts";
import type { Context, Emit, Pointed } from "./context.ts";
import { type Control, controlsIn, namesIn } from "./controls.ts";
import { type Display, usualDisplay } from "./display.ts";
import { BoardInput } from "./input/board-input.ts";
import type { Cause } from "./interface.ts";
import type { Action } from "./state/actions.ts";
import { type State, stepOf } from "./state/state.ts";
import { Store } from "./state/store.ts";
import { numbered } from "./state/view.ts";
import { Toolbox } from "./tools/toolbox.ts";
import { Voice } from "./voice.ts";
import type { Opener } from "./work/opener.ts";
import { Results } from "./work/results.ts";

/** Most answers come sooner than this. Waiting for them keeps the evidence from blinking. */
const WAIT_FOR_ANSWER_MS = 32;

/** What a controller needs of its element. */
export interface Host {
  readonly isConnected: boolean;
  readonly controls: string | undefined;
  readonly layers: string | undefined;
  readonly marks: string | undefined;
  requestUpdate(): void;
}

export interface ControllerParts {
  host: Host;
  puzzle: Puzzle;
  opener: Opener;
  emit: Emit;
  changed(before: State, cause: Cause): void;
}

export class Controller implements Context {
  readonly refresh = (): void => {
    this.followWithTimeline();
    if (this.display.isImminent) this.waitTimer ??= setTimeout(this.render, WAIT_FOR_ANSWER_MS);
    else this.render();
  };
  readonly puzzle: Puzzle;
  readonly opener: Opener;
  readonly emit: Emit;
  readonly store: Store;
  readonly results: Results;
  readonly input: BoardInput;
  readonly voice = new Voice(this.refresh);
  readonly timeline = new Timeline(() => this.followTimeline());
  readonly toolbox = new Toolbox(this, () => this.follow());
  pointed: Pointed | undefined;
  private readonly host: Host;
  private waitTimer?: ReturnType<typeof setTimeout>;

  constructor(state: State, { host, puzzle, opener, emit, changed }: ControllerParts) {
    this.host = host;
    this.puzzle = puzzle;
    this.opener = opener;
    this.emit = emit;
    this.store = new Store(state, (before, cause) => {
      this.forgetWhatIsStale(before, cause);
      this.follow();
      changed(before, cause);
    });
    this.results = new Results({
      changed: this.refresh,
      done: ({ report }) => emit("gridproof-verdict", report),
      failed: (error) => emit("gridproof-error", error),
    });
    this.input = new BoardInput(this);
  }

  get state(): State {
    return this.store.state;
  }

  get controls(): Set<Control> {
    return controlsIn(this.host.controls);
  }

  get namedControls(): string[] {
    return namesIn(this.host.controls ?? "");
  }

  get offeredLayers(): string[] | undefined {
    return this.host.layers == null ? undefined : namesIn(this.host.layers);
  }

  get marks(): string | undefined {
    return this.host.marks || undefined;
  }

  get display(): Display {
    const taken = this.toolbox.loaded.map((tool) => tool.display?.()).find(Boolean);
    const marks = this.toolbox.loaded.map((tool) => tool.marks?.()).find(Boolean);
    return { ...(taken ?? usualDisplay(this.state, this.results)), marks };
  }

  get palette(): Palette {
    return this.input.surface.colours;
  }

  dispatch(action: Action): void {
    this.store.dispatch(action);
  }

  point(at: Pointed | undefined): void {
    this.pointed = at;
    this.refresh();
  }

  showBoard(): void {
    this.input.surface.canvas.scrollIntoView({ block: "nearest" });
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
    this.results.follow(this.state);
    this.toolbox.follow();
    if (!this.host.isConnected) {
      this.results.pause();
      for (const tool of this.toolbox.loaded) tool.pause?.();
      this.timeline.reset(undefined);
    }
    this.refresh();
  }

  private readonly render = (): void => {
    clearTimeout(this.waitTimer);
    this.waitTimer = undefined;
    this.host.requestUpdate();
  };

  private forgetWhatIsStale(before: State, cause: Cause): void {
    const [then, now] = [before.history.now, this.state.history.now];
    this.voice.notice = undefined;
    if (then.board === now.board) return;
    this.pointed = undefined;
    if (then.origin !== now.origin && cause !== "edit") this.input.surface.fit();
    // What a person has just done outranks a text that is still being read.
    if (cause === "edit" || cause === "history" || cause === "pick") this.opener.task.pause();
  }

  private followWithTimeline(): void {
    const { drawing, position } = this.display;
    const steps = position === undefined ? drawing.steps : undefined;
    const isGame = this.state.view.shows === "game";
    // A game has no step in the state, and its latest move may be in motion.
    if (isGame && steps === this.timeline.steps) return;
    const asked = numbered(stepOf(this.state.view));
    const step = clamp(asked ?? steps?.rest ?? 0, 0, steps?.count ?? 0);
    if (steps !== this.timeline.steps || step !== this.timeline.target)
      this.timeline.reset(steps, step);
  }

  private followTimeline(): void {
    const { steps, target } = this.timeline;
    const isAtRest = target === steps?.rest && this.state.view.shows !== "walkthrough";
    if (steps) this.dispatch({ type: "set-step", step: isAtRest ? undefined : target });
    this.render();
  }
}
