// Keeps the painted drawing, so that a hover repaints nothing and a pan only the strips it uncovers.

import type { Rect } from "./geometry.ts";
import { paintDrawing } from "./paint.ts";
import type { Palette } from "./palette.ts";
import { clipped, contextOf, frameFor, type Scene } from "./scene.ts";
import type { Viewport } from "./viewport.ts";

/** A drawing that takes longer to paint is stretched while a zoom lasts. */
const QUICK_PAINT_MS = 8;

interface Painted {
  content: unknown[];
  cell: number;
  x: number;
  y: number;
}

export class Backdrop {
  readonly canvas = document.createElement("canvas");
  private painted?: Painted;
  private paintMs = 0;

  /** Draws the scene's drawing on `target`. */
  draw(
    target: CanvasRenderingContext2D,
    scene: Scene,
    view: Viewport,
    theme: Palette,
    zooming: boolean,
  ): void {
    const palette = scene.palette ?? theme;
    const { cell, x, y, width, height } = view;
    const { drawing, marks } = scene;
    const content = [
      drawing,
      marks,
      scene.position,
      scene.spotlight,
      scene.chequer,
      scene.ballColour,
      palette,
      view,
    ];
    const old = this.painted?.content.every((part, i) => part === content[i]) && this.painted;
    if (old && old.cell !== cell && zooming && this.paintMs > QUICK_PAINT_MS) {
      const scale = cell / old.cell;
      const [left, top] = [x - old.x * scale, y - old.y * scale];
      target.imageSmoothingEnabled = false;
      target.drawImage(this.canvas, left, top, width * scale, height * scale);
      return;
    }
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    const context = contextOf(this.canvas);
    const paint = (area: Rect): void =>
      clipped(context, area, () => {
        context.clearRect(area.x, area.y, area.width, area.height);
        const frame = frameFor(context, scene, view, palette, area);
        paintDrawing(frame, drawing);
        if (marks) paintDrawing(frame, marks);
      });
    if (old && old.cell === cell && Math.abs(x - old.x) < width && Math.abs(y - old.y) < height) {
      this.shift(context, x - old.x, y - old.y).forEach(paint);
    } else {
      const started = performance.now();
      paint({ x: 0, y: 0, width, height });
      this.paintMs = performance.now() - started;
    }
    this.painted = { content, cell, x, y };
    target.drawImage(this.canvas, 0, 0);
  }

  /** For when the browser has wiped the canvas. */
  forget(): void {
    this.painted = undefined;
  }

  release(): void {
    this.canvas.width = this.canvas.height = 0;
    this.painted = undefined;
  }

  /** Moves what is painted, and returns the strips that this uncovers. */
  private shift(context: CanvasRenderingContext2D, right: number, down: number): Rect[] {
    if (right === 0 && down === 0) return [];
    const { width, height } = this.canvas;
    context.globalCompositeOperation = "copy";
    context.drawImage(this.canvas, right, down);
    context.globalCompositeOperation = "source-over";
    const strips = [
      { x: right > 0 ? 0 : width + right, y: 0, width: Math.abs(right), height },
      { x: 0, y: down > 0 ? 0 : height + down, width, height: Math.abs(down) },
    ];
    return strips.filter((strip) => strip.width > 0 && strip.height > 0);
  }
}
