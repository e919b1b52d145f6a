// Keeps room for a board before its script has come, so that the text under it does not move.
//
// The element takes this height as its least, so too little moves the text and too much stays blank.
// The sizes follow the element's own styles, in pixels. tests/markdown/at-home.spec.ts checks both ways.

import { controlsIn } from "../elements/controls.ts";
import { fitsBeside } from "../elements/host/beside.ts";
import { textIn } from "../elements/host/text-in.ts";
import { shapeOf } from "./shape.ts";

const LARGEST_SQUARE = 72;
/** Smaller squares bring the zoom buttons. */
const COMFORTABLE_SQUARE = 16;
const RULERS = 44;
const TOOLBAR = 44;
const ROW_OF_BUTTONS = 34;
const SIDE_PANEL_WIDTH = 304;
const LINE = 22;

/** The lines of each walkthrough's pseudocode, and the height of its data. */
const WALKTHROUGHS: Record<string, [lines: number, data: number]> = {
  backtrack: [8, 440],
  augment: [11, 170],
  colouring: [6, 170],
  dfs: [10, 170],
  "union-find": [8, 230],
};

/** The height of Fling's timeline and list of moves, which has one for each ball but the last. */
function movesOf(element: HTMLElement, width: number): number {
  const balls = textIn(element).match(/[bo@*●1]/gi)?.length ?? 16;
  const inRow = Math.max(1, Math.floor((width - 32) / 115));
  return Math.min(160, 32 + 32 * Math.ceil((balls - 1) / inRow));
}

/** The heights, at the start, of what stays under the board and of the panel. */
function partsOf(element: HTMLElement, width: number): { under: number; panel: number } {
  const controls = controlsIn(element.getAttribute("controls"));
  const hasTimeline = controls.has("timeline");
  const isNarrow = width < 560;
  const wrapped = isNarrow ? LINE : 0;
  if (element.getAttribute("mode") === "play") return { under: 10, panel: 150 + wrapped };
  const walkthrough = WALKTHROUGHS[element.getAttribute("algorithm") ?? ""];
  if (walkthrough) {
    const [lines, data] = walkthrough;
    const code = lines * (isNarrow ? 26 : 21) + 12;
    return {
      under: (hasTimeline ? 126 : 90) + wrapped,
      panel: (controls.has("data") ? data + wrapped : 0) + (controls.has("code") ? code : 0),
    };
  }
  if (element.getAttribute("answer") === "hidden") return { under: 0, panel: 60 };
  const timeline = element.localName === "gridproof-fling" ? movesOf(element, width) : 48;
  return { under: 0, panel: 166 + wrapped + (hasTimeline ? timeline : 0) };
}

export function reserveRoom(element: HTMLElement): void {
  const width = element.clientWidth;
  // A board in a closed tab moves nothing.
  if (width === 0) return;
  // The judge has a set height, and where it is narrow its problem stands above that.
  if (element.localName === "gridproof-judge") {
    element.style.setProperty("--reserved", "642px");
    return;
  }
  const mode = element.getAttribute("mode");
  const isFigure = element.getAttribute("layout") === "figure";
  const isBeside = !isFigure && fitsBeside(width, innerHeight);
  const { rows, cols } = shapeOf(element.localName, textIn(element));
  const { under, panel } = partsOf(element, isBeside ? SIDE_PANEL_WIDTH : width);
  const boardWidth = width - (isBeside && panel > 0 ? SIDE_PANEL_WIDTH : 0) - 52;
  const square = Math.min(LARGEST_SQUARE, boardWidth / cols);
  const board = `clamp(150px, ${Math.ceil(square * rows) + RULERS}px, var(--gridproof-board-height, min(440px, 70svh)))`;
  const canZoom = Math.min(square, (440 - RULERS) / rows) < COMFORTABLE_SQUARE;
  const captionLines = Math.ceil((8 * (element.getAttribute("caption")?.length ?? 0)) / width);
  const around = isFigure
    ? 24 * captionLines + 12 + (mode === "play" || canZoom ? ROW_OF_BUTTONS : 0)
    : 56 + (mode === "view" ? 0 : TOOLBAR) + under + (isBeside ? 0 : panel);
  const side = isBeside ? panel + 60 : 0;
  element.style.setProperty("--reserved", `max(${board} + ${around}px, ${side}px)`);
}
