// The author's own labels, shaded squares and paths, from the `marks` attribute.

import { nothing } from "lit";
import type { Drawing } from "../../../engine/drawing.ts";
import { InputError, sayError } from "../../../engine/errors.ts";
import { annotationsDrawing } from "../../../engine/figures.ts";
import type { Context } from "../../context.ts";
import { problem } from "../../kit/parts.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";

export function start(context: Context): Tool {
  /** The text that was last read well. If it fails later, a reader has made the board smaller. */
  let fitted: string | undefined;
  const isAuthorsFault = (error: Error): boolean =>
    !(error instanceof InputError) || fitted !== context.marks;
  const marks = new Task<Drawing>({
    changed: context.refresh,
    done: () => {
      fitted = context.marks;
    },
    failed: (error) => isAuthorsFault(error) && context.emit("gridproof-error", error),
  });

  return {
    follow() {
      const { marks: text, state } = context;
      const { board } = state.history.now;
      // Marks depend on the size alone, so they stay through an edit without blinking.
      marks.follow(text ? [text, board.rows, board.cols] : undefined, () =>
        annotationsDrawing(board, text ?? ""),
      );
    },
    marks: () => marks.value,
    lead: () =>
      marks.error && isAuthorsFault(marks.error) ? problem(sayError(marks.error)) : nothing,
  };
}
