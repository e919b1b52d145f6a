// What a board's link says besides the board, both ways.

import { RANDOM_LAYERS } from "../../elements/controls.ts";
import type { BoardElement, OpenOptions, SavedState } from "../../elements/interface.ts";
import type { Query } from "../routes.ts";

/** The part of a saved state that says whether its board came as a puzzle, with its answer kept back. */
type SavedOrigins = { origins: { isSecret: boolean }[]; line: { origin: number }[]; now: number };

/** The view to keep. Only the projector sets `answer`, and what it holds back is shown again afterwards. */
export function viewOf(element: BoardElement): SavedState | null {
  const saved = element.save();
  if (element.answer !== "hidden" || saved?.shows !== "board") return saved;
  const { origins, line, now } = saved as SavedState & SavedOrigins;
  return origins[line[now]?.origin ?? 0]?.isSecret ? saved : { ...saved, shows: "answer" };
}

export function queryOf(element: BoardElement): Query {
  const { mode, status, layer, picks, algorithm, step } = element;
  if (mode === "play") return { mode };
  if (algorithm) return { algorithm, step: step?.toString() };
  const isShown =
    element.answer === "hidden" ? viewOf(element)?.shows === "answer" : status?.showsAnswer;
  const seed = RANDOM_LAYERS.includes(layer ?? "") ? element.seed?.toString() : undefined;
  return isShown ? { layer, picks: layer && picks, seed } : { answer: "hidden" };
}

export function optionsOf({ mode, answer }: Query): OpenOptions {
  // A link that was cut off in the middle of the word must not give its answer away.
  const isGame = mode !== undefined && "play".startsWith(mode.toLowerCase());
  return { mode: isGame ? "play" : "edit", isSecret: isGame || answer !== undefined };
}

export function showView(
  element: BoardElement,
  { layer, picks, seed, algorithm, step }: Query,
): void {
  element.layer = layer;
  element.picks = picks;
  element.seed = seed ? Number(seed) : undefined;
  element.algorithm = algorithm;
  if (algorithm && step) element.setAttribute("step", step);
}
