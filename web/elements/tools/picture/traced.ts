// A maze on no square grid. Its board is a fine grid that only the solver need see, so the person
// gets their own picture instead, on which they choose the ends and paint walls and gaps.

import { html, nothing, svg } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { BrickWall, Eraser, Flag, type IconNode, ZoomIn, ZoomOut } from "lucide";
import type { Route, Square, Stroke } from "#wasm";
import { clamp } from "../../../surface/geometry.ts";
import { type Message, message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, iconButton, type Markup } from "../../kit/parts.ts";
import { confetti } from "../../panels/stage.ts";
import { restartButton } from "../../panels/toolbar.ts";
import { sentence } from "../../panels/verdict.ts";
import { showsAnswer } from "../../state/state.ts";
import type { Pictured } from "./current.ts";
import type { Layout, Tracing } from "./layout.ts";
import { type Pixel, pixelOf } from "./mesh.ts";
import { NUDGES, sheet } from "./placing.ts";
import { asShapes, type TracedMark, tracedMarks } from "./traced-marks.ts";
import { playPad, routeIn, trailOf } from "./traced-play.ts";

type Brush = "ends" | "wall" | "gap";

const TONES = { loop: "mark", route: "piece", wall: "second-mark" };
const MOST_ZOOM = 8;
/** A gap's width, as a share of a corridor's. */
const GAP_WIDTH = 0.7;

export type TracedPicture = Pictured & { layout: Layout & { tracing: Tracing } };

export interface TracedActions {
  paint(stroke: Stroke): void;
  setEnds(ends: Pixel[]): void;
}

export class TracedView {
  private brush: Brush = "ends";
  private zoom = 1;
  /** The stroke under the pointer or the keys. */
  private drawing?: Stroke;
  private cursor?: Pixel;
  /** The box that scrolls when the picture is zoomed. */
  private readonly room = createRef<HTMLElement>();

  constructor(
    private readonly context: Context,
    private readonly actions: TracedActions,
  ) {}

  reset(): void {
    this.brush = "ends";
    this.zoom = 1;
    this.drawing = this.cursor = undefined;
  }

  /** Lets go of a stroke, and then of the brush. Says whether there was either. */
  escape(): boolean {
    if (this.drawing) this.drawing = undefined;
    else if (this.brush !== "ends") this.brush = "ends";
    else return false;
    this.context.refresh();
    return true;
  }

  /** In place of the verdict's reason, which would count the cells of the fine grid. */
  reasons(): Message[] {
    const { report, route } = this.evidence;
    if (!report) return [];
    const { loops } = report;
    const ofLoops =
      loops > 0 ? message("picture-traced-loop", { loops }) : message("picture-traced-no-loop");
    const ofRoute = route?.cells.length
      ? message("picture-traced-route")
      : message("route-traced-wall");
    return [...(this.isForRoute ? [] : [ofLoops]), ...(route ? [ofRoute] : [])];
  }

  words(): Markup {
    const sentences = this.reasons().map((reason) => [
      sentence(this.context, { summary: reason, tones: TONES }),
      " ",
    ]);
    return html`<p class="reason" part="reason">${sentences}</p>`;
  }

  /** `pending` are the strokes that are still being traced. */
  marks({ layout, image }: TracedPicture, pending: readonly Stroke[]): TracedMark[] {
    const [{ tracing }, { loop, route }, { results }] = [layout, this.evidence, this.context];
    const found = routeIn(results.verdict.value?.report)?.ends ?? [];
    const isChoosing = tracing.ends.length === 1 && this.context.state.view.mode === "edit";
    return tracedMarks(layout, image.bitmap, {
      loop,
      route: this.isPlaying ? trailOf(this.context) : isChoosing ? [] : (route?.cells ?? []),
      wall: isChoosing ? [] : (route?.wall ?? []),
      hint: (this.isPlaying && results.hintStages > 1 && results.hint.value?.area) || [],
      hasWalker: this.isPlaying,
      ends: isChoosing ? tracing.ends : found.map((square) => pixelOf(layout, { square })),
      strokes: [...tracing.strokes, ...pending, ...(this.drawing ? [this.drawing] : [])],
    });
  }

  board(pictured: TracedPicture, pending: readonly Stroke[], asked: Pixel | undefined): Markup {
    const { image, layout } = pictured;
    const { corridorWidth, wallWidth, ends } = layout.tracing;
    const ring = (kind: string, radius: number, pixel?: Pixel): unknown =>
      pixel && svg`<circle class=${kind} cx=${pixel[0]} cy=${pixel[1]} r=${radius} />`;
    const shapes = [
      asShapes(this.marks(pictured, pending)),
      ring("asked", corridorWidth + wallWidth, asked),
      ring("cursor", corridorWidth / 2, this.cursor),
    ];
    const canEdit = this.context.state.view.mode === "edit";
    const tool = this.brush === "ends" ? (ends.length === 1 ? "goal" : "start") : this.brush;
    const pixelOfEvent = ({ currentTarget, clientX, clientY }: MouseEvent): Pixel => {
      const { left, top, width } = (currentTarget as HTMLElement).getBoundingClientRect();
      const scale = image.bitmap.width / width;
      return [Math.round((clientX - left) * scale), Math.round((clientY - top) * scale)];
    };
    const pad = canEdit
      ? this.pad(pictured, pixelOfEvent)
      : this.isPlaying
        ? playPad(this.context, layout, pixelOfEvent)
        : nothing;
    const help = this.cursor ? t("picture-traced-keys") : t("picture-traced-help", { tool });
    return html`<div class="board traced" part="board" .style=${`--zoom: ${this.zoom}; --shape: ${image.bitmap.width / image.bitmap.height}; --rows: 99`}>
        <div class="scroller" ${ref(this.room)}>${sheet(image, image.preview, shapes, pad)}</div>${confetti(this.context)}</div>
      <div class="foot traced-tools">${canEdit ? this.brushes() : restartButton(this.context)}
        <div class="zoom">${iconButton(t("picture-traced-zoom-in"), ZoomIn, () => this.zoomBy(2), this.zoom === MOST_ZOOM)}
          ${iconButton(t("picture-traced-zoom-out"), ZoomOut, () => this.zoomBy(0.5), this.zoom === 1)}</div>
        <p class="caption" part="caption" id="traced-help">${canEdit ? help : this.isPlaying ? t("route-traced-help") : nothing}</p></div>`;
  }

