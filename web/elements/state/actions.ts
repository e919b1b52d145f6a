// Everything that can happen to a state. The core has already judged each edit and move.

import type { Goal, Move } from "#wasm";
import type { Board } from "../../engine/board.ts";
import type { Json, Mode, Step } from "../interface.ts";
import type { BoardPicture } from "./picture.ts";
import type { Draft, Game, LayerChoice, Source } from "./state.ts";

export interface Opening {
  board: Board;
  source?: Source;
  picture?: BoardPicture;
  mode?: Mode;
  isSecret?: boolean;
  /** Typing keeps the view, as an edit does. */
  isTyped?: boolean;
}

/** A player's act in a maze's game of routes says so, which fixes the game that a first act begins. */
export type Action = BareAction & { isForRoute?: boolean };

type BareAction =
  /** Another board, as one step. */
  | ({ type: "open" } & Opening)
  /** One of the file's boards. */
  | { type: "pick"; place: number }
  | { type: "close-file" }
  /** `amends` makes it part of the latest step, as the rest of a drag is. A new `picture` may come in any mode. */
  | { type: "edit"; board: Board; amends?: boolean; picture?: BoardPicture }
  /** An edit that leaves nothing of the board, and so counts as opening another. */
  | { type: "clear"; board: Board }
  /** Forgets the latest step: a drag that turned out to be a scroll or a pinch. */
  | { type: "retract" }
  | { type: "move"; moves: readonly Move[] }
  /** The player has shown, or rightly said, that the board cannot be won. */
  | { type: "claim" }
  /** Takes up a maze's other game. */
  | { type: "switch-game"; goal: Goal }
  /** The host's copy of this board's game. The host then keeps the games, so the others are dropped. */
  | { type: "set-game"; game: Game }
  | { type: "set-picture"; picture: BoardPicture | undefined }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "set-mode"; mode: Mode }
  | { type: "hide-answers"; hides: boolean }
  | { type: "hide-chequer"; hides: boolean }
  | { type: "reveal" }
  | { type: "conceal" }
  | { type: "set-layer"; layer: LayerChoice | undefined }
  | { type: "set-algorithm"; algorithm: string | undefined }
  | { type: "set-step"; step: Step | undefined }
  | { type: "set-draft"; draft: Draft | undefined }
  | { type: "set-output"; output: string | undefined }
  | { type: "set-tool"; tool: string; value: Json | undefined };
