// A person's own picture, with the evidence drawn on it.

import { paintDrawing } from "../../../surface/paint.ts";
import { type ColourName, LIGHT_PALETTE } from "../../../surface/palette.ts";
import type { Scene } from "../../../surface/scene.ts";
import { canvasOf } from "./image.ts";
import type { Layout } from "./layout.ts";
import { type Pixel, pitchOf, pixelAt } from "./mesh.ts";
import { repainted } from "./repaint.ts";

/** Past this, drawing every square would hold up the page. */
export const MOST_MARKED_SQUARES = 512 * 512;
/** A small picture is enlarged until its squares have this many pixels, or it is this long. */
const [LEAST_CELL, LONGEST_SIDE] = [16, 4096];
/** The picture has these already. */
const GROUND: (ColourName | undefined)[] = ["floor", "wall", "light-square", "dark-square"];

export function marked(bitmap: ImageBitmap, layout: Layout, scene: Scene): HTMLCanvasElement {
  const { rows, cols } = layout.placement;
  const pitch = pitchOf(layout);
  const room = Math.floor(LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const scale = Math.max(1, Math.min(Math.ceil(LEAST_CELL / pitch), room));
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  const [context, cell] = [canvasOf(width, height), pitch * scale];
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, 0, 0, width, height);
  const evidence = repainted(scene.drawing, {
    paint: (role) => ({ opacity: GROUND.includes(role) ? 0 : 1 }),
    place: (x, y) => pixelAt(layout, x, y).map((at) => at / pitch) as Pixel,
  });
  const frame = {
    context,
    palette: LIGHT_PALETTE,
    cell,
    ratio: Math.max(1, cell / 48),
    x: 0,
    y: 0,
    area: { x: 0, y: 0, width: cols * cell, height: rows * cell },
    visible: { top: 0, left: 0, bottom: rows, right: cols },
    detailed: true,
    position: scene.position,
    chequer: true,
  };
  paintDrawing(frame, evidence);
  return context.canvas;
}
