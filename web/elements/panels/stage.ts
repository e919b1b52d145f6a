// The board itself, with its zoom buttons and the line under it.

import { html, nothing } from "lit";
import { Hand, LocateFixed, Maximize, ZoomIn, ZoomOut } from "lucide";
import type { Square } from "#wasm";
import { boxAround } from "../../surface/geometry.ts";
import type { Surface } from "../../surface/surface.ts";
import { type Message, message, say, t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { isWon } from "../game.ts";
import type { BoardInput } from "../input/board-input.ts";
import { showsLaterPosition } from "../input/edit.ts";
import { button, iconButton, isTouch, type Markup } from "../kit/parts.ts";
import { CONFETTI_PIECES } from "../styles/confetti.ts";
import { stepName } from "./timeline.ts";
import { otherStyleButton, restartButton } from "./toolbar.ts";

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
  return html`<div class="zoom" role="group" aria-label=${t("stage-view")}>
    ${iconButton(t("stage-jump"), LocateFixed, jump, focus.length === 0)}
    ${context.state.view.mode === "view" ? nothing : button(t("stage-pan"), togglePan, { icon: Hand, iconOnly: true, pressed: surface.panning })}
    ${iconButton(t("stage-zoom-in"), ZoomIn, zoom(2))}${iconButton(t("stage-zoom-out"), ZoomOut, zoom(0.5))}
    ${iconButton(t("stage-fit"), Maximize, zoom(0))}
  </div>`;
}

function chequerSwitch(context: Context): Markup {
  const { puzzle, controls, state } = context;
  const isOffered = controls.has("chequer") && state.view.shows !== "walkthrough";
  if (!puzzle.hasChequer || !isOffered || context.display.hasOwnColours) return nothing;
  const toggle = (): void => context.dispatch({ type: "hide-chequer", hides: !state.hidesChequer });
  return html`<button type="button" part="button" class="plain toggle" role="switch"
    aria-checked=${!state.hidesChequer} @click=${toggle}>${t("stage-chequer")}</button>`;
}

function instructions(context: Context, surface: Surface): string {
  const { puzzle, state, display, timeline } = context;
  if (surface.view?.canPointAtSquares === false) return t("stage-far-out", { touch: isTouch() });
  if (surface.panning) return t("stage-panning");
  if (display.caption !== undefined) return display.caption;
  if (state.view.shows === "game") return isWon(context) ? "" : say(puzzle.playing.instructions);
  if (showsLaterPosition(context)) return say(stepName(timeline.steps, timeline.position));
  return state.view.mode === "edit"
    ? say(puzzle.editing.instructions(state.history.now.board, isTouch()))
    : "";
}

function keys({ puzzle, state: { view }, display }: Context): Message {
  if (display.gesture) return display.keys ?? message("stage-keys-picking");
  if (view.shows === "game") return puzzle.playing.keys;
  return view.mode === "edit" ? puzzle.editing.keys : message("stage-keys");
}

export function confetti(context: Context): Markup {
  const { timeline, state } = context;
  const hasPlayed =
    state.view.shows === "claim" ||
    (state.view.shows === "game" && state.history.now.moves.length > 0);
  const celebrates = hasPlayed && isWon(context) && !timeline.isPlaying;
  return celebrates ? html`<div class="confetti">${CONFETTI}</div>` : nothing;
}

export function stage(context: Context, { surface, showsCursor }: BoardInput): Markup {
  const { notice } = context.voice;
  const showsKeys = showsCursor && !notice;
  return html`<div class="board" part="board">
      <div class="printed"></div>${surface.canvas}
      ${confetti(context)}
    </div>
    <div class="foot"><p class="caption${notice?.isRefusal ? " refusal" : ""}" part="caption">
      <span ?hidden=${showsKeys}>${notice ? say(notice.text) : instructions(context, surface)}</span>
      <span id="keys" class=${showsKeys ? nothing : "unseen"}>${say(keys(context))}</span>
    </p>${otherStyleButton(context)}${chequerSwitch(context)}${restartButton(context)}${zoomTools(context, surface)}</div>`;
}
