import type { DrawingOptions } from "../../../elements/interface.ts";
import type { Goal, Grade, NewPuzzle, WorkOptions } from "../../../engine/index.ts";
import type { Message } from "../../../words/index.ts";

export interface Solution {
  /** Missing if the time ran out. */
  isPossible?: boolean;
  reason: string | Message;
  /** An SVG figure of the reason, where the board's own answer does not show it. */
  proof?: string;
  /** How to draw the board in the key, where that is not simply with its answer. */
  drawing?: DrawingOptions;
}

/** Small pictures that show the rules at work. */
export interface RulesExample {
  caption: Message;
  boards: { text: string; show: "board" | "answer"; marks?: string }[];
}

/** A size that was asked for, in place of the grade's own. */
export interface Sides {
  rows?: number;
  cols?: number;
}

/** What a worksheet needs to know of a puzzle. */
export interface PuzzleMaker {
  /** What the form calls this kind of problem, if the puzzle has several. */
  name?: Message;
  /** The puzzle's other kinds of problem. Links keep their keys. */
  variants?: Record<string, PuzzleMaker>;
  example?: RulesExample;
  /** The title of a new sheet, if the usual one does not suit. */
  title?: Message;
  /** Which of a maze's games it asks. */
  goal?: Goal;
  /** The numbers of rows and of columns that a teacher can ask for. */
  sides?: number[];
  /** The point is to prove that it cannot be done, so a mix has more of those. */
  isMostlyImpossible?: boolean;
  /** What pupils tick: that it can be done, and that it cannot. With none, they only draw. */
  choices?: [possible: Message, impossible: Message];
  /** What they are asked to do besides. */
  task: Message;
  hasChequer?: boolean;
  /** The link codes of a text's boards. */
  linkCodes(text: string): Promise<string[]>;
  /** Its size must not depend on `isPossible`, or it would give the answer away. */
  make(grade: Grade, isPossible: boolean, options: WorkOptions & Sides): Promise<NewPuzzle>;
  solve(text: string, options: WorkOptions): Promise<Solution>;
}
