// The site's one list of puzzles: a tab and examples for each.

import type { BoardElement } from "../elements/interface.ts";
import type { PuzzleKind } from "../engine/index.ts";
import { type Message, message } from "../words/index.ts";
import { dominoExamples } from "./examples/domino.ts";
import type { Example } from "./examples/example.ts";
import { flingExamples } from "./examples/fling.ts";
import { mazeExamples } from "./examples/maze.ts";
import type { PuzzleMaker } from "./sheet/makers/maker.ts";

interface Entry {
  title: Message;
  /** The first is what the tab opens on. */
  examples: [Example, ...Example[]];
  /** Makes puzzles for a worksheet. */
  maker(): Promise<{ default: PuzzleMaker }>;
}

export const PUZZLES: Record<PuzzleKind, Entry> = {
  fling: {
    title: message("puzzle-fling-title"),
    examples: flingExamples,
    maker: () => import("./sheet/makers/fling.ts"),
  },
  domino: {
    title: message("puzzle-domino-title"),
    examples: dominoExamples,
    maker: () => import("./sheet/makers/domino.ts"),
  },
  maze: {
    title: message("puzzle-maze-title"),
    examples: mazeExamples,
    maker: () => import("./sheet/makers/maze.ts"),
  },
};

export const PUZZLE_KINDS = Object.keys(PUZZLES) as PuzzleKind[];

/** What a first visit opens on. */
export const FIRST_PUZZLE: PuzzleKind = "fling";

export function toPuzzleKind(name: string | undefined): PuzzleKind | undefined {
  return PUZZLE_KINDS.find((kind) => kind === name);
}

export function createBoardElement(kind: PuzzleKind): BoardElement {
  return document.createElement(`gridproof-${kind}`);
}
