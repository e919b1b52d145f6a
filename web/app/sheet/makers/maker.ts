import type { Grade, NewPuzzle, WorkOptions } from "../../../engine/index.ts";
import type { Message } from "../../../words/index.ts";

export interface Solution {
  /** Missing if the time ran out. */
  isPossible?: boolean;
  reason: string;
  /** An SVG figure of the reason, where the board's own answer does not show it. */
  proof?: string;
}

/** What a worksheet needs to know of a puzzle. */
export interface PuzzleMaker {
  /** What pupils tick: that it can be done, and that it cannot. */
  choices: [possible: Message, impossible: Message];
  /** What they are asked to do besides. */
  task: Message;
  hasChequer?: boolean;
  /** The link codes of a text's boards. */
  linkCodes(text: string): Promise<string[]>;
  /** Its size must not depend on `isPossible`, or it would give the answer away. */
  make(grade: Grade, isPossible: boolean, options: WorkOptions): Promise<NewPuzzle>;
  solve(text: string, options: WorkOptions): Promise<Solution>;
}
