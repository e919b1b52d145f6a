// Registers `<gridproof-maze>`.

import { mazePuzzle } from "../puzzles/maze.ts";
import { define } from "./define.ts";
import { PuzzleElement } from "./puzzle-element.ts";

export type * from "./interface.ts";

/**
 * A maze: does it have a loop?
 *
 * @tagname gridproof-maze
 */
export class MazeElement extends PuzzleElement<"maze"> {
  constructor() {
    super(mazePuzzle);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "gridproof-maze": MazeElement;
  }
}

define("gridproof-maze", MazeElement);
