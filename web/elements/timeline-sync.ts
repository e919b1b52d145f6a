// The timeline holds the motion between steps, and the state holds where it comes to rest. Either
// may change first, and the other follows.

import { clamp } from "../surface/geometry.ts";
import type { Context } from "./context.ts";
import { stepOf } from "./state/state.ts";
import { numbered } from "./state/view.ts";

export function moveTimelineToState({ state, display, timeline }: Context): void {
  const steps = display.position === undefined ? display.drawing.steps : undefined;
  // A game has no step in the state, and its latest move may be in motion.
  if (state.view.shows === "game" && steps === timeline.steps) return;
  const step = clamp(numbered(stepOf(state.view)) ?? steps?.rest ?? 0, 0, steps?.count ?? 0);
  if (steps !== timeline.steps || step !== timeline.target) timeline.reset(steps, step);
}

export function moveStateToTimeline(context: Context): void {
  const { steps, target } = context.timeline;
  const isAtRest = target === steps?.rest && context.state.view.shows !== "walkthrough";
  if (steps) context.dispatch({ type: "set-step", step: isAtRest ? undefined : target });
}
