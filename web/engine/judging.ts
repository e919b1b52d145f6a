// Tests for solutions to the judge problems.

import type { Marking, PuzzleKind, SetTest, Verdict } from "#wasm";
import { call, type Work } from "./calls.ts";
import { callNow } from "./cores.ts";

/** Judge-legal inputs with their answers, from the smallest boards to the judge's limits. */
export function testSet(puzzle: PuzzleKind, seed: number, work?: Work): Promise<SetTest[]> {
  return call(puzzle, "testSet", [puzzle, seed], work);
}

/** A program's output, held against each board's verdict. The tools must have been loaded. */
export function markOutput(puzzle: PuzzleKind, output: string, expected: Verdict[]): Marking {
  return callNow(puzzle, "markOutput", puzzle, output, expected);
}
