// When t("why-not-panel-ask") is offered. This much is loaded with every board.

import { html, nothing } from "lit";
import { CircleHelp } from "lucide";
import { t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, type Markup } from "../../kit/parts.ts";
import { layerOf, showsAnswer } from "../../state/state.ts";

/** Its key among the state's tools. While it is open, the value is the list of flings tried. */
export const WHY_NOT = "why-not";

/** The positions at which a person has asked. A game that is restored comes back without the question. */
export const askedAt = new WeakSet<object>();

export function isOpen({ puzzle, state, controls }: Context): boolean {
  const canShow = state.view.shows === "game" || (showsAnswer(state) && !layerOf(state.view));
  return (
    puzzle.kind === "fling" &&
    controls.has(WHY_NOT) &&
    canShow &&
    Array.isArray(state.tools[WHY_NOT])
  );
}

/** The question that a person might have now, if they have been told that something is lost. */
function question({ state, results }: Context): string | undefined {
  const { board, moves } = state.history.now;
  if (state.view.shows === "game") {
    const isStuck = moves.length > 0 && results.standing(board, moves).stuck;
    return isStuck || results.hint.value?.outlook === "take-back"
      ? t("why-not-panel-ask-game")
      : undefined;
  }
  const report = showsAnswer(state) && !layerOf(state.view) ? results.answer?.report : undefined;
  const hasFlings = report?.status === "unsolvable" && /split|exhausted/.test(report.reason.kind);
  return hasFlings ? t("why-not-panel-ask") : undefined;
}

export function invitation(context: Context): Markup {
  const isOffered =
    context.puzzle.kind === "fling" && context.controls.has(WHY_NOT) && !isOpen(context);
  const label = isOffered && question(context);
  const open = (): void => {
    askedAt.add(context.state.history.now);
    context.dispatch({ type: "set-tool", tool: WHY_NOT, value: [] });
    context.showBoard();
  };
  return label
    ? html`<div class="row why-not-offer">${button(label, open, { icon: CircleHelp })}</div>`
    : nothing;
}
