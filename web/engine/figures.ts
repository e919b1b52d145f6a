// Figures for documents, and an author's marks on the canvas.

import type { FigureFormat, FigureRequest, Square, Theme } from "#wasm";
import type { Board } from "./board.ts";
import { call } from "./calls.ts";
import { loadTools } from "./cores.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { wordsOf } from "./languages.ts";
import { type Options, plain, seedOf } from "./options.ts";
import type { WorkOptions } from "./work-options.ts";

/** How a figure looks, whatever it shows. */
export interface FigureStyle {
  /** The language of its title and captions. */
  lang?: string;
  /** `print` is black and white with no grey. The default is `light`. */
  theme?: Theme;
  /** Your own marks, as in `"shade a1:b2; arrow a1 c3; label c3 Here"`. */
  marks?: string;
  /** `hidden` draws a domino board with no dark squares, unless the evidence needs them. */
  chequer?: "shown" | "hidden";
  /** `hidden` leaves out the labels of the rows and columns. */
  rulers?: "shown" | "hidden";
  /** The side of a square in whole pixels, kept from 4 to 200. Labels keep their own size. */
  squareSize?: number;
}

/** What a figure shows: a step of `algorithm`, or else `layer`, or else the answer. */
export interface DrawOptions extends Options, FigureStyle {
  /** `hidden` draws the bare board. */
  answer?: "shown" | "hidden";
  layer?: string;
  /** The squares picked for the layer, such as a route's ends. */
  picks?: readonly Square[];
  /** For a layer that makes random choices. The default is 0. */
  seed?: number;
  algorithm?: string;
  /** Of the algorithm, by default its key moment; or of the answer, by default all of it. */
  step?: number | "key" | "end";
}

export function writeFigure(
  board: Board,
  format: FigureFormat,
  options: DrawOptions & Pick<FigureRequest, "played">,
): Promise<string> {
  const { signal, timeLimitMs, onProgress, lang, step, seed = 0, ...rest } = options;
  const request = plain({ ...rest, seed: seedOf({ seed }), step: step?.toString() });
  const work: WorkOptions = { signal, timeLimitMs, onProgress };
  return call(board.puzzle, "writeFigure", [board, format, request, wordsOf(lang)], work);
}

/** An author's marks, to be painted over any drawing of `board`. */
export async function annotationsDrawing(board: Board, marks: string): Promise<Drawing> {
  await loadTools();
  return drawingOf(board, "annotationsDrawing", (wasm, handle) =>
    wasm.annotationsDrawing(handle, marks),
  );
}
