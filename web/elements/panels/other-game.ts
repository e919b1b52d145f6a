// The way between the two games of a maze that has a start and a goal.

import { html, nothing } from "lit";
import { t } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { button, type Markup } from "../kit/parts.ts";

export function otherGame(context: Context): Markup {
  const { results, state, askedGoal } = context;
  if (!results.goal || askedGoal || state.view.shows !== "game") return nothing;
  const goal = results.goal === "route" ? "loop" : "route";
  const take = (): void => context.dispatch({ type: "switch-game", goal });
  return html`<div class="row" part="other-game">
    ${button(t("route-other-game", { goal }), take)}</div>`;
}
