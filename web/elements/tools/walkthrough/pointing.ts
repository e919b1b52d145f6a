// Squares tie the board, the sentence and the data together: pointing at any lights the others.

import type { Square } from "#wasm";
import type { Context } from "../../context.ts";
import { memo } from "../../work/memo.ts";

export interface Pointing {
  /** Whether any of the squares is pointed at. */
  isLit(squares: readonly Square[]): boolean;
  /** Lights the squares, or with none puts them out. */
  light(squares?: readonly Square[]): void;
}

const namesIn = memo((subject: string | undefined) => new Set(subject?.split(" ")));

/** A walkthrough's subject is a list of squares, as in `0,2 1,2`. */
export function pointingIn(context: Context): Pointing {
  return {
    isLit(squares) {
      const lit = namesIn(context.pointed?.subject);
      return lit.size > 0 && squares.some((square) => lit.has(`${square}`));
    },
    light: (squares = []) =>
      context.point(
        squares.length > 0 ? { subject: squares.join(" "), inSentence: true } : undefined,
      ),
  };
}
