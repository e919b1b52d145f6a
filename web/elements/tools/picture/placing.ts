// The whole picture, with the grid's four corners to drag and its rows and columns to set.

import { html, svg } from "lit";
import type { Placement } from "#wasm";
import { clamp } from "../../../surface/geometry.ts";
import { t } from "../../../words/index.ts";
import { button, type Markup } from "../../kit/parts.ts";
import type { PictureImage } from "./image.ts";
import { gridPath, type Pixel } from "./mesh.ts";

const CORNERS = ["top-left", "top-right", "bottom-right", "bottom-left"];
export const NUDGES: Record<string, Pixel> = {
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
  image: PictureImage;
  placement: Placement;
  change(placement: Placement): void;
  done(): void;
  cancel(): void;
}

/** A first guess for a picture in which no grid was found. */
export function middleOf({ bitmap }: PictureImage, rows: number, cols: number): Placement {
  const at = (x: number, y: number): Pixel => [x * bitmap.width, y * bitmap.height];
  return { corners: [at(0.1, 0.1), at(0.9, 0.1), at(0.9, 0.9), at(0.1, 0.9)], rows, cols };
}

/** The picture, as large as fits, with `shapes` drawn on it in its pixels and `more` on top. */
export function sheet(
  { bitmap: { width, height } }: PictureImage,
  canvas: HTMLCanvasElement,
  shapes: unknown,
  more?: unknown,
): Markup {
  return html`<div class="sheet-room"><div class="sheet" .style=${`--shape: ${width / height}`}>${canvas}
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${shapes}</svg>${more}</div></div>`;
}

export function outline({ corners }: Placement): unknown {
  return svg`<path class="outline" d="M${corners.join("L")}Z" />`;
}

function handle({ image, placement, change }: Placing, index: number): Markup {
  const { width, height } = image.bitmap;
  const [x, y] = placement.corners[index] as Pixel;
  const moveTo = (toX: number, toY: number): void => {
    const within = (at: number, side: number): number =>
      clamp(at, -OVERHANG * side, (1 + OVERHANG) * side);
    const corners = [...placement.corners];
    corners[index] = [within(toX, width), within(toY, height)];
    change({ ...placement, corners });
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
  };
  const nudge = (event: KeyboardEvent): void => {
    const way = NUDGES[event.key];
    if (!way) return;
    event.preventDefault();
    const step = (Math.max(width, height) / NUDGES_ACROSS) * (event.shiftKey ? 10 : 1);
    moveTo(x + way[0] * step, y + way[1] * step);
  };
  return html`<button type="button" class="corner" aria-label=${t("picture-grid-corner", { corner: `${CORNERS[index]}` })}
    aria-describedby="placing-help" .style=${`left: ${(100 * x) / width}%; top: ${(100 * y) / height}%`}
    @pointerdown=${press} @lostpointercapture=${release} @keydown=${nudge}></button>`;
}

function countField({ placement, change }: Placing, side: "rows" | "cols"): Markup {
  const set = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity()) change({ ...placement, [side]: field.valueAsNumber });
  };
  return html`<label>${side === "rows" ? t("picture-grid-rows") : t("picture-grid-columns")}<input type="number" min="1" max="9999"
    required inputmode="numeric" class="long" .value=${`${placement[side]}`} @change=${set} /></label>`;
}

export function placingStage(placing: Placing): Markup {
  const { image, placement } = placing;
  const handles = CORNERS.map((_, index) => handle(placing, index));
  const grid = svg`<path class="lines" d=${gridPath(placement, MOST_LINES)} />${outline(placement)}`;
  return html`<div class="toolbar placing-tools" part="toolbar">
      <span class="size">${countField(placing, "rows")}${countField(placing, "cols")}</span>
      <span class="spacer"></span>${button(t("picture-grid-cancel"), placing.cancel, { look: "plain" })}
      ${button(t("picture-grid-done"), placing.done, { look: "primary" })}</div>
    <div class="board placing" part="board">${sheet(image, image.preview, grid, handles)}</div>
    <div class="foot"><p class="caption" part="caption" id="placing-help">${t("picture-grid-help")}</p></div>`;
}
