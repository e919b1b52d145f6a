import type { Drawing } from "../engine/drawing.ts";
import type { BallColour, Frame } from "./frame.ts";
import type { Rect } from "./geometry.ts";
import type { Palette } from "./palette.ts";
import type { Viewport } from "./viewport.ts";

/** Everything that a canvas shows at one moment. */
export interface Scene {
  drawing: Drawing;
  /** Painted over the drawing. */
  marks?: Drawing;
  position: number;
  spotlight?: string;
  /** False to leave the squares of a chessboard plain. */
  chequer?: boolean;
  /** In place of the theme's, for a drawing that lies on a picture. */
  palette?: Palette;
  ballColour?: BallColour;
  /** What shows through a drawing that has no floor. */
  underlay?(frame: Frame): void;
  /** What follows the pointer and the keys. It is drawn afresh each time, over the drawing. */
  overlay?(frame: Frame): void;
}

export function frameFor(
  context: CanvasRenderingContext2D,
  { position, spotlight, chequer = true, ballColour }: Scene,
  view: Viewport,
  palette: Palette,
  area: Rect = { x: 0, y: 0, width: view.width, height: view.height },
): Frame {
  const { ratio, cell, x, y, isDetailed: detailed } = view;
  // A domino or a wall can reach into the area from the next square.
  const visible = view.squaresIn(area, 1);
  return {
    context,
    palette,
    ratio,
    cell,
    x,
    y,
    area,
    visible,
    detailed,
    position,
    spotlight,
    chequer,
    ballColour,
  };
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser gave no canvas to draw on.");
  return context;
}

/** Runs `paint` with drawing confined to `rect`, and leaves the context as it was. */
export function clipped(context: CanvasRenderingContext2D, rect: Rect, paint: () => void): void {
  context.save();
  context.beginPath();
  context.rect(rect.x, rect.y, rect.width, rect.height);
  context.clip();
  paint();
  context.restore();
}
