// What an element needs to know of a puzzle: its words, its gestures and its form for new boards.
// The rules, and every drawing, are the core's.

import type { CSSResult } from "lit";
import type { PuzzleKind, Recipes } from "#wasm";
import type { Board } from "../engine/board.ts";
import type { Message } from "../words/index.ts";

export interface Puzzle {
  kind: PuzzleKind;
  title: Message;
  question: Message;
  /** The rule in a line, and in full. */
  rule: Message;
  rules: Message;
  /** Styles that make an element of the class `demo` show the rule in motion. */
  demo?: CSSResult;
  /** Whether the verdict "no" is a discovery, and so is not shown as a failure. */
  noIsADiscovery?: boolean;
  /** Whether the chequer is part of the argument, and so can be switched off to be discovered. */
  hasChequer?: boolean;
  editing: Editing;
  playing: Playing;
  /** The algorithms that can be walked through. The first is the one that "Learn" opens. */
  algorithms: { id: string; label: Message }[];
  recipe: RecipeForm;
  /** A maze's other game, from its start to its goal. */
  forRoute?: Puzzle;
}

export interface Editing {
  instructions(board: Board, isTouch: boolean): Message;
  keys: Message;
  /** The button that turns a clear board into one of the puzzle's other style. */
  otherStyle?(board: Board): Message;
}

/** The game's sentences that name a turn: a move, or in a maze a step, as the core calls it. */
export interface TurnWords {
  yours: Message;
  which: Message;
  make: Message;
  none: Message;
  noneLeft: Message;
  noneAtAll: Message;
  fromStart: Message;
  takeBack(count: number): Message;
  wonIn(count: number): Message;
}

export interface Playing {
  goal: Message;
  instructions: Message;
  keys: Message;
  turns: TurnWords;
  /** What a drag moves: one of a few pieces, a new piece from any free square, or a walker. */
  drags: "piece" | "square" | "walker";
  /** The button for taking away some moves that are not the latest. */
  lift?(count: number): Message;
  /** The claim that the game cannot be won: its button, the reply if it is right, and the verdict that makes it so. */
  claim: {
    label: Message;
    confirmation: Message;
    verdict: "yes" | "no";
    /** Whether the player must then show why. */
    needsReason?: boolean;
  };
}

type Choice = string | number | boolean;
export type Choices = Record<string, Choice>;

export interface Field {
  name: string;
  label: Message;
  options: [value: Choice, label: Message][];
  /** Whether it applies, given the other choices. By default it does. */
  applies?(choices: Choices): boolean;
}

/** The form for a new puzzle. */
export interface RecipeForm {
  fields: Field[];
  defaults: Choices;
  toRecipe(choices: Choices): Recipes[PuzzleKind];
}