  private get isForRoute(): boolean {
    return this.context.results.goal === "route";
  }

  private get isPlaying(): boolean {
    return this.context.state.view.shows === "game";
  }

  private get evidence(): { report?: { loops: number }; loop: readonly Square[]; route?: Route } {
    const { results, state } = this.context;
    const report = showsAnswer(state) ? results.verdict.value?.report : undefined;
    if (!report || !("loops" in report)) return { loop: [] };
    const loop = (!this.isForRoute && "cycle" in report && report.cycle) || [];
    return { report, loop, route: routeIn(report) };
  }

  private brushes(): Markup {
    const choice = (brush: Brush, label: Message, icon: IconNode): Markup => {
      const choose = (): void => {
        [this.brush, this.drawing] = [brush, undefined];
        this.context.refresh();
      };
      return button(say(label), choose, { icon, pressed: brush === this.brush });
    };
    return html`<div class="switch" role="group" aria-label=${t("picture-traced-tools")}>
      ${choice("ends", message("picture-traced-ends"), Flag)}
      ${choice("wall", message("picture-traced-wall"), BrickWall)}
      ${choice("gap", message("picture-traced-gap"), Eraser)}</div>`;
  }

  /** The middle of what is in view stays in the middle. */
  private zoomBy(factor: number): void {
    this.zoom *= factor;
    const room = this.room.value;
    const middle = room && [
      room.scrollLeft + room.clientWidth / 2,
      room.scrollTop + room.clientHeight / 2,
    ];
    this.context.refresh();
    requestAnimationFrame(() => {
      const [x = 0, y = 0] = middle ?? [];
      room?.scrollTo(x * factor - room.clientWidth / 2, y * factor - room.clientHeight / 2);
    });
  }

  /** What takes the pointer and the keys, over the picture. */
  private pad(
    { image: { bitmap }, layout: { tracing } }: TracedPicture,
    pixelOfEvent: (event: MouseEvent) => Pixel,
  ): Markup {
    const { refresh } = this.context;
    const chooseEnd = (pixel: Pixel): void =>
      this.actions.setEnds(tracing.ends.length === 1 ? [...tracing.ends, pixel] : [pixel]);
    const begin = (pixel: Pixel): void => {
      const isWall = this.brush === "wall";
      const width = isWall ? tracing.wallWidth : GAP_WIDTH * tracing.corridorWidth;
      this.drawing = { points: [pixel], width, isWall };
      refresh();
    };
    const finish = (isKept: boolean): void => {
      const stroke = this.drawing;
      this.drawing = undefined;
      if (stroke && isKept) this.actions.paint(stroke);
      refresh();
    };
    const press = (event: PointerEvent): void => {
      this.cursor = undefined;
      if (this.brush === "ends" || event.button !== 0) return;
      // A second finger means a pinch.
      if (!event.isPrimary) finish(false);
      else begin(pixelOfEvent(event));
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    };
    const move = (event: PointerEvent): void => {
      if (!this.drawing || this.cursor) return;
      this.drawing.points.push(pixelOfEvent(event));
      refresh();
    };
    const key = (event: KeyboardEvent): void => {
      const [way, [x, y]] = [
        NUDGES[event.key],
        this.cursor ?? [bitmap.width / 2, bitmap.height / 2],
      ];
      if (!way && event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      const step = (tracing.corridorWidth / 2) * (event.shiftKey ? 10 : 1);
      const [right, down] = way ?? [0, 0];
      this.cursor = [
        clamp(x + right * step, 0, bitmap.width),
        clamp(y + down * step, 0, bitmap.height),
      ];
      if (way) this.drawing?.points.push(this.cursor);
      else if (this.brush === "ends") chooseEnd(this.cursor);
      else if (this.drawing) finish(true);
      else begin(this.cursor);
      refresh();
    };
    const leave = (): void => {
      this.cursor = undefined;
      finish(false);
    };
    return html`<div class="pad ${this.brush}" tabindex="0" role="application"
      aria-label=${t("picture-traced-label")} aria-describedby="traced-help"
      @pointerdown=${press} @pointermove=${move} @pointerup=${() => finish(true)}
      @pointercancel=${() => finish(false)} @keydown=${key} @blur=${leave}
      @click=${(event: MouseEvent) => this.brush === "ends" && chooseEnd(pixelOfEvent(event))}></div>`;
  }
}
