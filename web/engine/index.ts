// The package's JavaScript API. Every name here is a promise to users.

import type * as core from "#wasm";
import type { Worded } from "../words/index.ts";
import type { Report } from "./report.ts";

export type {
  Direction,
  DominoRecipe,
  FlingRecipe,
  Format,
  Goal,
  Grade,
  LostPosition,
  MazeRecipe,
  Move,
  Numbering,
  Proof,
  PuzzleKind,
  RatedMove,
  Square,
  Verdict,
} from "#wasm";
export { addMessages } from "../words/languages.ts";
export type { NewPuzzle } from "./api.ts";
export { domino } from "./domino.ts";
export { EngineError, InputError, RuleError } from "./errors.ts";
export type { DrawOptions, FigureStyle } from "./figures.ts";
export { fling } from "./fling.ts";
export { maze } from "./maze.ts";
export type { CheckOptions, Options, SeedOptions, SolveOptions, TraceOptions } from "./options.ts";
export type { PictureReading, Pixels } from "./picture-data.ts";
export type { Progress } from "./protocol.ts";
export type { Source } from "./reading.ts";
export type { WorkOptions } from "./work-options.ts";

export type FlingReport = Report<"fling">;
export type DominoReport = Report<"domino">;
export type MazeReport = Report<"maze">;
export type Hint = Worded<core.Hint>;
export type Route = Worded<core.Route>;
export type Tour = Worded<core.Tour>;
export type Turn = Worded<core.Turn>;
export type Checked = Worded<core.Checked>;
export type SetTest = Worded<core.SetTest>;
export type Trace = Worded<core.Trace>;
export type TraceStep = Worded<core.Step>;
