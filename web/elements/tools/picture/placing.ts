// The whole picture, with the grid's four corners to drag and its rows and columns to set.

import { html, svg } from "lit";
import type { Placement } from "#wasm";
import { clamp } from "../../../surface/geometry.ts";
import { button, type Markup } from "../../kit/parts.ts";
import { gridPath, type Pixel } from "./mesh.ts";
import type { Picture } from "./picture.ts";

const CORNERS = ["Top left", "Top right", "Bottom right", "Bottom left"];
const NUDGES: Record<string, Pixel> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
/** Presses of an arrow key that cross the picture. With Shift it takes a tenth of them. */
const NUDGES_ACROSS = 500;
/** How far outside the picture a corner can be put, as a share of its side. */
const OVERHANG = 0.03;
const MOST_LINES = 120;

export interface Placing {
  picture: Picture;
  placement: Placement;
  /** `isSettled` once a drag or a key has been let go. */
  change(placement: Placement, isSettled: boolean): void;
  done(): void;
}

/** A first guess for a picture in which no grid was found. */
export function middleOf({ bitmap }: Picture, rows: number, cols: number): Placement {
  const at = (x: number, y: number): Pixel => [x * bitmap.width, y * bitmap.height];
  return { corners: [at(0.1, 0.1), at(0.9, 0.1), at(0.9, 0.9), at(0.1, 0.9)], rows, cols };
}

/** The picture with the outline of the board, and `more` on top. */
export function sheet(picture: Picture, placement: Placement, lines = "", more?: unknown): Markup {
  const { width, height } = picture.bitmap;
  const outline = svg`<path class="lines" d=${lines} /><path d="M${placement.corners.join("L")}Z" />`;
  return html`<div class="sheet-room"><div class="sheet" .style=${`--shape: ${width / height}`}>
    ${more ? picture.preview : picture.thumbnail}
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${outline}</svg>${more}</div></div>`;
}

function handle({ picture, placement, change }: Placing, index: number): Markup {
  const { width, height } = picture.bitmap;
  const [x, y] = placement.corners[index] as Pixel;
  const moveTo = (toX: number, toY: number): void => {
    const within = (at: number, side: number): number =>
      clamp(at, -OVERHANG * side, (1 + OVERHANG) * side);
    const corners = [...placement.corners];
    corners[index] = [within(toX, width), within(toY, height)];
    change({ ...placement, corners }, false);
  };
  // The corner keeps its distance from the finger, which would otherwise hide it.
  const press = (event: PointerEvent): void => {
    const button = event.currentTarget as HTMLElement;
    const scale = width / (button.parentElement as HTMLElement).getBoundingClientRect().width;
    button.setPointerCapture(event.pointerId);
    button.onpointermove = ({ clientX, clientY }) =>
      moveTo(x + (clientX - event.clientX) * scale, y + (clientY - event.clientY) * scale);
  };
  const release = ({ currentTarget }: PointerEvent): void => {
    (currentTarget as HTMLElement).onpointermove = null;
    change(placement, true);
  };
  const nudge = (event: KeyboardEvent): void => {
    const way = NUDGES[event.key];
    if (!way) return;
    event.preventDefault();
    const step = (Math.max(width, height) / NUDGES_ACROSS) * (event.shiftKey ? 10 : 1);
    moveTo(x + way[0] * step, y + way[1] * step);
  };
  return html`<button type="button" class="corner" aria-label="${CORNERS[index]} corner"
    aria-describedby="placing-help" .style=${`left: ${(100 * x) / width}%; top: ${(100 * y) / height}%`}
    @pointerdown=${press} @lostpointercapture=${release} @keydown=${nudge}
    @keyup=${({ key }: KeyboardEvent) => key in NUDGES && change(placement, true)}></button>`;
}

function countField({ placement, change }: Placing, side: "rows" | "cols"): Markup {
  const set = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity()) change({ ...placement, [side]: field.valueAsNumber }, true);
  };
  return html`<label>${side === "rows" ? "Rows" : "Columns"}<input type="number" min="1" max="9999"
    required inputmode="numeric" class="long" .value=${`${placement[side]}`} @change=${set} /></label>`;
}

export function placingStage(placing: Placing): Markup {
  const { picture, placement } = placing;
  const handles = CORNERS.map((_, index) => handle(placing, index));
  return html`<div class="toolbar" part="toolbar">
      <span class="size">${countField(placing, "rows")}${countField(placing, "cols")}</span>
      <span class="spacer"></span>${button("Done", placing.done, { look: "primary" })}</div>
    <div class="board placing" part="board">
      ${sheet(picture, placement, gridPath(placement, MOST_LINES), handles)}</div>
    <div class="foot"><p class="caption" part="caption" id="placing-help">Drag each corner to a
      corner of the board, or move it with the arrow keys.</p></div>`;
}
