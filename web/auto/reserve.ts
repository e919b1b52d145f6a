// Keeps room for a board before its script has come, so that the text under it does not move.
//
// The element takes this height as its least, and never makes its board larger than was reserved.
// The sizes are generous bounds on what the element's own styles give, in pixels.

import { controlsIn } from "../elements/controls.ts";
import { textIn } from "../elements/host/text-in.ts";

const LARGEST_SQUARE = 72;
const RULERS = 44;
const TOOLBAR_AND_CAPTION = 124;
const SIDE_PANEL_WIDTH = 304;

const PANEL = { game: 160, answer: 260, step: 200, data: 260, code: 240 };

/** The height of the panel as it starts. */
function panelOf(element: HTMLElement): number {
  if (element.getAttribute("mode") === "play") return PANEL.game;
  if (!element.hasAttribute("algorithm")) return PANEL.answer;
  const controls = controlsIn(element.getAttribute("controls"));
  return (
    PANEL.step + (controls.has("data") ? PANEL.data : 0) + (controls.has("code") ? PANEL.code : 0)
  );
}

/** A grid's shape shows in its lines. Any other text is taken for a square board. */
function shapeOf(element: HTMLElement): { rows: number; cols: number } {
  const lines = textIn(element).match(/^.*[^\d\s].*$/gm) ?? [];
  if (lines.length === 0) return { rows: 8, cols: 8 };
  const isDrawnWide = /[|+]/.test(lines.join(""));
  const width = Math.max(...lines.slice(0, 3).map((line) => line.trim().length));
  return { rows: lines.length, cols: isDrawnWide ? width / 2 : width };
}

export function reserveRoom(element: HTMLElement): void {
  const width = element.clientWidth;
  // A board in a closed tab moves nothing.
  if (width === 0) return;
  const isFigure = element.getAttribute("layout") === "figure";
  const isBeside = !isFigure && (width >= 1000 || (width >= 660 && width > 0.9 * innerHeight));
  const { rows, cols } = shapeOf(element);
  const square = Math.min(LARGEST_SQUARE, (width - (isBeside ? SIDE_PANEL_WIDTH : 0) - 52) / cols);
  const board = Math.round(Math.max(150, Math.min(square * rows + RULERS, 440, 0.7 * innerHeight)));
  const panel = panelOf(element);
  const captionLines = Math.ceil((8 * (element.getAttribute("caption")?.length ?? 0)) / width);
  const around = isFigure ? 24 * captionLines + 12 : TOOLBAR_AND_CAPTION + (isBeside ? 0 : panel);
  element.style.setProperty("--reserved-board", `${board}px`);
  element.style.setProperty(
    "--reserved",
    `max(var(--gridproof-board-height, ${board}px) + ${around}px, ${isBeside ? panel : 0}px)`,
  );
}
