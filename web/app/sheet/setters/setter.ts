import type { Grade, NewPuzzle, SeedOptions } from "../../../engine/index.ts";

/** What a worksheet needs to know of a puzzle. */
export interface Setter {
  /** What pupils tick: that it can be done, and that it cannot. */
  choices: [possible: string, impossible: string];
  /** What they are asked to do besides. */
  task: string;
  hasChequer?: boolean;
  /** Whether an answer is a row of pictures, and so wants the page's whole width. */
  hasWideAnswer?: boolean;
  make(grade: Grade, isPossible: boolean, options: SeedOptions): Promise<NewPuzzle>;
  solve(text: string, options: SeedOptions): Promise<{ isPossible?: boolean; reason: string }>;
  svg(text: string, options: { answer?: "hidden"; chequer?: boolean }): Promise<string>;
}
