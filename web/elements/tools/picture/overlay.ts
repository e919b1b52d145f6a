// The board laid over its picture, with a ring round each place that is unsure.

import type { Spot } from "#wasm";
import type { Drawing, Paintable } from "../../../engine/drawing.ts";
import type { Frame } from "../../../surface/frame.ts";
import { shifted } from "../../../surface/geometry.ts";
import { cssColour, LIGHT_PALETTE } from "../../../surface/palette.ts";
import type { Scene } from "../../../surface/scene.ts";
import { type Repainting, repainted } from "./repaint.ts";

/** The picture is dimmed, so that what was read stands out from what was drawn. */
const PICTURE_OPACITY = 0.45;
/** In CSS pixels. */
const SMALLEST_RING = 7;

const SEE_THROUGH: Repainting = {
  paint(role, isOutline) {
    if (role === "floor") return { opacity: 0 };
    if (role === "wall") return { role: "accent", opacity: 0.9 };
    const isSquare = role === "light-square" || role === "dark-square";
    return { opacity: isOutline ? 1 : isSquare ? 0.4 : 0.85 };
  },
};

/** A traced maze's own walls are only the fine grid's, so the picture's are left to show. */
const WITHOUT_WALLS: Repainting = {
  paint: (role) => ({ opacity: role === "floor" || role === "wall" ? 0 : 1 }),
};

/** The surface repaints whenever it is given another object. */
const seeThrough = new WeakMap<Drawing, Drawing>();

function traced(plain: Drawing): Paintable {
  // From far out the core would give opaque pixels in place of shapes.
  const { paint } = repainted(plain, WITHOUT_WALLS);
  return { paint: (request, painter) => paint({ ...request, detailed: true }, painter) };
}

/** A picture does not follow the theme, so it lies on white paper and has the light colours on it. */
export function overPicture(scene: Scene, flat: HTMLCanvasElement, isTraced: boolean): Scene {
  const plain = scene.drawing;
  const drawing = seeThrough.get(plain) ?? {
    ...plain,
    ...(isTraced ? traced(plain) : repainted(plain, SEE_THROUGH)),
  };
  seeThrough.set(plain, drawing);
  const underlay = ({ context, x, y, cell }: Frame): void => {
    const { rows, cols } = drawing.board;
    context.save();
    context.fillStyle = "white";
    context.fillRect(x, y, cols * cell, rows * cell);
    context.globalAlpha = isTraced ? 1 : PICTURE_OPACITY;
    // A pixel for each tile would blur.
    context.imageSmoothingEnabled = isTraced || flat.width > 4 * cols;
    context.drawImage(flat, x, y, cols * cell, rows * cell);
    context.restore();
  };
  return { ...scene, drawing, underlay, palette: LIGHT_PALETTE };
}

/** The place that is `asked` about has a solid ring, and the others a dashed one. */
export function withRings(scene: Scene, spots: readonly Spot[], asked: Spot | undefined): Scene {
  const ring = (frame: Frame, ringed: readonly Spot[], width: number, dashes: number[]): void => {
    const { context, cell, ratio } = frame;
    const palette = scene.palette ?? frame.palette;
    const rings = new Path2D();
    for (const { square, side } of ringed) {
      const [row, col] = side ? shifted(square, side, 0.5) : square;
      const [x, y] = [frame.x + (col + 0.5) * cell, frame.y + (row + 0.5) * cell];
      const radius = Math.max(SMALLEST_RING * ratio, (side ? 0.38 : 0.48) * cell);
      rings.moveTo(x + radius, y);
      rings.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.save();
    context.lineWidth = (width + 2.5) * ratio;
    context.strokeStyle = cssColour(palette.panel, 0.8);
    context.stroke(rings);
    context.lineWidth = width * ratio;
    context.strokeStyle = cssColour(palette["fourth-mark"]);
    context.setLineDash(dashes.map((length) => length * ratio));
    context.stroke(rings);
    context.restore();
  };
  const overlay = (frame: Frame): void => {
    ring(frame, spots, 2, [5, 3]);
    if (asked) ring(frame, [asked], 4, []);
    scene.overlay?.(frame);
  };
  return spots.length > 0 ? { ...scene, overlay } : scene;
}
