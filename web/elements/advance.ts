// One press of a clicker: from the question to the answer, through its steps, and back.

import type { Controller } from "./controller.ts";
import { showsAnswer } from "./state/state.ts";

export function advance(controller: Controller, way: 1 | -1): boolean {
  for (const tool of controller.toolbox.loaded) {
    const moved = tool.advance?.(way);
    if (moved !== undefined) return moved;
  }
  const { state, timeline } = controller;
  const { steps, target } = timeline;
  // An answer that rests at its end, as a whole tiling does, has been seen in full.
  const hasStep = way > 0 ? target < (steps?.count ?? 0) : target > 0 && steps?.rest === 0;
  if (showsAnswer(state) && hasStep) {
    if (way > 0) timeline.playStep(target);
    else timeline.seek(target - 1);
    return true;
  }
  if (way > 0) controller.dispatch({ type: "reveal" });
  else controller.dispatch({ type: "conceal" });
  return showsAnswer(controller.state) !== showsAnswer(state);
}
