// Between the pixels of a traced maze and those cells of its fine grid that lie in its corridors.

import type { Square } from "#wasm";
import { type Board, boardOf } from "../../../engine/board.ts";
import { callNow } from "../../../engine/cores.ts";
import type { Layout, Tracing } from "./layout.ts";
import { type Pixel, pointAt } from "./mesh.ts";

export type TracedLayout = Layout & { tracing: Tracing };

export function cellNear(layout: TracedLayout, pixel: Pixel): Square {
  const [[y, x], { cols }] = [pointAt(layout, pixel), layout.placement];
  let [nearest, least, cell]: [Square, number, number] = [[0, 0], Infinity, 0];
  for (const [run, length] of layout.tracing.floor.entries()) {
    for (let at = cell; run % 2 === 1 && at < cell + length; at++) {
      const [row, col] = [Math.floor(at / cols), at % cols];
      const apart = (row + 0.5 - y) ** 2 + (col + 0.5 - x) ** 2;
      if (apart < least) [nearest, least] = [[row, col], apart];
    }
    cell += length;
  }
  return nearest;
}

/** `board` with its marks where the person chose them, so that its answer and its game use them. */
export function withChosenEnds(board: Board, layout: Layout): Board {
  const [start, goal] =
    layout.tracing?.ends.map((end) => cellNear(layout as TracedLayout, end)) ?? [];
  return start && goal
    ? boardOf("maze", callNow("maze", "mazeWithEnds", board, start, goal))
    : board;
}
