// Each puzzle's levels. `crates/core/examples/ladder` writes the lists.

import dominoList from "../../../crates/core/levels/domino.txt";
import flingList from "../../../crates/core/levels/fling.txt";
import mazeList from "../../../crates/core/levels/maze.txt";
import type { PuzzleKind } from "../../engine/index.ts";
import { type Message, message } from "../../words/index.ts";

export interface Level {
  number: number;
  code: string;
  chapter: string;
  /** The chapter's name, such as "5 balls" or "Dead ends". */
  title: Message;
  /** What this level teaches. */
  tip?: Message;
  /** Whether some levels of its chapter cannot be won by moves. */
  mayBeImpossible: boolean;
}

function ladder(
  list: string,
  words: (chapter: string, number: number) => Pick<Level, "title" | "tip">,
): Level[] {
  const lines = [...list.matchAll(/^(\S+) (\S+)( \?)?/gm)];
  return lines.map(([, chapter = "", code = "", mark], index) => {
    const number = index + 1;
    return { number, code, chapter, mayBeImpossible: !!mark, ...words(chapter, number) };
  });
}

export const LADDERS: Record<PuzzleKind, Level[]> = {
  fling: ladder(flingList, (balls) => ({
    title: message("levels-balls", { count: Number(balls) }),
  })),
  domino: ladder(dominoList, (chapter, number) => ({
    title: message("levels-domino-chapter", { chapter }),
    tip: message("levels-domino-tip", { number }),
  })),
  maze: ladder(mazeList, (chapter, number) => ({
    title: message("levels-maze-chapter", { chapter }),
    tip: message("levels-maze-tip", { number }),
  })),
};

export function levelOf(puzzle: PuzzleKind, code: string): Level | undefined {
  return LADDERS[puzzle].find((level) => level.code === code);
}
