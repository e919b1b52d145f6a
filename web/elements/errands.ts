// What people come for: to bring their own board, to play one, or to understand the one on show.
// The `mode` control switches between these errands, and the panel offers the tools of one at a time.

import type { Context } from "./context.ts";

export type Errand = "bring" | "play" | "understand";

/** A board that is only to be looked at has the switch only if its author names it. */
export function hasErrands({ state, controls, namedControls }: Context): boolean {
  return state.view.mode === "view" ? namedControls.includes("mode") : controls.has("mode");
}

/** Whether there are ways to bring a board other than drawing it. */
export function canBring(context: Context): boolean {
  return hasErrands(context) && (context.controls.has("picture") || context.controls.has("text"));
}
