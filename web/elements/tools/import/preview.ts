// The board that one reading gives, with its verdict.

import { html, nothing } from "lit";
import type { Board } from "../../../engine/board.ts";
import { type Drawing, plainDrawing } from "../../../engine/drawing.ts";
import { InputError, sayError } from "../../../engine/errors.ts";
import { readBoards } from "../../../engine/reading.ts";
import { type Explanation, explain } from "../../../engine/solving.ts";
import { snapshot } from "../../../surface/snapshot.ts";
import { say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import type { Markup } from "../../kit/parts.ts";
import { memo } from "../../work/memo.ts";
import { Task } from "../../work/task.ts";

const THUMBNAIL_PIXELS = 480;

interface Outcome {
  boards: readonly Board[];
  drawing: Drawing;
  answer?: Explanation;
}

export class Preview {
  private readonly task: Task<Outcome>;
  private readonly picture = memo((drawing: Drawing, palette: Context["palette"]) =>
    snapshot(
      { drawing, position: drawing.steps?.rest ?? 0, chequer: true },
      { longestSide: THUMBNAIL_PIXELS, palette },
    ),
  );

  constructor(private readonly context: Context) {
    this.task = new Task({ changed: context.refresh });
  }

  get isBoard(): boolean {
    return this.task.value !== undefined;
  }

  /** Whether the reading still leaves two others that disagree. */
  get hasRivals(): boolean {
    const { error } = this.task;
    return error instanceof InputError && error.readings.length > 0;
  }

  follow(text: string, reading: string | undefined): void {
    const { puzzle, state } = this.context;
    const isWithheld = state.hidesAnswers || state.view.mode === "play";
    this.task.follow(
      reading === undefined ? undefined : [text, reading, isWithheld],
      async (work, show) => {
        const { boards } = await readBoards(puzzle.kind, text, { reading, signal: work.signal });
        const board = boards[0] as Board;
        const read = { boards, drawing: plainDrawing(board) };
        if (isWithheld) return read;
        show(read);
        const answer = await explain(board, work);
        return {
          boards,
          drawing: board.puzzle === "fling" ? read.drawing : answer.drawing,
          answer,
        };
      },
    );
  }

  clear(): void {
    this.task.clear();
  }

  render(): Markup {
    const { value, error, isSlow } = this.task;
    const canvas = value && this.picture(value.drawing, this.context.palette);
    return html`<div class="import-thumbnail" aria-hidden="true">${canvas ?? nothing}</div>
      <div class="import-words" role="status">${error ? refusal(error) : value ? words(value, isSlow) : nothing}</div>`;
  }
}

function refusal(error: Error): Markup {
  if (!(error instanceof InputError)) return html`<p class="import-refusal">${sayError(error)}</p>`;
  const { line, column, why: reason } = error;
  return html`<p class="import-refusal">${t("reading-refused-at", { line: `${line}`, column: `${column}`, reason })}</p>`;
}

function words({ boards, drawing, answer }: Outcome, isSlow: boolean): Markup {
  const { rows, cols } = drawing.board;
  const verdict = answer ? say(answer.headline) : isSlow ? t("import-pending") : nothing;
  return html`<strong>${verdict}</strong>
    <p class="place">${t("import-size", { rows, cols, boards: boards.length })}</p>`;
}
