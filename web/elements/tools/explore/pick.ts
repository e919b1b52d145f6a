// Choosing squares, such as the two ends of a route.

import type { Square } from "#wasm";
import { isOnBoard } from "../../../engine/board.ts";
import { paintPickRing } from "../../../surface/cues.ts";
import { squareAt } from "../../../surface/geometry.ts";
import type { Context } from "../../context.ts";
import { type Gesture, IDLE } from "../../input/gesture.ts";

export function pickGesture(context: Context, pick: (square: Square) => void): Gesture {
  const isPickable = (square: Square): boolean =>
    isOnBoard(context.state.history.now.board, square);
  const act = (square: Square): void => {
    if (isPickable(square)) pick(square);
  };
  return {
    ...IDLE,
    act,
    press: (point) => act(squareAt(point)),
    paint(frame, hover) {
      if (hover && isPickable(squareAt(hover))) paintPickRing(frame, squareAt(hover));
    },
  };
}
