import type { InputError as InputFault, PuzzleKind } from "#wasm";
import { inLanguage, type Message, message, say, t } from "../words/index.ts";

/** An error that is meant to be shown to a person. */
export class WordedError extends Error {
  /** A name for the cause, which is the same in every language and in every release. */
  readonly code: string;
  /** @internal The cause, for the page to word. */
  readonly why: Message;
  /** @internal The cause with its place, if it has one. */
  whole: Message;

  constructor(why: Message, options?: ErrorOptions) {
    super(say(why), options);
    this.why = why;
    this.whole = why;
    this.code = why.messageId;
  }

  /** @internal Puts its strings in the language that is being spoken. */
  word(): void {
    this.message = say(this.whole);
  }
}

/** Text that cannot be read as a board. */
export class InputError extends WordedError {
  override readonly name = "InputError";
  /** The line of the fault, from 1. */
  readonly line: number;
  /** The column of the fault, from 1. */
  readonly column: number;
  /** The message without the place. */
  reason = "";
  /** The puzzle that the text plainly belongs to, if that is another one. */
  readonly belongsTo: PuzzleKind | undefined;
  /** The readings that each explain the whole text, if it is refused because their verdicts differ. */
  readings: { name: string; label: string }[] = [];
  /** @internal The same, for the page to word. */
  readonly rivals: { name: string; label: Message }[];

  constructor({ line, column, message: reason, belongsTo, readings = [] }: InputFault) {
    super(reason);
    this.line = line;
    this.column = column;
    this.belongsTo = belongsTo;
    this.rivals = readings;
    this.whole = message("error-at-place", { line: `${line}`, column: `${column}`, reason });
    this.word();
  }

  /** @internal */
  override word(): void {
    super.word();
    this.reason = say(this.why);
    this.readings = this.rivals.map(({ name, label }) => ({ name, label: say(label) }));
  }
}

/** The refusal of an input as a whole. */
export function inputError(why: Message): InputError {
  return new InputError({ line: 1, column: 1, message: why });
}

/** The refusal of a picture, which has no place to name. */
export function pictureError(why: Message, belongsTo?: PuzzleKind): InputError {
  const error = new InputError({ line: 1, column: 1, message: why, belongsTo });
  return Object.assign(error, { whole: why, message: error.reason });
}

/** A move or a recipe that the puzzle's rules do not allow. The message says why. */
export class RuleError extends WordedError {
  override readonly name = "RuleError";
}

/** The engine could not start, or it crashed. After a crash the next call starts a new one. */
export class EngineError extends WordedError {
  override readonly name = "EngineError";
}

/** @internal Work was stopped, or ran out of time, before it had a result. */
export class Stopped extends DOMException {
  constructor() {
    super(t("engine-stopped"), "TimeoutError");
  }
}

/** `error`, for a program, with its strings in the language `tag`. */
export function reworded(error: Error, tag: string | undefined): Error {
  if (error instanceof Stopped) return inLanguage(tag, () => new Stopped());
  if (error instanceof WordedError) inLanguage(tag, () => error.word());
  return error;
}

/** What `error` says, for the page to word where it is shown. */
export function sayError(error: Error): string {
  if (error instanceof Stopped) return t("engine-stopped");
  return error instanceof WordedError ? say(error.whole) : error.message;
}

/** The same without the line and column that only a text has. */
export function causeOf(error: unknown): string {
  return error instanceof WordedError ? say(error.why) : sayError(error as Error);
}
