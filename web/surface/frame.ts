// One pass of drawing on a canvas.

import type { PaintRequest } from "#wasm";
import type { Box, Rect } from "./geometry.ts";
import type { Palette, Rgba } from "./palette.ts";

/** The colour of the ball whose centre is at `x, y`, in squares, if it has one of its own. */
export type BallColour = (x: number, y: number, position: number) => Rgba | undefined;

/** All lengths are device pixels. */
export interface Frame extends Omit<PaintRequest, "area"> {
  context: CanvasRenderingContext2D;
  palette: Palette;
  ballColour?: BallColour;
  /** The board's top left corner. */
  x: number;
  y: number;
  /** The pixels to be drawn, and the squares that can reach into them. */
  area: Rect;
  visible: Box;
}
