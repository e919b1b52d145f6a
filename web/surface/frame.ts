// One pass of drawing on a canvas.

import type { PaintRequest } from "#wasm";
import type { Box, Rect } from "./geometry.ts";
import type { Palette } from "./palette.ts";

/** All lengths are device pixels. */
export interface Frame extends Omit<PaintRequest, "area"> {
  context: CanvasRenderingContext2D;
  palette: Palette;
  /** The board's top left corner. */
  x: number;
  y: number;
  /** The pixels to be drawn, and the squares that can reach into them. */
  area: Rect;
  visible: Box;
}
