// What a board's link says besides the board, both ways.

import type { BoardElement, OpenOptions } from "../../elements/interface.ts";
import type { Query } from "../routes.ts";

export function queryOf(element: BoardElement): Query {
  const { mode, status, layer, picks, algorithm, step } = element;
  if (mode === "play") return { mode };
  if (algorithm) return { algorithm, step: step?.toString() };
  return status?.showsAnswer ? { layer, picks: layer && picks } : { answer: "hidden" };
}

export function optionsOf({ mode, answer }: Query): OpenOptions {
  // A link that was cut off in the middle of the word must not give its answer away.
  const isGame = mode !== undefined && "play".startsWith(mode.toLowerCase());
  return { mode: isGame ? "play" : "edit", isSecret: isGame || answer !== undefined };
}

export function showView(element: BoardElement, { layer, picks, algorithm, step }: Query): void {
  element.layer = layer;
  element.picks = picks;
  element.algorithm = algorithm;
  if (algorithm && step) element.setAttribute("step", step);
}
