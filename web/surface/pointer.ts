// Turns mouse, pen and touch into strokes on the board, or into panning and zooming.
//
// The rule for a finger is the same in every direction. In a game, a drag on the board plays.
// Otherwise a swipe scrolls the page, or pans a board that is zoomed in, and changes nothing. To draw
// a stroke, the finger rests for a moment first.

import { between, distance, type Point } from "./geometry.ts";
import type { Viewport } from "./viewport.ts";

/** How far a pointer may wander, in CSS pixels, and still tap. */
const TAP_SLOP = 8;
/** How long a finger rests before its drag draws. */
const HOLD_MS = 350;
/** A fast drag is filled in at this spacing, in squares, so that it skips nothing. */
const DRAG_SPACING = 0.2;

/** What the board does with the pointer. */
export interface Gestures {
  /** Whether a drag acts on the board. If not, it pans. */
  takesDrags(): boolean;
  /** Whether a finger put here is in a game, so that its drag plays at once. */
  grabs(point: Point): boolean;
  press(point: Point): void;
  drag(point: Point): void;
  release(): void;
  /** The stroke was the start of a scroll or a pinch, and should leave no trace. */
  cancel(): void;
  hover(point: Point | undefined): void;
}

export interface PointerTarget {
  readonly canvas: HTMLCanvasElement;
  readonly view: Viewport | undefined;
  /** Whether the person has chosen to pan by dragging. */
  readonly panning: boolean;
  /** Whether the page has no scrolling of its own under the board. */
  readonly ownsScrolling: boolean;
  moveView(move: (view: Viewport) => void): void;
}

type Drag = "stroke" | "pan" | "scroll";
type Pixel = [x: number, y: number];

export class PointerInput {
  private readonly contacts = new Map<number, Pixel>();
  private state: "idle" | "undecided" | Drag = "idle";
  /** What the contact becomes once it moves. */
  private drag: Drag = "scroll";
  private holdTimer?: ReturnType<typeof setTimeout>;
  private start: Pixel = [0, 0];

  constructor(
    private readonly target: PointerTarget,
    private readonly gestures: Gestures,
  ) {
    const { canvas } = target;
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", (event) => this.up(event));
    canvas.addEventListener("pointerleave", () => gestures.hover(undefined));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("touchstart", (event) => this.touch(event), { passive: false });
    // A finger that has rested was not claimed when it landed, and the browser would now scroll.
    const keep = (event: Event): void => {
      if (this.state === "stroke" && event.cancelable) event.preventDefault();
    };
    canvas.addEventListener("touchmove", keep, { passive: false });
    canvas.addEventListener("contextmenu", keep);
  }

  /** Offsets are in the canvas's own frame, so they survive layout shifts and CSS transforms. */
  private pixelOf({ offsetX, offsetY }: MouseEvent): Pixel {
    // CSS zoom scales the offsets, but not the client size.
    const {
      width,
      height,
      clientWidth,
      clientHeight,
      currentCSSZoom: zoom = 1,
    } = this.target.canvas;
    return [(offsetX * width) / clientWidth / zoom, (offsetY * height) / clientHeight / zoom];
  }

  private pointOf(pixel: Pixel): Point {
    return this.target.view?.pointAt(...pixel) ?? [-1, -1];
  }

  private down(event: PointerEvent): void {
    const { view, canvas, panning } = this.target;
    if (!view || event.button > 1) return;
    if (event.isPrimary) this.contacts.clear();
    canvas.setPointerCapture(event.pointerId);
    this.start = this.pixelOf(event);
    this.contacts.set(event.pointerId, this.start);
    clearTimeout(this.holdTimer);
    if (this.contacts.size > 1) {
      if (this.state === "stroke") this.gestures.cancel();
      this.state = "pan";
      return;
    }
    const canStroke = !panning && view.canPointAtSquares && this.gestures.takesDrags();
    this.drag = canStroke ? "stroke" : "pan";
    this.state = event.button === 1 ? "pan" : "undecided";
    if (event.pointerType !== "touch") {
      if (canStroke && this.state === "undecided") this.beginStroke();
      return;
    }
    if (this.target.ownsScrolling || (canStroke && this.gestures.grabs(this.pointOf(this.start))))
      return;
    this.drag = panning || view.isZoomed ? "pan" : "scroll";
    if (canStroke)
      this.holdTimer = setTimeout(() => this.state === "undecided" && this.beginStroke(), HOLD_MS);
  }

  private beginStroke(): void {
    this.state = "stroke";
    this.gestures.press(this.pointOf(this.start));
  }

  private move(event: PointerEvent): void {
    const pixel = this.pixelOf(event);
    const previous = this.contacts.get(event.pointerId);
    if (!previous) {
      const precise = this.target.view?.canPointAtSquares && !this.target.panning;
      this.gestures.hover(precise ? this.pointOf(pixel) : undefined);
      return;
    }
    if (this.state === "undecided") {
      if (distance(pixel, this.start) < TAP_SLOP * devicePixelRatio) return;
      if (this.drag === "stroke") this.beginStroke();
      else this.state = this.drag;
    }
    if (this.state === "scroll") return;
    this.contacts.set(event.pointerId, pixel);
    if (this.state === "pan") this.pan(event.pointerId, previous, pixel);
    else this.stroke(this.pointOf(previous), this.pointOf(pixel));
  }

  private stroke(from: Point, to: Point): void {
    const count = Math.ceil(distance(from, to) / DRAG_SPACING);
    for (let step = 1; step <= count; step++) this.gestures.drag(between(from, to, step / count));
  }

  private pan(id: number, from: Pixel, to: Pixel): void {
    const other = [...this.contacts].find(([each]) => each !== id)?.[1];
    const gap = (to: Pixel, [x, y]: Pixel): number => Math.hypot(to[0] - x, to[1] - y) || 1;
    this.target.moveView((view) => {
      if (other) view.zoomBy(gap(to, other) / gap(from, other), ...between(from, other, 0.5));
      view.panBy((to[0] - from[0]) / this.contacts.size, (to[1] - from[1]) / this.contacts.size);
    });
  }

  private up(event: PointerEvent): void {
    if (!this.contacts.delete(event.pointerId) || this.contacts.size > 0) return;
    clearTimeout(this.holdTimer);
    const cancelled = event.type === "pointercancel";
    if (this.state === "undecided" && !cancelled) this.tap();
    if (this.state === "stroke" && cancelled) this.gestures.cancel();
    else if (this.state === "stroke") this.gestures.release();
    this.state = "idle";
  }

  private tap(): void {
    if (!this.target.view?.canPointAtSquares) {
      this.target.moveView((view) => view.zoomToEdit(...this.start));
    } else if (!this.target.panning) {
      this.beginStroke();
    }
  }

  /** Runs just after `pointerdown`, and is the last chance to keep the page from scrolling. */
  private touch(event: TouchEvent): void {
    const { view, canvas } = this.target;
    const isOurs = event.touches.length > 1 ? view?.canZoom : this.drag !== "scroll";
    if (!isOurs || !event.cancelable) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  }

  private wheel(event: WheelEvent): void {
    const zooms = event.ctrlKey || event.metaKey || this.target.ownsScrolling;
    if (!zooms || !this.target.view?.canZoom) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad pinch arrives as small steps with the control key down.
    const rate = event.ctrlKey && Math.abs(pixels) < 40 ? 100 : 400;
    this.target.moveView((view) => view.zoomBy(Math.exp(-pixels / rate), ...this.pixelOf(event)));
  }
}
