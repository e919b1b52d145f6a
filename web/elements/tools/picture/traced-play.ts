// Playing a traced maze on its picture. The walker follows the pointer or the keys along the floor.

import { html } from "lit";
import type { Route, Square, Turn } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import { callNow, loadTools } from "../../../engine/cores.ts";
import { attempt, waysFrom } from "../../../engine/playing.ts";
import type { AnyReport } from "../../../engine/solving.ts";
import { distance } from "../../../surface/geometry.ts";
import { type Message, message, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { respond } from "../../game.ts";
import type { Markup } from "../../kit/parts.ts";
import { type Pixel, pitchOf, pixelOf } from "./mesh.ts";
import { NUDGES } from "./placing.ts";
import { cellNear, type TracedLayout } from "./traced-floor.ts";

/** In corridors' widths: how far the walker follows a pointer, and how far a key takes it. */
const [REACH, STRIDE] = [5, 0.7];

export function routeIn(report: AnyReport | undefined): Route | undefined {
  return report && "route" in report ? report.route : undefined;
}

/** The cells that the walker has come through, up to the one where it stands. */
export function trailOf({ state, results }: Context): Square[] {
  const { board, moves } = state.history.now;
  const { walker } = results.standing(board, moves);
  return walker ? [...moves.map(({ from }) => from), walker] : [];
}

async function walkTowards(context: Context, layout: TracedLayout, pixel: Pixel): Promise<void> {
  await loadTools();
  const { state, results } = context;
  const { moves } = state.history.now;
  const board = results.inPlay(state.history.now.board);
  const { won, walker } = results.standing(state.history.now.board, moves);
  if (won || state.view.shows !== "game") return;
  const { corridorWidth, wallWidth } = layout.tracing;
  const reach = Math.ceil((REACH * (corridorWidth + wallWidth)) / pitchOf(layout));
  const walk = (to: Square): Turn | undefined =>
    callNow("maze", "mazeWalkTo", board, moves, to, reach);
  // The goal is one small cell, so coming near it is enough.
  const goal = routeIn(results.verdict.value?.report)?.ends?.[1];
  const isAtGoal =
    goal && distance(pixelOf(layout, { square: goal }), pixel) < corridorWidth / 2 + wallWidth;
  const cell = cellNear(layout, pixel);
  const turn = walker ? (isAtGoal && walk(goal)) || walk(cell) : firstStep(board, cell);
  if (turn) respond(context, { kind: "turn", turn });
}

export function newsOf({ state, results, puzzle }: Context): Message {
  const { board, moves } = state.history.now;
  if (!results.standing(board, moves).won) return puzzle.playing.goal;
  return results.goal === "route" ? message("route-traced-won") : message("route-traced-loop-won");
}

/** A search for a loop starts anywhere. */
function firstStep(board: Board, from: Square): Turn | undefined {
  const [direction] = waysFrom(board, [], from) ?? [];
  const response = direction && attempt(board, [], { from, direction });
  return response?.kind === "turn" ? response.turn : undefined;
}

/** What takes the pointer and the keys, over the picture. */
export function playPad(
  context: Context,
  layout: TracedLayout,
  pixelOfEvent: (event: MouseEvent) => Pixel,
): Markup {
  const follow = (event: PointerEvent): void => {
    if (event.isPrimary && event.buttons === 1) walkTowards(context, layout, pixelOfEvent(event));
  };
  const key = (event: KeyboardEvent): void => {
    const way = NUDGES[event.key];
    if (!way) return;
    const { rows, cols } = layout.placement;
    const walker = trailOf(context).at(-1) ?? [rows >> 1, cols >> 1];
    event.preventDefault();
    const stride = Math.max(STRIDE * layout.tracing.corridorWidth, pitchOf(layout));
    const [x, y] = pixelOf(layout, { square: walker });
    walkTowards(context, layout, [x + way[0] * stride, y + way[1] * stride]);
  };
  return html`<div class="pad" tabindex="0" role="application"
    aria-label=${t("picture-traced-label")} aria-description=${t("route-traced-keys")}
    @pointerdown=${follow} @pointermove=${follow} @keydown=${key}></div>`;
}
