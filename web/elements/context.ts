import type { Goal, Square } from "#wasm";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Palette } from "../surface/palette.ts";
import type { Timeline } from "../surface/timeline.ts";
import type { Control } from "./controls.ts";
import type { Display } from "./display.ts";
import type { GridproofEvents } from "./interface.ts";
import type { Action } from "./state/actions.ts";
import type { State } from "./state/state.ts";
import type { Voice } from "./voice.ts";
import type { Opener } from "./work/opener.ts";
import type { Results } from "./work/results.ts";

/** What panels, gestures and tools are given. It lasts as long as the element, and is always current. */
export interface Context {
  /** While a maze is asked for its route, the words and the rules of that game. */
  readonly puzzle: Puzzle;
  readonly state: State;
  dispatch(action: Action): void;
  /** The tag of the element's language, for words that are made outside a render. */
  readonly lang: string;

  readonly controls: ReadonlySet<Control>;
  /** The names in the `controls` attribute as they were written, with `all` not spelt out. */
  readonly namedControls: readonly string[];
  /** The names in the `layers` attribute. */
  readonly offeredLayers: readonly string[] | undefined;
  /** The `marks` attribute, unless it is empty. */
  readonly marks: string | undefined;
  /** The `goal` attribute. */
  readonly askedGoal: Goal | undefined;

  readonly results: Results;
  /** What is on the board. */
  readonly display: Display;
  /** The motion between the steps of what is on the board. The state holds where it comes to rest. */
  readonly timeline: Timeline;
  /** The colours that the page gives the board. It is another object after any change. */
  readonly palette: Palette;
  /** The subject that is pointed at, in a sentence or on the board. */
  readonly pointed: Pointed | undefined;
  point(at: Pointed | undefined): void;

  readonly opener: Opener;
  readonly voice: Voice;
  /** Something outside the state has changed, such as a task. */
  refresh(): void;
  /** Scrolls the board and the top of the panel into view, where a result has just appeared. */
  showBoard(): void;
  /** Pans a zoomed board no further than it takes to show the square. */
  reveal(square: Square): void;
  emit: Emit;
}

export interface Pointed {
  subject: string;
  inSentence: boolean;
}

/** Sends one of the element's events, and says whether it was left uncancelled. */
export type Emit = <Type extends keyof GridproofEvents>(
  type: Type,
  detail: GridproofEvents[Type]["detail"],
) => boolean;
