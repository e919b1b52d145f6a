// What is on the board. The drawing and the words for it are chosen together, so they cannot differ.

import type { FigureFormat } from "#wasm";
import type { Drawing } from "../engine/drawing.ts";
import type { FigureStyle } from "../engine/figures.ts";
import type { WorkOptions } from "../engine/work-options.ts";
import type { Message } from "../words/index.ts";
import type { Gesture } from "./input/gesture.ts";
import { type State, showsAnswer } from "./state/state.ts";
import type { Results } from "./work/results.ts";

export interface Display {
  drawing: Drawing;
  /** The author's own marks, over the drawing. */
  marks?: Drawing;
  /** Writes the drawing as SVG or TikZ. A tool needs this if the view does not say what it draws. */
  write?(format: FigureFormat, style: FigureStyle & WorkOptions): Promise<string>;
  /** Set by a tool that animates the drawing itself. Without it, the timeline does. */
  position?: number;
  /** Markup in place of the verdict's reason, which speaks of another drawing. */
  words?: unknown;
  /** The same as one message, for a figure. */
  summary?: Message;
  /** How the game stands, where the core would speak of squares and dead ends that are not on show. */
  news?: Message;
  /** Markup in place of the game's panel. */
  game?(): unknown;
  /** What the pointer and the keys do, if not what the mode says. */
  gesture?: Gesture;
  /** Set while pieces are drawn away from their squares. It puts them back before an edit. */
  rewind?(): void;
  /** What the keys do, with a gesture that does more than pick squares. */
  keys?: Message;
  /** Whether the drawing colours the squares itself, so that the chequer's switch would do nothing. */
  hasOwnColours?: boolean;
  /** The line under the board. */
  caption?: string;
  /** Whether a better drawing is likely to come within a frame or two. */
  isImminent?: boolean;
}

/** What the board shows when no tool has taken it. */
export function usualDisplay(state: State, results: Results): Display {
  const { board, moves } = state.history.now;
  if (state.view.shows === "game") return { drawing: results.game(board, moves) };
  if (!showsAnswer(state)) return { drawing: results.plain(board) };
  const { answer, verdict, onward } = results;
  if (answer) return { drawing: answer.drawing, summary: answer.summary };
  return { drawing: results.plain(board), isImminent: verdict.isImminent || onward.isImminent };
}
