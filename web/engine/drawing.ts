// What the core draws. A drawing is a board and plain data; its object in the wasm comes and goes.

import type { BoardHandle, DrawingHandle, Move, Painter, PaintRequest, Spot, Square } from "#wasm";
import type { Message } from "../words/index.ts";
import type { Board } from "./board.ts";
import { type Core, callNow, loadedCoreWith, withHandle } from "./cores.ts";
import type { Bindings, CallName } from "./protocol.ts";
import { Recent } from "./recent.ts";

/** In squares. Each drawing also counts for a least weight, which bounds their number. */
const KEPT_SQUARES = 40 << 20;
const LEAST_WEIGHT = KEPT_SQUARES / 200;

/** A drawing's timeline. */
export interface Steps {
  count: number;
  /** What one step is called: "Move", "Domino". */
  noun: Message;
  /** Where it stands until it is played. */
  rest: number;
  duration(step: number): number;
  label(step: number): Message;
  /** Whether each step deserves a button of its own. */
  listed?: boolean;
}

export interface Paintable {
  /** Gives `painter` the shapes that `request` asks for. */
  paint(request: PaintRequest, painter: Painter): void;
}

export interface Drawing extends Paintable {
  readonly board: Board;
  readonly steps: Steps | undefined;
  /** The corners of the squares that matter, for jumping to on a large board. */
  readonly focus: readonly Square[];
  /** What is on a square, for a screen reader. Nothing if this drawing adds nothing there. */
  describe(square: Square, position: number): Message | undefined;
  /** The subject of the sentence that a square belongs to. */
  subjectAt(square: Square): string | undefined;
}

/** For each instance of the wasm, so that one which has trapped is dropped with all of its own. */
const kept = new WeakMap<Bindings, Recent<object, DrawingHandle>>();

function handlesIn(bindings: Bindings): Recent<object, DrawingHandle> {
  const handles = kept.get(bindings) ?? new Recent(KEPT_SQUARES, (handle) => handle.free());
  kept.set(bindings, handles);
  return handles;
}

/** The drawing that `make` gives, in the lightest build that has the binding called `name`. */
export function drawingOf(
  board: Board,
  name: CallName,
  make: (bindings: Bindings, handle: BoardHandle) => DrawingHandle,
): Drawing {
  const core: Core = loadedCoreWith(board.puzzle, name);
  const [key, weight] = [{}, Math.max(LEAST_WEIGHT, board.base.length)];
  const ask = <Value>(question: (drawing: DrawingHandle, handle: BoardHandle) => Value): Value =>
    withHandle(core, board, (handle) =>
      question(
        handlesIn(core.bindings).use(key, weight, () => make(core.bindings, handle)),
        handle,
      ),
    );
  const [steps, block] = ask(
    (drawing, handle) => [drawing.steps(handle), drawing.focus(handle)] as const,
  );
  return {
    board,
    steps: steps && {
      ...steps,
      duration: (step) => ask((drawing, handle) => drawing.stepDuration(handle, step)),
      label: (step) => ask((drawing, handle) => drawing.stepLabel(handle, step)),
    },
    focus: block
      ? [
          [block[0], block[1]],
          [block[2] - 1, block[3] - 1],
        ]
      : [],
    paint: (request, painter) => ask((drawing, handle) => drawing.paint(handle, request, painter)),
    describe(square, position) {
      const words = ask((drawing, handle) => drawing.describe(handle, ...square, position));
      return words.messageId === "join-nothing" ? undefined : words;
    },
    subjectAt: (square) => ask((drawing, handle) => drawing.subjectAt(handle, ...square)),
  };
}

/** The board with nothing added. */
export function plainDrawing(board: Board): Drawing {
  return drawingOf(board, "plainDrawing", (wasm, handle) => wasm.plainDrawing(handle));
}

/** A game, with a step for each move. */
export function gameDrawing(board: Board, moves: readonly Move[]): Drawing {
  return drawingOf(board, "gameDrawing", (wasm, handle) => wasm.gameDrawing(handle, moves));
}

/** What toggling `spot` would do, to be painted over the board. */
export function previewDrawing(board: Board, spot: Spot): Paintable {
  return { paint: (...where) => callNow(board.puzzle, "paintPreview", board, spot, ...where) };
}

/** The labels of the rows and columns, round the part of the board that is in sight. */
export function rulersDrawing(board: Board): Paintable {
  return { paint: (...where) => callNow(board.puzzle, "paintRulers", board, ...where) };
}
