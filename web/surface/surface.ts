// One canvas for any puzzle. It draws only when something has changed.

import { rulersDrawing } from "../engine/drawing.ts";
import { Backdrop } from "./backdrop.ts";
import { paintDrawing } from "./paint.ts";
import type { Palette } from "./palette.ts";
import { type Gestures, PointerInput, type PointerTarget } from "./pointer.ts";
import { clipped, contextOf, frameFor, type Scene } from "./scene.ts";
import { watchPalette } from "./theme.ts";
import { Viewport } from "./viewport.ts";

/** How long after its last step a zoom counts as over. */
const ZOOM_SETTLES_MS = 120;
/** How far the outer wall may reach past the view, in CSS pixels. */
const BLEED = 4;
const USUAL_FONT_SIZE = 15;

export class Surface implements PointerTarget {
  readonly canvas = document.createElement("canvas");
  /** Must be in the same tree as the canvas. */
  readonly probes = document.createElement("div");
  view: Viewport | undefined;
  panning = false;
  /** The canvas's parent, which it fills. */
  private holder?: HTMLElement;
  private scene?: Scene;
  private palette?: Palette;
  private readonly readPalette = watchPalette(this.probes, () => this.restyle());
  private readonly backdrop = new Backdrop();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private attached?: AbortController;
  private bookedFrame = 0;
  private zoomTimer?: ReturnType<typeof setTimeout>;

  constructor(
    gestures: Gestures,
    private readonly viewChanged: () => void,
  ) {
    this.probes.className = "probes";
    new PointerInput(this, gestures);
    for (const canvas of [this.canvas, this.backdrop.canvas]) {
      canvas.addEventListener("contextrestored", () => {
        this.backdrop.forget();
        this.redraw();
      });
    }
  }

  get ownsScrolling(): boolean {
    return getComputedStyle(this.canvas).touchAction === "none";
  }

  get colours(): Palette {
    this.palette ??= this.readPalette();
    return this.palette;
  }

  attach(): void {
    this.attached = new AbortController();
    this.watchPixelRatio(this.attached.signal);
  }

  /** Gives back the canvases' memory. */
  detach(): void {
    this.attached?.abort();
    this.resizes.disconnect();
    cancelAnimationFrame(this.bookedFrame);
    this.bookedFrame = 0;
    this.backdrop.release();
    this.canvas.width = this.canvas.height = 0;
    this.view = this.palette = this.attached = this.holder = undefined;
  }

  show(scene: Scene): void {
    const { rows, cols } = this.scene?.drawing.board ?? {};
    this.scene = scene;
    const { parentElement: holder } = this.canvas;
    if (holder && holder !== this.holder) {
      this.holder = holder;
      this.resizes.observe(holder);
    }
    const { board } = scene.drawing;
    if (board.rows !== rows || board.cols !== cols) this.fit();
    this.redraw();
  }

  /** Forgets the zoom and the pan. */
  fit(): void {
    this.view = undefined;
    this.resize();
  }

  moveView(move: (view: Viewport) => void): void {
    if (!this.view) return;
    const { cell } = this.view;
    move(this.view);
    if (this.view.cell !== cell) {
      clearTimeout(this.zoomTimer);
      this.zoomTimer = setTimeout(() => {
        this.zoomTimer = undefined;
        this.viewChanged();
      }, ZOOM_SETTLES_MS);
    }
    this.redraw();
  }

  redraw(): void {
    this.bookedFrame ||= requestAnimationFrame(() => this.draw());
  }

  private restyle(): void {
    this.palette = undefined;
    this.viewChanged();
    this.redraw();
  }

  private watchPixelRatio(signal: AbortSignal): void {
    const changed = (): void => {
      this.resize();
      this.watchPixelRatio(signal);
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal });
  }

  private resize(): void {
    if (!this.scene || !this.attached || !this.holder) return;
    const width = Math.floor(this.holder.clientWidth * devicePixelRatio);
    const height = Math.floor(this.holder.clientHeight * devicePixelRatio);
    if (width === 0 || height === 0) return;
    const old = this.view;
    const { rows, cols } = this.scene.drawing.board;
    // Labels and lines grow with the element's text, as on a projector.
    const fontSize = Number.parseFloat(getComputedStyle(this.holder).fontSize);
    const ratio = devicePixelRatio * Math.max(1, fontSize / USUAL_FONT_SIZE);
    this.view = new Viewport({ rows, cols }, width, height, ratio);
    if (old) this.view.follow(old);
    this.panning &&= this.view.canZoom;
    this.canvas.width = width;
    this.canvas.height = height;
    // Stretched by even a fraction of a pixel, the whole canvas would blur.
    this.canvas.style.width = `${width / devicePixelRatio}px`;
    this.canvas.style.height = `${height / devicePixelRatio}px`;
    // A hidden element gets no transitions, so its colours may have changed unseen.
    this.palette = undefined;
    this.draw();
    this.viewChanged();
  }

  private draw(): void {
    cancelAnimationFrame(this.bookedFrame);
    this.bookedFrame = 0;
    const { scene, view } = this;
    if (!scene || !view) return;
    const palette = this.colours;
    const context = contextOf(this.canvas);
    const frame = frameFor(context, scene, view, palette);
    const { x, y, width, height } = view.area;
    const bleed = BLEED * view.ratio;
    const inside = {
      x: x - bleed,
      y: y - bleed,
      width: width + 2 * bleed,
      height: height + 2 * bleed,
    };
    context.clearRect(0, 0, view.width, view.height);
    clipped(context, view.isZoomed ? inside : frame.area, () => {
      scene.underlay?.(frame);
      this.backdrop.draw(context, scene, view, palette, this.zoomTimer !== undefined);
      scene.overlay?.(frame);
    });
    paintDrawing({ ...frame, area: view.area }, rulersDrawing(scene.drawing.board));
  }
}
