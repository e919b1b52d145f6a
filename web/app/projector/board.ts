// A tab's own board as the one slide.

import type { BoardElement } from "../../elements/interface.ts";
import type { Deck } from "../view.ts";

const CONTROLS = "question mode history timeline hints answer chequer explore data";
/** The layers that show one tiling out of many, and have no steps. */
const TILING_LAYERS = ["another", "heights"];

export function deckOf(board: BoardElement): Deck {
  const { controls, answer } = board;
  /** The random tilings that the clicker has shown, so that it can go back through them. */
  const seeds: (number | undefined)[] = [];

  const advance = (way: 1 | -1): boolean => {
    const layer = board.status?.showsAnswer ? board.layer : undefined;
    if (layer && TILING_LAYERS.includes(layer) && (way > 0 || seeds.length > 0)) {
      if (way > 0) seeds.push(board.seed);
      board.seed = way > 0 ? crypto.getRandomValues(new Uint32Array(1))[0] : seeds.pop();
      return true;
    }
    if (board.advance(way)) return true;
    // A diamond rests fully grown, so going on from there starts its growth.
    const startsAgain = layer === "growth" && way > 0;
    if (startsAgain) board.step = 0;
    return startsAgain;
  };

  return {
    slides() {
      board.controls = CONTROLS;
      // The class gets the question first. A layer or a walkthrough is what was meant to be shown.
      if (!board.layer && !board.algorithm) board.answer = "hidden";
      return [{ board, advance }];
    },
    resume: () => Object.assign(board, { controls, answer }),
  };
}
