// Text, or a file's bytes, to boards.

import type { PuzzleKind, Reading } from "#wasm";
import { type Board, boardOf } from "./board.ts";
import { call } from "./calls.ts";
import { callNow, loadEngine } from "./cores.ts";
import { InputError } from "./errors.ts";

/** Text of up to this length is usually read in less time than a worker takes to start. */
const SHORT_TEXT = 20_000;

/** Text, or the bytes of a text file in any usual encoding. */
export type Source = string | Uint8Array;

/** The boards in a text, and how they were read. */
export interface ReadText {
  boards: Board[];
  notes: string[];
  alternatives: Reading[];
  /** Whether the text is in the format of the puzzle's judge. */
  isJudgeInput: boolean;
}

interface ReadOptions {
  reading?: string;
  signal?: AbortSignal;
  /** False if the caller may be one of thousands, which must not all take a moment of this thread. */
  isUrgent?: boolean;
}

/** Refuses input past the core's limit before it is copied anywhere. */
export async function checkLength(puzzle: PuzzleKind, length: number): Promise<void> {
  await loadEngine(puzzle);
  const limit = callNow(puzzle, "maxInputBytes");
  if (length > limit) {
    const message = `this is larger than the ${limit >> 20} MiB that Gridproof reads.`;
    throw new InputError({ line: 1, column: 1, message });
  }
}

export async function textOf(puzzle: PuzzleKind, source: Source): Promise<string> {
  // Unlike `instanceof`, the tag also knows bytes from another frame.
  if (typeof source !== "string" && source?.[Symbol.toStringTag] !== "Uint8Array") {
    throw new TypeError("A board must be a string or a Uint8Array.");
  }
  await checkLength(puzzle, source.length);
  return typeof source === "string" ? source : call(puzzle, "decodeFile", [source]);
}

/** Unreadable text rejects with an `InputError`. */
export async function readBoards(
  puzzle: PuzzleKind,
  source: Source,
  options: ReadOptions = {},
): Promise<ReadText> {
  const { reading, signal } = options;
  const text = await textOf(puzzle, source);
  const isUrgent = options.isUrgent !== false && text.length <= SHORT_TEXT;
  try {
    const read = await call(puzzle, "read", [puzzle, text, reading], { signal, isUrgent });
    return { ...read, boards: read.boards.map((setup) => boardOf(puzzle, setup)) };
  } catch (error) {
    throw error instanceof InputError ? await withOwner(puzzle, text, error, options) : error;
  }
}

/** Only the full build can tell that a text is another puzzle's. Without it, the refusal stands. */
async function withOwner(
  puzzle: PuzzleKind,
  text: string,
  refusal: InputError,
  { reading, signal }: ReadOptions,
): Promise<InputError> {
  const { line, column, reason } = refusal;
  const fault = await call(puzzle, "nameOwner", [puzzle, text, reading, line, column, reason], {
    signal,
  }).catch(() => undefined);
  signal?.throwIfAborted();
  return fault ? new InputError(fault) : refusal;
}
