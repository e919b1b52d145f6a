// Text, or a file's bytes, to boards.

import type { ParsedText, PuzzleKind, Reading } from "#wasm";
import { type Message, message } from "../words/index.ts";
import { type Board, boardOf } from "./board.ts";
import { call, callOn } from "./calls.ts";
import { callNow, coreForReading, loadEngine } from "./cores.ts";
import { inputError } from "./errors.ts";

/** Text of up to this length is usually read in less time than a worker takes to start. */
const SHORT_TEXT = 20_000;

/** Text, or the bytes of a text file in UTF-8 or with a byte order mark. */
export type Source = string | Uint8Array;

/** The boards in a text, and how they were read. */
export interface ReadText {
  boards: Board[];
  notes: Message[];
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
  if (length > limit) throw inputError(message("api-too-large", { limit: limit >> 20 }));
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
  const text = await textOf(puzzle, source);
  const isShort = text.length <= SHORT_TEXT;
  const plain =
    isShort && options.reading === undefined && callNow(puzzle, "readPlain", puzzle, text);
  const read =
    plain ||
    (await readAnyForm(puzzle, text, {
      ...options,
      isUrgent: isShort && options.isUrgent !== false,
    }));
  return { ...read, boards: read.boards.map((setup) => boardOf(puzzle, setup)) };
}

async function readAnyForm(
  puzzle: PuzzleKind,
  text: string,
  { reading, signal, isUrgent }: ReadOptions,
): Promise<ParsedText> {
  const core = await coreForReading(puzzle);
  return callOn(core, "read", [puzzle, text, reading], { signal, isUrgent });
}
