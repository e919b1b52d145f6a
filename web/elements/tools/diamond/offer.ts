import type { Context } from "../../context.ts";
import { RANDOM_LAYERS } from "../../controls.ts";
import { layerOf, showsAnswer } from "../../state/state.ts";

export function showsRandomTiling({ state }: Context): boolean {
  return RANDOM_LAYERS.includes(layerOf(state.view)?.id ?? "");
}

/** A diamond is both a new board and a layer, so it takes the controls for each. */
export function offersDiamonds(context: Context): boolean {
  const { puzzle, controls, state } = context;
  const isAllowed = controls.has("explore") && controls.has("new");
  return puzzle.kind === "domino" && isAllowed && showsAnswer(state) && showsRandomTiling(context);
}
