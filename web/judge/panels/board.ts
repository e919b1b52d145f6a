// A board of a test, as a live element with its evidence.

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import type { PuzzleKind } from "#wasm";
import type { Markup } from "../../elements/kit/parts.ts";

const ELEMENTS: Record<PuzzleKind, () => Promise<unknown>> = {
  fling: () => import("../../elements/fling.ts"),
  domino: () => import("../../elements/domino.ts"),
  maze: () => import("../../elements/maze.ts"),
};
/** They are about a part of the judge's result, and not about a board of the host's. */
const BOARD_EVENTS = ["gridproof-state", "gridproof-verdict", "gridproof-error"];

function boardElement(puzzle: PuzzleKind, text: string, theme: string | undefined): HTMLElement {
  // Without it there is no board, but the input still shows as text.
  ELEMENTS[puzzle]().catch(() => {});
  const element = document.createElement(`gridproof-${puzzle}`);
  const attributes = {
    class: "board",
    part: "board",
    mode: "view",
    controls: "timeline",
    board: text,
  };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (theme) element.setAttribute("theme", theme);
  for (const type of BOARD_EVENTS)
    element.addEventListener(type, (event) => event.stopPropagation());
  return element;
}

export function boardPanel(
  { puzzle, theme }: { puzzle: PuzzleKind; theme?: string },
  text: string,
): Markup {
  return html`${guard([puzzle, text, theme], () => boardElement(puzzle, text, theme))}`;
}
