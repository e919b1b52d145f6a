// The recipe and seed of each day's puzzles. They grow harder from Monday to Sunday. People compare
// their results, so a change here must leave the puzzles of all days up to its release as they were.

import type { DominoRecipe, FlingRecipe, Grade, MazeRecipe } from "../../engine/index.ts";
import { weekdayOf } from "./calendar.ts";

const GRADES = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"] as const;
const BALLS = [5, 6, 6, 7, 8, 8, 9];
const DOMINO_SHAPES = ["square", "aztec", "rooms", "blob", "square", "rooms", "square"] as const;
const DOMINO_SIDES = [6, 8, 8, 9, 8, 9, 10];
const MAZE_SIDES = [8, 8, 10, 9, 12, 10, 14];

export interface DailyRecipes {
  seed: number;
  grade: Grade;
  fling: FlingRecipe;
  domino: DominoRecipe;
  maze: MazeRecipe;
}

/** About one domino board in three cannot be covered, on days that follow no plain pattern. */
function isTileable(seed: number): boolean {
  const mixed = Math.imul(seed, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % 3 > 0;
}

export function recipesFor(day: string): DailyRecipes {
  const [seed, weekday] = [Number(day.replaceAll("-", "")), weekdayOf(day)];
  const pick = <Value>(week: readonly Value[]): Value => week[weekday] as Value;
  const [grade, side] = [pick(GRADES), pick(MAZE_SIDES)];
  const isLoop = weekday % 2 === 1;
  return {
    seed,
    grade,
    fling: { balls: pick(BALLS), solvable: true, grade },
    domino: {
      shape: pick(DOMINO_SHAPES),
      size: pick(DOMINO_SIDES),
      tileable: isTileable(seed),
      grade,
    },
    maze: { rows: side, cols: side, loops: Number(isLoop), goal: isLoop ? "loop" : "route", grade },
  };
}
