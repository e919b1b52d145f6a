// A figure for a document on a canvas, for a PNG. Showing its SVG as an image would be shorter, but
// a strict content security policy forbids that.

import { CanvasPainter } from "./paint.ts";
import { BLACK, LIGHT_PALETTE } from "./palette.ts";
import { contextOf } from "./scene.ts";

/** Canvas pixels for each CSS pixel, so that it is sharp in print and on dense screens. */
const SCALE = 2;
/** Phones refuse larger canvases. */
const MOST_PIXELS = 16_000_000;
/** A tile of hatching is this many CSS pixels wide, and is painted finely since it is then turned. */
const TILE = 5;
const TILE_SCALE = 4;

/** What crates/wasm/src/tools/plate_calls.rs writes. */
type Plate = [
  width: number,
  height: number,
  cell: number,
  calls: { name: keyof PlatePainter; args?: unknown[] }[],
];

function blank(width: number, height: number, scale: number): CanvasRenderingContext2D {
  const size = { width: width * scale, height: height * scale };
  const context = contextOf(Object.assign(document.createElement("canvas"), size));
  context.scale(scale, scale);
  context.lineCap = context.lineJoin = "round";
  return context;
}

/** A plate has colours and hatching where the board on screen has roles. */
class PlatePainter extends CanvasPainter {
  origin(x: number, y: number): void {
    Object.assign(this.frame, { x, y });
  }

  colour(rgb: number, opacity: number): void {
    this.fill([rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255], opacity);
  }

  hatch(angle: number, path: string, lineWidth: number): void {
    const tile = blank(TILE, TILE, TILE_SCALE);
    tile.lineWidth = lineWidth;
    tile.stroke(new Path2D(path));
    const pattern = this.context.createPattern(tile.canvas, "repeat");
    pattern?.setTransform(
      new DOMMatrix()
        .translate(this.frame.x, this.frame.y)
        .rotate(angle)
        .scale(1 / TILE_SCALE),
    );
    this.fill(BLACK, 100);
    this.context.fillStyle = pattern ?? "black";
  }
}

export function paintedPlate(json: string): HTMLCanvasElement {
  const [width, height, cell, calls]: Plate = JSON.parse(json);
  const context = blank(width, height, Math.min(SCALE, Math.sqrt(MOST_PIXELS / (width * height))));
  const painter = new PlatePainter({ context, cell, palette: LIGHT_PALETTE, x: 0, y: 0 });
  for (const { name, args = [] } of calls) Reflect.apply(painter[name], painter, args);
  return context.canvas;
}
