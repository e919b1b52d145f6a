// Tests for solutions to the judge problems.

import type { PuzzleKind, SetTest } from "#wasm";
import { call, type Work } from "./calls.ts";

/** Judge-legal inputs with their answers, from the smallest boards to the judge's limits. */
export function testSet(puzzle: PuzzleKind, seed: number, work?: Work): Promise<SetTest[]> {
  return call(puzzle, "testSet", [puzzle, seed], work);
}
