// A player shows why a domino board cannot be covered, and wins once the checker agrees.

import { html } from "lit";
import type { Square } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import { claimDrawing, claimRuling } from "../../../engine/claims.ts";
import { loadTools } from "../../../engine/cores.ts";
import { waysFrom } from "../../../engine/playing.ts";
import { paintArea } from "../../../surface/cues.ts";
import { message, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { winByClaim } from "../../game.ts";
import type { Gesture } from "../../input/gesture.ts";
import type { JsonObject } from "../../interface.ts";
import { isTouch } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { sentence } from "../../panels/verdict.ts";
import type { Position } from "../../state/state.ts";
import { memo } from "../../work/memo.ts";
import { Task } from "../../work/task.ts";
import { pickGesture } from "../explore/pick.ts";
import type { Tool } from "../tool.ts";
import { hintFrom } from "./hints.ts";
import { CLAIM, isOnShow, storedSketch } from "./offer.ts";
import { claimPanel, styles, TONES } from "./panel.ts";
import { claimOf, type Sketch, sketchOf, toggled } from "./sketch.ts";

export function start(context: Context): Tool {
  const core = new Task<boolean>({ changed: context.refresh });
  /** How many of the hint's stages are shown. */
  let hintStages = 0;
  /** The position at which the panel was last open. */
  let openAt: Position | undefined;

  const judged = memo((board: Board, stored: JsonObject) => {
    const sketch = sketchOf(stored);
    const claim = claimOf(sketch);
    return { sketch, ruling: claimRuling(board, claim), drawing: claimDrawing(board, claim) };
  });
  const current = (): ReturnType<typeof judged> | undefined => {
    const stored = core.value && isOnShow(context) && storedSketch(context);
    return stored ? judged(context.state.history.now.board, stored) : undefined;
  };
  const hintOf = memo(hintFrom);
  const hint = () => hintOf(context.results.verdict.value?.report);

  const keep = (value: Sketch): void => context.dispatch({ type: "set-tool", tool: CLAIM, value });
  const change = (sketch: Sketch): void => {
    keep(sketch);
    if (!current()?.ruling.holds) return;
    keep({ ...sketch, phase: "proved" });
    winByClaim(context);
  };
  const close = (): boolean => {
    const stored = storedSketch(context);
    if (stored?.phase !== "open" || !isOnShow(context)) return false;
    keep({ ...sketchOf(stored), phase: "closed" });
    return true;
  };
  const askForHint = (sketch: Sketch): void => {
    const { stages, answer } = hint();
    const isSpeltOut = hintStages === stages.length;
    hintStages = Math.min(hintStages + 1, stages.length);
    // The last stage speaks of one method, so that is the one to have in hand.
    const method = (hintStages === stages.length && answer?.method) || sketch.method;
    change({ ...sketch, method, ...(isSpeltOut && answer) });
  };

  const picking = pickGesture(context, (square: Square) => {
    const sketch = current()?.sketch;
    const isRemoved = !waysFrom(context.state.history.now.board, [], square);
    if (sketch && !isRemoved) change(toggled(sketch, square));
  });
  const gesture: Gesture = {
    ...picking,
    paint(frame, hover, cursor) {
      if (hintStages > 1) paintArea(frame, hint().area);
      picking.paint(frame, hover, cursor);
    },
  };

  const panel = ({ sketch, ruling }: ReturnType<typeof judged>): unknown => {
    const { stages, answer } = hint();
    const labels = [
      message("game-panel-hint"),
      ...(answer ? [message("claim-hint-more"), message("claim-hint-show")] : []),
    ];
    return claimPanel(context, {
      sketch,
      ruling,
      hint: stages[hintStages - 1],
      nextHint: context.results.verdict.value && labels[hintStages],
      change,
      askForHint: () => askForHint(sketch),
    });
  };

  return {
    styles,
    follow() {
      const { history, view } = context.state;
      const isShown = isOnShow(context);
      if (isShown) core.follow([], () => loadTools().then(() => true));
      const isSameBoard = openAt?.board === history.now.board;
      if (!isSameBoard) hintStages = 0;
      // Undo and Restart act on the game, which must then be seen.
      if (isSameBoard && openAt?.moves !== history.now.moves) queueMicrotask(close);
      openAt = isShown && view.shows === "game" ? history.now : undefined;
    },
    display() {
      const shown = current();
      if (!shown) return undefined;
      const { sketch, ruling, drawing } = shown;
      const { summary } = ruling;
      const hasOwnColours = sketch.method === "colouring";
      if (sketch.phase === "proved") {
        const reason = sentence(context, { summary, tones: TONES });
        const words = html`<p class="reason" part="reason">${reason}</p>`;
        return ruling.holds ? { drawing, hasOwnColours, summary, words } : undefined;
      }
      const touch = isTouch();
      const caption = hasOwnColours
        ? t("claim-caption-colouring", { touch })
        : t("claim-caption-bottleneck", { touch });
      return {
        drawing,
        hasOwnColours,
        gesture,
        caption,
        keys: message("claim-keys"),
        game: () => panel(shown),
      };
    },
    detail: () => (isOnShow(context) ? taskState(core, message("claim-loading")) : undefined),
    escape: close,
  };
}
