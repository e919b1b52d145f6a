// A report as programs get it. The package's types import this, so it must not need the DOM's.

import type { PuzzleKind, Reports } from "#wasm";
import type { Mention, Worded } from "../words/index.ts";

/** In words, with the places of its summary's mentions. */
export type Report<Kind extends PuzzleKind = PuzzleKind> = Worded<Reports[Kind]> & {
  mentions: Mention[];
};
