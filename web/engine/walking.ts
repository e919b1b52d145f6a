// A walkthrough on the calling thread, where its picture is painted. It works a slice at a time.

import type { CodeLine, Outline, StepReport, WalkHandle } from "#wasm";
import type { Board } from "./board.ts";
import { call } from "./calls.ts";
import { callNow } from "./cores.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { wordsOf } from "./languages.ts";

/** A step with its picture, whose position runs from 0 to 1 as the step happens. */
export interface WalkStep extends StepReport {
  drawing: Drawing;
}

/** The tools must have been loaded. */
export class Walk {
  readonly code: CodeLine[];
  now: WalkStep;
  private readonly handle: WalkHandle;

  constructor(
    readonly board: Board,
    readonly algorithm: string,
  ) {
    this.handle = callNow(board.puzzle, "startWalk", board, algorithm);
    this.code = this.handle.code();
    this.now = this.read();
  }

  get outline(): Outline {
    return this.handle.outline();
  }

  /** Heads for a step until `deadline`, and says whether it got there or to the end. */
  seek(step: number, deadline: number): boolean {
    if (step === this.now.position) return true;
    const hasArrived = this.handle.seek(step, deadline);
    this.now = this.read();
    return hasArrived;
  }

  /** Looks ahead for the end and the key moment, and says whether it has looked far enough. */
  survey(deadline: number): boolean {
    return this.handle.survey(deadline);
  }

  /** At most `most` steps, as Markdown. */
  table(from: number, most: number, lang: string): Promise<string> {
    const { board, algorithm } = this;
    return call(board.puzzle, "traceTable", [board, algorithm, `${from}`, most, wordsOf(lang)]);
  }

  free(): void {
    this.handle.free();
  }

  private read(): WalkStep {
    const drawing = drawingOf(this.board, "startWalk", (_, board) => this.handle.drawing(board));
    return { ...this.handle.stepReport(), drawing };
  }
}
