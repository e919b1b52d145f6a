// The board laid over its picture, with a ring round each place that is unsure.

import type { Spot } from "#wasm";
import type { Drawing } from "../../../engine/drawing.ts";
import type { Frame } from "../../../surface/frame.ts";
import { shifted } from "../../../surface/geometry.ts";
import { cssColour } from "../../../surface/palette.ts";
import type { Scene } from "../../../surface/scene.ts";
import { type Repainting, repainted } from "./repaint.ts";

/** The picture is dimmed, so that what was read stands out from what was drawn. */
const PICTURE_OPACITY = 0.45;
/** In CSS pixels. */
const SMALLEST_RING = 7;

const SEE_THROUGH: Repainting = {
  paint(role, isOutline) {
    if (role === "floor") return { opacity: 0 };
    if (role === "wall") return { role: "accent", opacity: 0.7 };
    const isSquare = role === "light-square" || role === "dark-square";
    return { opacity: isOutline ? 1 : isSquare ? 0.4 : 0.85 };
  },
};

/** The surface repaints whenever it is given another object. */
const seeThrough = new WeakMap<Drawing, Drawing>();

export function overPicture(scene: Scene, flat: HTMLCanvasElement): Scene {
  const plain = scene.drawing;
  const drawing = seeThrough.get(plain) ?? { ...plain, ...repainted(plain, SEE_THROUGH) };
  seeThrough.set(plain, drawing);
  const underlay = ({ context, x, y, cell }: Frame): void => {
    const { rows, cols } = drawing.board;
    context.save();
    context.globalAlpha = PICTURE_OPACITY;
    // A pixel for each tile would blur.
    context.imageSmoothingEnabled = flat.width > 4 * cols;
    context.drawImage(flat, x, y, cols * cell, rows * cell);
    context.restore();
  };
  return { ...scene, drawing, underlay };
}

export function withRings(scene: Scene, spots: readonly Spot[]): Scene {
  const overlay = (frame: Frame): void => {
    const { context, cell, ratio, palette } = frame;
    const rings = new Path2D();
    for (const { square, side } of spots) {
      const [row, col] = side ? shifted(square, side, 0.5) : square;
      const [x, y] = [frame.x + (col + 0.5) * cell, frame.y + (row + 0.5) * cell];
      const radius = Math.max(SMALLEST_RING * ratio, (side ? 0.38 : 0.48) * cell);
      rings.moveTo(x + radius, y);
      rings.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.save();
    context.lineWidth = 5 * ratio;
    context.strokeStyle = cssColour(palette.panel, 0.8);
    context.stroke(rings);
    context.lineWidth = 2.5 * ratio;
    context.strokeStyle = cssColour(palette["fourth-mark"]);
    context.setLineDash([5 * ratio, 3 * ratio]);
    context.stroke(rings);
    context.restore();
    scene.overlay?.(frame);
  };
  return spots.length > 0 ? { ...scene, overlay } : scene;
}
