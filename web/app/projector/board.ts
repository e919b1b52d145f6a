// A tab's own board as the one slide.

import type { BoardElement } from "../../elements/interface.ts";
import type { Deck } from "../view.ts";

const CONTROLS = "question mode history timeline hints answer chequer explore data";

export function deckOf(board: BoardElement): Deck {
  const { controls, answer } = board;
  return {
    slides() {
      board.controls = CONTROLS;
      // The class gets the question first. A layer or a walkthrough is what was meant to be shown.
      if (!board.layer && !board.algorithm) board.answer = "hidden";
      return [{ board }];
    },
    resume: () => Object.assign(board, { controls, answer }),
  };
}
