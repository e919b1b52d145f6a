// Registers the three elements.

export { DominoElement } from "./domino.ts";
export { FlingElement } from "./fling.ts";
export type * from "./interface.ts";
export { MazeElement } from "./maze.ts";
