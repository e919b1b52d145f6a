// The package's JavaScript API. Every name here is a promise to users.

import type { Reports } from "#wasm";

export type {
  Checked,
  Direction,
  DominoRecipe,
  FlingRecipe,
  Format,
  Grade,
  GradedDominoRecipe,
  GradedFlingRecipe,
  GradedMazeRecipe,
  Hint,
  LostPosition,
  MazeRecipe,
  Move,
  Proof,
  PuzzleKind,
  RatedMove,
  Route,
  SetTest,
  Square,
  Step as TraceStep,
  Tour,
  Trace,
  Turn,
  Verdict,
} from "#wasm";
export type { NewPuzzle } from "./api.ts";
export { domino } from "./domino.ts";
export { EngineError, InputError, RuleError } from "./errors.ts";
export type { DrawOptions, FigureStyle } from "./figures.ts";
export { fling } from "./fling.ts";
export { maze } from "./maze.ts";
export type { Options, SeedOptions, SolveOptions, TraceOptions } from "./options.ts";
export type { PictureReading, Pixels } from "./picture-data.ts";
export type { Progress } from "./protocol.ts";
export type { Source } from "./reading.ts";
export type { WorkOptions } from "./work-options.ts";

export type FlingReport = Reports["fling"];
export type DominoReport = Reports["domino"];
export type MazeReport = Reports["maze"];
