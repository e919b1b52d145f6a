// Boards from pictures. This module and its core are loaded when the first picture arrives.

import type { PictureSetup, Placement, PuzzleKind } from "#wasm";
import { say } from "../words/index.ts";
import { type Board, boardOf } from "./board.ts";
import { call, callOn, type Work } from "./calls.ts";
import { loadCore } from "./cores.ts";
import { InputError, pictureError } from "./errors.ts";
import type { PictureReading, Pixels } from "./picture-data.ts";
import { pictureKind } from "./picture-files.ts";
import { decodePixels, decodeSvg, pixelsOf } from "./pixels.ts";
import { checkLength } from "./reading.ts";

export interface Seen extends Omit<PictureSetup, "board"> {
  board: Board;
}

/** A picture has no lines and columns for its refusal to name. */
function reworded(error: unknown): never {
  throw error instanceof InputError ? pictureError(error.why) : error;
}

/** Refuses a picture past the limit from its header alone. */
export async function decode(puzzle: PuzzleKind, file: Blob, work: Work): Promise<ImageBitmap> {
  await checkLength(puzzle, file.size).catch(reworded);
  if ((await pictureKind(file)) === "svg") return decodeSvg(file);
  const [core, bytes] = await Promise.all([loadCore("pictures"), file.arrayBuffer()]);
  await callOn(core, "checkPictureFile", [new Uint8Array(bytes)], work).catch(reworded);
  return decodePixels(file);
}

/** Finds the board or, with a `placement`, reads whatever is there. */
export async function see(
  puzzle: PuzzleKind,
  { width, height, data }: Pixels,
  placement: Placement | undefined,
  work: Work,
): Promise<Seen> {
  const core = await loadCore("pictures");
  const rgba = new Uint8Array(data.buffer, data.byteOffset, data.length);
  const seen = await callOn(core, "checkPictureSize", [width, height], work)
    .then(() => callOn(core, "readPicture", [puzzle, width, height, rgba, placement], work))
    .catch(reworded);
  return { ...seen, board: boardOf(puzzle, seen.board) };
}

async function pixelsIn(puzzle: PuzzleKind, picture: Blob | Pixels, work: Work): Promise<Pixels> {
  const { width, height, data, arrayBuffer } = Object(picture);
  if (arrayBuffer && globalThis.createImageBitmap !== undefined) {
    const bitmap = await decode(puzzle, picture as Blob, work);
    return pixelsOf(bitmap, work.signal).finally(() => bitmap.close());
  }
  // Unlike `instanceof`, the tag also knows bytes from another frame.
  const isBytes = /^Uint8(Clamped)?Array$/.test(data?.[Symbol.toStringTag]);
  if (isBytes && width === width >>> 0 && height === height >>> 0) return { width, height, data };
  throw new TypeError(
    "A picture must be { width, height, data } with RGBA bytes or, in a browser, a Blob.",
  );
}

export async function fromPicture(
  puzzle: PuzzleKind,
  picture: Blob | Pixels,
  work: Work,
): Promise<PictureReading> {
  const pixels = await pixelsIn(puzzle, picture, work);
  const { board, notes, warning, unsure, isSettled } = await see(puzzle, pixels, undefined, work);
  const text = await call(puzzle, "write", [board, "judge"]);
  return {
    board: text,
    notes: (warning ? [...notes, warning] : notes).map((note) => say(note)),
    unsure,
    isSettled,
  };
}
