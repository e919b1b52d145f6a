// Registers `<gridproof-fling>`.

import type { CSSResultGroup } from "lit";
import { flingPuzzle } from "../puzzles/fling.ts";
import { define } from "./define.ts";
import { PuzzleElement } from "./puzzle-element.ts";

export type * from "./interface.ts";

/**
 * A Fling board: can all its balls but one be knocked off?
 *
 * @tagname gridproof-fling
 */
export class FlingElement extends PuzzleElement<"fling"> {
  /** @internal */
  static override styles: CSSResultGroup = [PuzzleElement.styles, flingPuzzle.demo ?? []];

  constructor() {
    super(flingPuzzle);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "gridproof-fling": FlingElement;
  }
}

define("gridproof-fling", FlingElement);
