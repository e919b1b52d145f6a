// The canvas back end: it puts the core's shapes on a canvas, and knows nothing of what they mean.

import type { Painter } from "#wasm";
import type { Paintable } from "../engine/drawing.ts";
import type { Frame } from "./frame.ts";
import { BLACK, COLOUR_NAMES, cssColour, mixed, type Rgba, WHITE } from "./palette.ts";

const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

const ANCHORS: CanvasTextAlign[] = ["left", "center", "right"];
/** A canvas fills many short paths far faster than one long one. */
const SHAPES_PER_PATH = 32;

export function paintDrawing(frame: Frame, drawing: Paintable): void {
  const { context, area, x, y, cell, ratio, detailed, position, spotlight, chequer } = frame;
  const pixels = [area.x - x, area.y - y, area.width, area.height].map(Math.round);
  const request = { cell, ratio, detailed, position, spotlight, chequer };
  context.save();
  context.lineCap = context.lineJoin = "round";
  context.textBaseline = "alphabetic";
  drawing.paint(
    { ...request, area: pixels as [number, number, number, number] },
    new CanvasPainter(frame),
  );
  context.restore();
}

export class CanvasPainter implements Painter {
  protected readonly context: CanvasRenderingContext2D;
  private readonly cell: number;
  private readonly roles: Rgba[];
  private ink = BLACK;
  private isOutline = false;
  private shapesInPath = 0;

  constructor(
    protected readonly frame: Pick<Frame, "context" | "cell" | "palette" | "x" | "y"> &
      Partial<Frame>,
  ) {
    this.context = frame.context;
    this.cell = frame.cell;
    this.roles = [...COLOUR_NAMES.map((name) => frame.palette[name]), BLACK, WHITE];
  }

  raster(x: number, y: number, width: number, paints: Uint32Array, pixels: Uint8Array): void {
    const bytes = new Uint8ClampedArray([...paints].flatMap((paint) => this.colourOf(paint)));
    const colours = new Uint32Array(bytes.buffer);
    const image = new ImageData(width, pixels.length / width);
    const target = new Uint32Array(image.data.buffer);
    for (let index = 0; index < pixels.length; index++) {
      target[index] = colours[pixels[index] ?? 0] ?? 0;
    }
    this.context.putImageData(image, this.frame.x + x, this.frame.y + y);
  }

  begin(paint: number, lineWidth: number, dash: number): void {
    this.fill(this.colourOf(paint), paint >>> 24);
    if (lineWidth > 0) this.outline(lineWidth, dash);
  }

  /** Starts shapes that are filled alike. The opacity is in percent. */
  protected fill(colour: Rgba, opacity: number): void {
    const { context } = this;
    this.ink = colour;
    this.isOutline = false;
    context.globalAlpha = opacity / 100;
    context.fillStyle = context.strokeStyle = cssColour(colour);
    context.beginPath();
  }

  /** Has those shapes outlined instead. */
  outline(lineWidth: number, dash: number): void {
    this.isOutline = true;
    this.context.lineWidth = lineWidth * this.cell;
    this.context.setLineDash(dash > 0 ? [dash * this.cell] : []);
  }

  rect(x: number, y: number, width: number, height: number, radius: number): void {
    const { context, cell } = this;
    const box = [this.across(x), this.down(y), width * cell, height * cell] as const;
    this.startShape();
    if (radius > 0) context.roundRect(...box, radius * cell);
    else context.rect(...box);
  }

  disc(x: number, y: number, radius: number): void {
    this.startShape();
    this.circle(this.across(x), this.down(y), radius * this.cell);
  }

  ball(middleX: number, middleY: number, size: number): void {
    const { context, ink, frame } = this;
    const colour = frame.ballColour?.(middleX, middleY, frame.position ?? 0) ?? ink;
    const [x, y, radius] = [this.across(middleX), this.down(middleY), size * this.cell];
    const below = y + radius / 5;
    const shadow = context.createRadialGradient(x, below, radius * 0.7, x, below, radius * 1.12);
    shadow.addColorStop(0, "rgb(0 0 0 / 0.34)");
    shadow.addColorStop(1, "rgb(0 0 0 / 0)");
    const [glintX, glintY] = [x - radius * 0.35, y - radius * 0.42];
    const shine = context.createRadialGradient(glintX, glintY, radius * 0.04, x, y, radius);
    shine.addColorStop(0, cssColour(mixed(colour, WHITE, 0.72)));
    shine.addColorStop(0.3, cssColour(mixed(colour, WHITE, 0.2)));
    shine.addColorStop(0.72, cssColour(colour));
    shine.addColorStop(1, cssColour(mixed(colour, BLACK, 0.28)));
    this.end();
    for (const [style, middle, reach] of [
      [shadow, below, radius * 1.12],
      [shine, y, radius],
    ] as const) {
      context.fillStyle = style;
      this.circle(x, middle, reach);
      context.fill();
      context.beginPath();
    }
    context.fillStyle = cssColour(ink);
  }

  move(x: number, y: number): void {
    if (this.isOutline) this.startShape();
    else this.shapesInPath++;
    this.context.moveTo(this.across(x), this.down(y));
  }

  line(x: number, y: number): void {
    this.context.lineTo(this.across(x), this.down(y));
  }

  curve(towardsX: number, towardsY: number, x: number, y: number): void {
    this.context.quadraticCurveTo(
      this.across(towardsX),
      this.down(towardsY),
      this.across(x),
      this.down(y),
    );
  }

  text(x: number, y: number, text: string, size: number, anchor: number, bold: boolean): void {
    const { context } = this;
    context.font = `${bold ? 650 : 500} ${size * this.cell}px ${FONT}`;
    context.textAlign = ANCHORS[anchor] ?? "center";
    // A label at the very edge is moved in rather than cut off.
    const lastThatFits = context.canvas.width - context.measureText(text).width / 2;
    const isRuler = !bold && context.textAlign === "center";
    context.fillText(
      text,
      Math.min(this.across(x), isRuler ? lastThatFits : Infinity),
      this.down(y),
    );
  }

  end(): void {
    if (this.shapesInPath === 0) return;
    if (this.isOutline) this.context.stroke();
    else this.context.fill();
    this.context.beginPath();
    this.shapesInPath = 0;
  }

  /** Translucent shapes stay in one path, or they would darken where they overlap. */
  private startShape(): void {
    if (this.shapesInPath >= SHAPES_PER_PATH && this.context.globalAlpha === 1) this.end();
    this.shapesInPath++;
  }

  private circle(x: number, y: number, radius: number): void {
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  private across(x: number): number {
    return this.frame.x + x * this.cell;
  }

  private down(y: number): number {
    return this.frame.y + y * this.cell;
  }

  private colourOf(paint: number): Rgba {
    const [base = BLACK, tint = BLACK] = [this.roles[paint & 255], this.roles[(paint >> 8) & 255]];
    return mixed(base, tint, ((paint >> 16) & 255) / 100);
  }
}
