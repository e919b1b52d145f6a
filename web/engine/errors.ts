import type { InputError as InputFault, PuzzleKind } from "#wasm";

/** Text that cannot be read as a board. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The line of the fault, from 1. */
  readonly line: number;
  /** The column of the fault, from 1. */
  readonly column: number;
  /** The message without the place. */
  readonly reason: string;
  /** The puzzle that the text plainly belongs to, if that is another one. */
  readonly belongsTo: PuzzleKind | undefined;

  constructor({ line, column, message, belongsTo }: InputFault) {
    super(`line ${line}, column ${column}: ${message}`);
    this.line = line;
    this.column = column;
    this.reason = message;
    this.belongsTo = belongsTo;
  }
}

/** The refusal of a picture, which has no place to name. */
export function pictureError(message: string, belongsTo?: PuzzleKind): InputError {
  return Object.assign(new InputError({ line: 1, column: 1, message, belongsTo }), { message });
}

/** A move or a recipe that the puzzle's rules do not allow. The message says why. */
export class RuleError extends Error {
  override readonly name = "RuleError";
}

/** The engine could not start, or it crashed. After a crash the next call starts a new one. */
export class EngineError extends Error {
  override readonly name = "EngineError";
}
