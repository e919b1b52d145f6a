// A text in cells, for a person to say how it is read.

import type { PuzzleKind, TextTable } from "#wasm";
import { callOn, type Work } from "./calls.ts";
import { coreForReading } from "./cores.ts";

/** Whatever the `reading` leaves unsaid is filled in with a suggestion. */
export async function tabulate(
  puzzle: PuzzleKind,
  text: string,
  reading: string,
  work: Work,
): Promise<TextTable> {
  return callOn(await coreForReading(puzzle), "tabulate", [puzzle, text, reading], work);
}
