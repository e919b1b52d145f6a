// The core's drawings, changed on their way to the canvas so that they can lie on a picture.

import type { Painter } from "#wasm";
import type { Paintable } from "../../../engine/drawing.ts";
import { COLOUR_NAMES, type ColourName } from "../../../surface/palette.ts";
import type { Pixel } from "./mesh.ts";

export interface Repainting {
  /** What a shape in `role` is painted with instead, if anything. The opacity is from 0 to 1. */
  paint(role: ColourName | undefined, isOutline: boolean): { role?: ColourName; opacity: number };
  /** Where a point goes. */
  place?(x: number, y: number): Pixel;
}

export function repainted(drawing: Paintable, how: Repainting): Paintable {
  return { paint: (request, painter) => drawing.paint(request, new Repainter(painter, how)) };
}

class Repainter implements Painter {
  /** Nothing, while the shapes are left out. */
  private out: Painter | undefined;

  constructor(
    private readonly painter: Painter,
    private readonly how: Repainting,
  ) {}

  raster(...raster: Parameters<Painter["raster"]>): void {
    this.painter.raster(...raster);
  }

  begin(paint: number, lineWidth: number, dash: number): void {
    const [base, tint, share] = [paint & 255, (paint >> 8) & 255, (paint >> 16) & 255];
    // A tinted floor is its tint alone, so that the picture shows through.
    const isTint = COLOUR_NAMES[base] === "floor" && share > 0;
    const { role, opacity } = isTint
      ? { role: COLOUR_NAMES[tint], opacity: share / 100 }
      : this.how.paint(COLOUR_NAMES[base], lineWidth > 0);
    const colour = role ? COLOUR_NAMES.indexOf(role) : paint & 0xffffff;
    this.out = opacity > 0 ? this.painter : undefined;
    this.out?.begin(colour | (Math.round((paint >>> 24) * opacity) << 24), lineWidth, dash);
  }

  rect(x: number, y: number, width: number, height: number, radius: number): void {
    if (!this.out || !this.how.place) {
      this.out?.rect(x, y, width, height, radius);
      return;
    }
    const [right, bottom] = [x + width, y + height];
    this.move(x + radius, y);
    this.line(right - radius, y);
    this.curve(right, y, right, y + radius);
    this.line(right, bottom - radius);
    this.curve(right, bottom, right - radius, bottom);
    this.line(x + radius, bottom);
    this.curve(x, bottom, x, bottom - radius);
    this.line(x, y + radius);
    this.curve(x, y, x + radius, y);
  }

  disc(x: number, y: number, radius: number): void {
    this.out?.disc(...this.place(x, y), radius);
  }

  ball(x: number, y: number, radius: number): void {
    this.out?.ball(...this.place(x, y), radius);
  }

  move(x: number, y: number): void {
    this.out?.move(...this.place(x, y));
  }

  line(x: number, y: number): void {
    this.out?.line(...this.place(x, y));
  }

  curve(towardsX: number, towardsY: number, x: number, y: number): void {
    this.out?.curve(...this.place(towardsX, towardsY), ...this.place(x, y));
  }

  text(x: number, y: number, text: string, size: number, anchor: number, bold: boolean): void {
    this.out?.text(...this.place(x, y), text, size, anchor, bold);
  }

  end(): void {
    this.out?.end();
  }

  private place(x: number, y: number): Pixel {
    return this.how.place?.(x, y) ?? [x, y];
  }
}
