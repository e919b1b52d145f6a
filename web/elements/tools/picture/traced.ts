// A maze on no square grid. Its board is a fine grid that only the solver need see, so the person
// gets their own picture instead, on which they choose the ends and paint walls and gaps.

import { html, nothing, svg } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { BrickWall, Eraser, Flag, type IconNode, ZoomIn, ZoomOut } from "lucide";
import type { Route, Square, Stroke } from "#wasm";
import { call } from "../../../engine/calls.ts";
import { clamp } from "../../../surface/geometry.ts";
import { type Message, message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, iconButton, type Markup } from "../../kit/parts.ts";
import { sentence } from "../../panels/verdict.ts";
import { showsAnswer } from "../../state/state.ts";
import { Task } from "../../work/task.ts";
import type { Pictured } from "./current.ts";
import type { Layout, Tracing } from "./layout.ts";
import { type Pixel, pixelOf, pointAt } from "./mesh.ts";
import { NUDGES, sheet } from "./placing.ts";
import { asShapes, type TracedMark, tracedMarks } from "./traced-marks.ts";

type Brush = "ends" | "wall" | "gap";

const TONES = { loop: "mark", route: "piece" };
const MOST_ZOOM = 8;
/** A gap's width, as a share of a corridor's. */
const GAP_WIDTH = 0.7;

export type TracedPicture = Pictured & { layout: Layout & { tracing: Tracing } };

export interface TracedActions {
  paint(stroke: Stroke): void;
  setEnds(ends: Pixel[]): void;
}

export class TracedView {
  readonly route: Task<Route>;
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
  ) {
    this.route = new Task({ changed: context.refresh });
  }

  /** With no ends chosen, the core takes the picture's marks or its two entrances. */
  follow(pictured: Omit<TracedPicture, "image"> | undefined): void {
    if (!pictured || pictured.layout.tracing.ends.length === 1) {
      this.route.clear();
      return;
    }
    const { board, layout } = pictured;
    const ends = layout.tracing.ends.map((pixel): Square => {
      const [row, col] = pointAt(layout, pixel);
      return [clamp(Math.floor(row), 0, board.rows - 1), clamp(Math.floor(col), 0, board.cols - 1)];
    });
    const chosen = ends.length === 2 ? (ends as [Square, Square]) : undefined;
    this.route.follow([board, layout], (work) => call("maze", "mazeRoute", [board, chosen], work));
  }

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
    const [{ report }, route] = [this.evidence, this.route.value];
    if (!report) return [];
    const { loops } = report;
    const reason =
      loops > 0 ? message("picture-traced-loop", { loops }) : message("picture-traced-no-loop");
    if (!route?.ends) return [reason];
    return [
      reason,
      route.cells.length > 0 ? message("picture-traced-route") : message("picture-traced-no-route"),
    ];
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
    const [{ tracing }, { report, loop }, route] = [layout, this.evidence, this.route.value];
    const found = route?.ends?.map((square) => pixelOf(layout, { square })) ?? [];
    return tracedMarks(layout, image.bitmap, {
      loop,
      route: (report && route?.cells) || [],
      ends: tracing.ends.length > 0 ? tracing.ends : found,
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
    const help = this.cursor ? t("picture-traced-keys") : t("picture-traced-help", { tool });
    return html`<div class="board traced" part="board" .style=${`--zoom: ${this.zoom}; --shape: ${image.bitmap.width / image.bitmap.height}; --rows: 99`}>
        <div class="scroller" ${ref(this.room)}>${sheet(image, image.preview, shapes, canEdit ? this.pad(pictured) : nothing)}</div></div>
      <div class="foot traced-tools">${canEdit ? this.brushes() : nothing}
        <div class="zoom">${iconButton(t("picture-traced-zoom-in"), ZoomIn, () => this.zoomBy(2), this.zoom === MOST_ZOOM)}
          ${iconButton(t("picture-traced-zoom-out"), ZoomOut, () => this.zoomBy(0.5), this.zoom === 1)}</div>
        <p class="caption" part="caption" id="traced-help">${canEdit ? help : nothing}</p></div>`;
  }

  private get evidence(): { report?: { loops: number }; loop: readonly Square[] } {
    const { results, state } = this.context;
    const report = showsAnswer(state) ? results.verdict.value?.report : undefined;
    if (!report || !("loops" in report)) return { loop: [] };
    return { report, loop: ("cycle" in report && report.cycle) || [] };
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
  private pad({ image: { bitmap }, layout: { tracing } }: TracedPicture): Markup {
    const { refresh } = this.context;
    const pixelOfEvent = ({ currentTarget, clientX, clientY }: MouseEvent): Pixel => {
      const { left, top, width } = (currentTarget as HTMLElement).getBoundingClientRect();
      return [clientX - left, clientY - top].map((at) =>
        Math.round((at * bitmap.width) / width),
      ) as Pixel;
    };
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
