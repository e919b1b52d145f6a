// What a page other than a board gives the site and the projector.

import type { CSSResult } from "lit";
import type { BoardElement } from "../elements/interface.ts";
import type { Markup } from "../elements/kit/index.ts";

/** What a projector can show. */
export interface Deck {
  slides(): Slide[] | Promise<Slide[]>;
  /** The projector has ended. */
  resume?(): void;
}

export interface View extends Deck {
  title: string;
  styles?: CSSResult;
  /** What the keys for Undo and Redo act on. */
  history?: { undo(): void; redo(): void };
  render(): Markup;
  /** The reader has chosen a language, which the work on show takes too. */
  setLanguage?(tag: string): Promise<void>;
  /** The address has gone elsewhere. */
  leave?(): void;
}

export interface Slide {
  words?: Element[];
  board?: BoardElement;
  /** The board is for the class to play, so a clicker passes on without showing its answer. */
  isExercise?: boolean;
  /** What a clicker does, in place of the board's own `advance`. */
  advance?(way: 1 | -1): boolean;
}
