// The board itself, with its zoom buttons and the line under it.

import { html, nothing } from "lit";
import { Hand, LocateFixed, Maximize, ZoomIn, ZoomOut } from "lucide";
import type { Square } from "#wasm";
import { boxAround } from "../../surface/geometry.ts";
import type { Surface } from "../../surface/surface.ts";
import type { Context } from "../context.ts";
import { isWon } from "../game.ts";
import type { BoardInput } from "../input/board-input.ts";
import { showsLaterPosition } from "../input/edit.ts";
import { button, iconButton, type Markup } from "../kit/parts.ts";
import { CONFETTI_PIECES } from "../styles/confetti.ts";
import { stepName } from "./timeline.ts";
import { otherStyleButton } from "./toolbar.ts";

const CONFETTI = Array.from({ length: CONFETTI_PIECES }, () => html`<i></i>`);

/** What a hint has pointed out, or else what matters in the drawing. */
function focusOf({ results: { hint, hintStages }, display }: Context): readonly Square[] {
  const isPointedOut =
    hint.value?.area.length && (hintStages > 1 || hint.value.outlook !== "winnable");
  return (isPointedOut && hint.value?.area) || display.drawing.focus;
}

function zoomTools(context: Context, surface: Surface): Markup {
  if (!surface.view?.canZoom) return nothing;
  const zoom = (factor: number) => (): void => surface.moveView((view) => view.zoomBy(factor));
  const focus = focusOf(context);
  const jump = (): void => surface.moveView((view) => view.frame(boxAround(focus)));
  const togglePan = (): void => {
    surface.panning = !surface.panning;
    context.refresh();
  };
  return html`<div class="zoom" role="group" aria-label="View">
    ${iconButton("Jump to the evidence", LocateFixed, jump, focus.length === 0)}
    ${context.state.view.mode === "view" ? nothing : button("Drag to pan", togglePan, { icon: Hand, iconOnly: true, pressed: surface.panning })}
    ${iconButton("Zoom in", ZoomIn, zoom(2))}${iconButton("Zoom out", ZoomOut, zoom(0.5))}
    ${iconButton("Show the whole board", Maximize, zoom(0))}
  </div>`;
}

function chequerSwitch(context: Context): Markup {
  const { puzzle, controls, state } = context;
  const isOffered = controls.has("chequer") && state.view.shows !== "walkthrough";
  if (!puzzle.hasChequer || !isOffered) return nothing;
  const toggle = (): void => context.dispatch({ type: "hide-chequer", hides: !state.hidesChequer });
  return html`<button type="button" part="button" class="plain toggle" role="switch"
    aria-checked=${!state.hidesChequer} @click=${toggle}>Chequer</button>`;
}

function instructions(context: Context, surface: Surface): string {
  const { puzzle, state, display, timeline } = context;
  if (surface.view?.canPointAtSquares === false) return "Click to zoom in. Drag to pan.";
  if (surface.panning) return "Drag to pan.";
  if (display.caption !== undefined) return display.caption;
  if (state.view.shows === "game") return isWon(context) ? "" : puzzle.playing.instructions;
  if (showsLaterPosition(context)) return stepName(timeline.steps, Math.ceil(timeline.position));
  return state.view.mode === "edit" ? puzzle.editing.instructions(state.history.now.board) : "";
}

function forPointer(words: string): string {
  return matchMedia("(pointer: coarse)").matches ? words.replace("Click", "Tap") : words;
}

function keys({ puzzle, state: { view }, display }: Context): string {
  if (display.gesture) return display.keys ?? "Arrow keys move the cursor. Space picks the square.";
  if (view.shows === "game") return puzzle.playing.keys;
  return view.mode === "edit" ? puzzle.editing.keys : "Arrow keys move the cursor.";
}

export function stage(context: Context, { surface, showsCursor }: BoardInput): Markup {
  const { voice, timeline, state } = context;
  const { notice } = voice;
  const hasPlayed =
    state.view.shows === "claim" ||
    (state.view.shows === "game" && state.history.now.moves.length > 0);
  const celebrates = hasPlayed && isWon(context) && !timeline.isPlaying;
  const showsKeys = showsCursor && !notice;
  return html`<div class="board" part="board">
      <div class="printed"></div>${surface.canvas}
      ${celebrates ? html`<div class="confetti">${CONFETTI}</div>` : nothing}
    </div>
    <div class="foot"><p class="caption${notice?.isRefusal ? " refusal" : ""}" part="caption">
      <span ?hidden=${showsKeys}>${notice?.text ?? forPointer(instructions(context, surface))}</span>
      <span id="keys" class=${showsKeys ? nothing : "unseen"}>${keys(context)}</span>
    </p>${otherStyleButton(context)}${chequerSwitch(context)}${zoomTools(context, surface)}</div>`;
}
