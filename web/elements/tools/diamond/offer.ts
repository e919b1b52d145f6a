import type { Context } from "../../context.ts";
import { showsAnswer } from "../../state/state.ts";

/** A diamond is both a new board and a layer, so it takes the controls for each. */
export function offersDiamonds({ puzzle, controls, state }: Context): boolean {
  const isAllowed = controls.has("explore") && controls.has("new");
  return puzzle.kind === "domino" && isAllowed && showsAnswer(state);
}
