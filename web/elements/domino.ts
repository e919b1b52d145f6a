// Registers `<gridproof-domino>`.

import { dominoPuzzle } from "../puzzles/domino.ts";
import { define } from "./define.ts";
import { PuzzleElement } from "./puzzle-element.ts";

export type * from "./interface.ts";

/**
 * A board of squares: can dominoes cover it?
 *
 * @tagname gridproof-domino
 */
export class DominoElement extends PuzzleElement<"domino"> {
  constructor() {
    super(dominoPuzzle);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "gridproof-domino": DominoElement;
  }
}

define("gridproof-domino", DominoElement);
