// Editing: a stroke turns every spot that it touches the same way, and is one step of the history.

import type { Board } from "../../engine/board.ts";
import { previewDrawing } from "../../engine/drawing.ts";
import {
  isSet,
  type Spot,
  sameSpot,
  spotAt,
  spotOn,
  toggled,
  withSpots,
} from "../../engine/editing.ts";
import type { Point } from "../../surface/geometry.ts";
import { paintDrawing } from "../../surface/paint.ts";
import { message } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { type Gesture, IDLE } from "./gesture.ts";

interface Stroke {
  /** The board as the stroke left it. If that is no longer the board, Undo has ended the stroke. */
  board: Board;
  hasEdited: boolean;
  turnsOn?: boolean;
  /** One pointer event can cross many spots, which then make one edit. */
  touched: Spot[];
}

/** Whether the timeline has moved pieces away from where the board has them. */
export function showsLaterPosition({ timeline, state, display }: Context): boolean {
  if (display.rewind) return true;
  return state.view.shows !== "game" && timeline.steps?.listed === true && timeline.target > 0;
}

export function editGesture(context: Context): Gesture {
  let stroke: Stroke | undefined;
  /** The preview would hide what a click has just done, so it waits for the pointer to leave. */
  let justEdited: Spot | undefined;
  const current = (): Board => context.state.history.now.board;

  const flush = (): void => {
    if (stroke?.board !== current()) return;
    const board = withSpots(stroke.board, stroke.touched.splice(0), stroke.turnsOn === true);
    if (board === stroke.board) return;
    const amends = stroke.hasEdited;
    Object.assign(stroke, { board, hasEdited: true });
    context.dispatch({ type: "edit", board, amends });
  };
  const touch = (point: Point, isDrag: boolean): void => {
    const spot = stroke && spotAt(stroke.board, point, isDrag);
    if (!stroke || !spot) return;
    stroke.turnsOn ??= !isSet(stroke.board, spot);
    justEdited = spot;
    if (stroke.touched.push(spot) === 1) queueMicrotask(flush);
  };
  /** An edit made part-way through a solution would change a position that is not on show. */
  const rewinds = (): boolean => {
    if (!showsLaterPosition(context)) return false;
    const { rewind = () => context.timeline.seek(0) } = context.display;
    rewind();
    context.voice.tell(message("stage-rewound"));
    return true;
  };
  const toggle = (spot: Spot | undefined): void => {
    if (spot && !rewinds()) context.dispatch({ type: "edit", board: toggled(current(), spot) });
  };

  return {
    ...IDLE,
    takesDrags: () => true,
    press(point) {
      stroke = rewinds() ? undefined : { board: current(), hasEdited: false, touched: [] };
      touch(point, false);
    },
    drag: (point) => touch(point, true),
    release() {
      flush();
      stroke = undefined;
    },
    cancel() {
      if (stroke?.hasEdited && stroke.board === current()) context.dispatch({ type: "retract" });
      stroke = undefined;
    },
    act: (cursor) => toggle(spotOn(current(), cursor)),
    steer(cursor, direction, shift) {
      const spot = shift ? spotOn(current(), cursor, direction) : undefined;
      toggle(spot);
      return spot && cursor;
    },
    paint(frame, hover) {
      const spot =
        hover && !stroke && !showsLaterPosition(context) && spotAt(current(), hover, false);
      if (!spot || sameSpot(spot, justEdited)) return;
      justEdited = undefined;
      paintDrawing(frame, previewDrawing(current(), spot));
    },
  };
}
