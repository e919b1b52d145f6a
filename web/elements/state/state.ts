// All that one element knows, as one plain value. What can be worked out from it is kept elsewhere.

import type { Goal, Message, Move, Reading, Square } from "#wasm";
import type { Board } from "../../engine/board.ts";
import type { JsonObject, Mode, Step } from "../interface.ts";
import type { BoardPicture } from "./picture.ts";

export interface State {
  readonly history: History;
  readonly view: View;
  /** The `answer` attribute, which keeps back the answer of every board. */
  readonly hidesAnswers: boolean;
  readonly hidesChequer: boolean;
  /** The file whose boards are listed, until it is closed or a board from elsewhere is opened. */
  readonly file?: Source;
  /** Text that is half typed or could not be read. It is kept until it is read or discarded. */
  readonly draft?: Draft;
  /** What each tool keeps, by the tool's name. Undo leaves it alone. */
  readonly tools: JsonObject;
  /** What a person's program printed for the file or, with none, for this board. It goes with them. */
  readonly output?: string;
}

/** Both lists run away from `now`, the nearest last. */
export interface History {
  readonly past: readonly Stage[];
  readonly now: Position;
  readonly future: readonly Stage[];
  /** The games on other boards than the present one: one for each board at most. */
  readonly otherGames: readonly { readonly board: Board; readonly game: Game }[];
}

/** A board in the history. */
export interface Stage {
  readonly board: Board;
  /** The same object for all the stages that came of opening one board. */
  readonly origin: Origin;
  /** Which of its source's boards this is, until it is edited. */
  readonly place?: number;
  readonly picture?: BoardPicture;
}

export type Moves = readonly Move[];

export interface Game {
  readonly moves: Moves;
  /** The moves that stood at each turn before this one and, for Redo, after it. The nearest is last. */
  readonly earlier: readonly Moves[];
  readonly later: readonly Moves[];
  /** Whether the player has rightly claimed that the board cannot be won. */
  readonly isClaimed: boolean;
  /** Which of a maze's two games it is. One that has begun without saying is the game of loops. */
  readonly goal?: Goal;
  /** The maze's other game, if that has begun. */
  readonly other?: Game;
}

/** The present board, with its game. */
export interface Position extends Stage, Game {}

export interface Origin {
  /** A puzzle keeps its answer back in every mode. */
  readonly isSecret: boolean;
  readonly source?: Source;
}

/** A text that was read. */
export interface Source {
  readonly text: string;
  readonly reading?: string;
  readonly boards: readonly Board[];
  readonly notes: readonly Message[];
  readonly alternatives: readonly Reading[];
  readonly isJudgeInput: boolean;
}

export interface Draft {
  readonly text: string;
  readonly reading?: string;
  /** Whether it was put in the text box, where its error then belongs. */
  readonly isInBox: boolean;
  /** Why it could not be read, and the place if the fault has one. */
  readonly error?: Error & { readonly line?: number; readonly column?: number };
}

type Studying = Exclude<Mode, "play">;

/** What is on show. A game has no layer and no step, and only a player can make a claim. */
export type View =
  | { readonly shows: "game"; readonly mode: "play" }
  /** A right claim, with its evidence. */
  | { readonly shows: "claim"; readonly mode: "play"; readonly step?: number }
  /** The answer is kept back. A layer that the page asked for waits with it. */
  | { readonly shows: "board"; readonly mode: Studying; readonly layer?: LayerChoice }
  | {
      readonly shows: "answer";
      readonly mode: Mode;
      readonly layer?: LayerChoice;
      /** Where the timeline stands, if not at its place of rest. */
      readonly step?: number;
    }
  | {
      readonly shows: "walkthrough";
      readonly mode: Studying;
      readonly algorithm: string;
      readonly step: Step;
    };

export interface LayerChoice {
  readonly id: string;
  readonly picks: readonly Square[];
  /** For a layer that shuffles, so that it comes back the same. */
  readonly seed: number;
}

/** What a page asks for with attributes. */
export interface Settings {
  readonly mode: Mode;
  readonly hidesAnswers: boolean;
  readonly hidesChequer?: boolean;
  readonly layer?: string;
  readonly picks?: readonly Square[];
  readonly seed?: number;
  readonly algorithm?: string;
  readonly step?: Step;
}

export function showsAnswer({ view }: State): boolean {
  return view.shows === "answer" || view.shows === "claim";
}

export function layerOf(view: View): LayerChoice | undefined {
  return "layer" in view ? view.layer : undefined;
}

export function stepOf(view: View): Step | undefined {
  return "step" in view ? view.step : undefined;
}

/** The text that the board was read from, while it still describes the board. */
export function sourceOf({ origin, place }: Stage): Source | undefined {
  return place === undefined ? undefined : origin.source;
}

export function settingsOf({ view, hidesAnswers, hidesChequer }: State): Settings {
  const layer = layerOf(view);
  const algorithm = view.shows === "walkthrough" ? view.algorithm : undefined;
  const { mode } = view;
  return {
    mode,
    hidesAnswers,
    hidesChequer,
    layer: layer?.id,
    picks: layer?.picks,
    seed: layer?.seed,
    algorithm,
    step: stepOf(view),
  };
}
