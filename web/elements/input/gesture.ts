import type { Direction, Square } from "#wasm";
import type { Frame } from "../../surface/frame.ts";
import type { Point } from "../../surface/geometry.ts";
import type { Gestures } from "../../surface/pointer.ts";

/** What the pointer and the keys do to the board in one mode. */
export interface Gesture extends Omit<Gestures, "hover"> {
  /** Space, or Enter, on the cursor's square. */
  act(cursor: Square): void;
  /** An arrow key. Returns where the cursor goes, or nothing to let it move as usual. */
  steer(cursor: Square, direction: Direction, shift: boolean): Square | undefined;
  /** Escape. Says whether there was something to let go of. */
  escape(): boolean;
  /** Draws what would happen at `hover`, or at the keyboard's `cursor`. */
  paint(frame: Frame, hover: Point | undefined, cursor: Square | undefined): void;
}

/** Does nothing, for a board that is only looked at. */
export const IDLE: Gesture = {
  takesDrags: () => false,
  grabs: () => false,
  press() {},
  drag() {},
  release() {},
  cancel() {},
  act() {},
  steer: () => undefined,
  escape: () => false,
  paint() {},
};
