// Sends the pointer and the keys to the gesture for what is on show, and keeps the keyboard's cursor.

import type { Direction, Square } from "#wasm";
import { isOnBoard } from "../../engine/board.ts";
import { squareName } from "../../engine/writing.ts";
import { paintCursor } from "../../surface/cues.ts";
import type { Frame } from "../../surface/frame.ts";
import { clamp, type Point, shifted, squareAt } from "../../surface/geometry.ts";
import type { Gestures } from "../../surface/pointer.ts";
import { Surface } from "../../surface/surface.ts";
import { message } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { listed } from "../kit/lists.ts";
import { editGesture } from "./edit.ts";
import { type Gesture, IDLE } from "./gesture.ts";
import { playGesture } from "./play.ts";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5, "0": 0 };
const PAGE_ROWS = 10;

export class BoardInput implements Gestures {
  readonly surface: Surface;
  /** Whether the board is being used with the keys. */
  showsCursor = false;
  private readonly editing: Gesture;
  private readonly playing: Gesture;
  /** A stroke stays with the gesture that it began with, even if it changes the mode. */
  private pressed = IDLE;
  private pointer?: Point;
  private lastCursor: Square = [0, 0];

  constructor(private readonly context: Context) {
    this.surface = new Surface(this, context.refresh);
    this.editing = editGesture(context);
    this.playing = playGesture(context);
    const { canvas } = this.surface;
    canvas.tabIndex = 0;
    // Screen readers pass arrow keys on only to an application.
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-describedby", "keys");
    canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.key(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    canvas.addEventListener(
      "focus",
      () => canvas.matches(":focus-visible") && this.moveCursor(this.cursor),
    );
    canvas.addEventListener("blur", () => {
      if (!this.showsCursor) return;
      this.showsCursor = false;
      context.refresh();
    });
  }

  private get isPlaying(): boolean {
    return this.context.state.view.shows === "game";
  }

  private get gesture(): Gesture {
    const { display, state } = this.context;
    if (display.gesture) return display.gesture;
    if (this.isPlaying) return this.playing;
    return state.view.mode === "edit" ? this.editing : IDLE;
  }

  private get cursor(): Square {
    const { board, moves } = this.context.state.history.now;
    const walker = this.isPlaying ? this.context.results.standing(board, moves).walker : undefined;
    const [row, col] = walker ?? this.lastCursor;
    return [clamp(row, 0, board.rows - 1), clamp(col, 0, board.cols - 1)];
  }

  takesDrags(): boolean {
    return this.gesture.takesDrags();
  }

  grabs(point: Point): boolean {
    return this.gesture.grabs(point);
  }

  press(point: Point): void {
    this.lastCursor = squareAt(point);
    this.showsCursor = false;
    this.pressed = this.gesture;
    this.pressed.press(point);
    this.context.refresh();
  }

  drag(point: Point): void {
    this.pointer = point;
    this.pressed.drag(point);
  }

  release(): void {
    this.pressed.release();
    this.surface.redraw();
  }

  cancel(): void {
    this.pressed.cancel();
    this.surface.redraw();
  }

  hover(point: Point | undefined): void {
    const { context } = this;
    const { drawing } = context.display;
    this.pointer = point;
    const square = point && squareAt(point);
    const subject =
      square && isOnBoard(drawing.board, square) ? drawing.subjectAt(square) : undefined;
    if (subject !== context.pointed?.subject) {
      context.point(subject ? { subject, inSentence: false } : undefined);
    }
    if (this.gesture !== IDLE) this.surface.redraw();
  }

  paint(frame: Frame): void {
    const cursor = this.showsCursor ? this.cursor : undefined;
    this.gesture.paint(frame, this.pointer, cursor);
    if (cursor) paintCursor(frame, cursor);
  }

  /** Acts on a key, and says whether it was the board's. */
  private key({ key, shiftKey }: KeyboardEvent): boolean {
    const { cursor, gesture, isPlaying } = this;
    const [direction, zoom] = [ARROWS[key], ZOOMS[key]];
    const jump: Square | undefined = {
      Home: [cursor[0], 0] as Square,
      End: [cursor[0], Infinity] as Square,
      PageUp: shifted(cursor, "up", PAGE_ROWS),
      PageDown: shifted(cursor, "down", PAGE_ROWS),
    }[key];
    if (key === "Escape") {
      this.surface.redraw();
      return gesture.escape();
    }
    if (zoom !== undefined && this.surface.view?.canZoom) {
      this.surface.moveView((view) => {
        view.zoomBy(zoom);
        view.reveal(cursor);
      });
    } else if (direction) {
      const steered = gesture.steer(cursor, direction, shiftKey);
      // In a game, the move or its refusal has just been announced.
      this.moveCursor(steered ?? shifted(cursor, direction), !(steered && isPlaying));
    } else if (jump) {
      this.moveCursor(jump);
    } else if (key === " " || key === "Enter") {
      gesture.act(cursor);
      this.moveCursor(cursor, !isPlaying);
    } else {
      return false;
    }
    return true;
  }

  private moveCursor(square: Square, announce = true): void {
    const { display, timeline, voice, refresh } = this.context;
    this.lastCursor = square;
    this.pointer = undefined;
    this.showsCursor = true;
    const { cursor } = this;
    const { drawing, marks, position = timeline.target } = display;
    this.surface.moveView((view) => view.reveal(cursor));
    const words = [drawing, marks].flatMap((part) => part?.describe(cursor, position) || []);
    const name = squareName(drawing.board, cursor);
    if (announce) voice.say(message("stage-square", { square: name, contents: listed(words) }));
    else refresh();
  }
}
