// One press of a clicker: from the question to the answer, through its steps, and back.

import type { Controller } from "./controller.ts";
import { layerOf, showsAnswer } from "./state/state.ts";

export function advance(controller: Controller, way: 1 | -1): boolean {
  for (const tool of controller.toolbox.loaded) {
    const moved = tool.advance?.(way);
    if (moved !== undefined) return moved;
  }
  const { state, timeline } = controller;
  const { steps, position, target } = timeline;
  // While many steps are playing, a press goes on from the one on show.
  const step = target - position > 1 ? Math.ceil(position) : target;
  // An answer that rests at its end, as a whole tiling does, is put away in one press.
  const isWhole = step === steps?.rest && !layerOf(state.view);
  const hasStep = way > 0 ? step < (steps?.count ?? 0) : step > 0 && !isWhole;
  if (showsAnswer(state) && hasStep) {
    if (way > 0) timeline.playStep(step);
    else timeline.seek(step - 1);
    return true;
  }
  if (way > 0) controller.dispatch({ type: "reveal" });
  else controller.dispatch({ type: "conceal" });
  return showsAnswer(controller.state) !== showsAnswer(state);
}
