// Boards from pictures. This module and its core are loaded when the first picture arrives.

import type { PictureSetup, Placement, PuzzleKind, Spot, Stroke } from "#wasm";
import { worded } from "../words/index.ts";
import { type Board, boardOf, folded, SMALL_BOARD } from "./board.ts";
import { call, callOn, type Work } from "./calls.ts";
import { loadCore } from "./cores.ts";
import { InputError, pictureError } from "./errors.ts";
import type { PictureReading, Pixels } from "./picture-data.ts";
import { pictureKind } from "./picture-files.ts";
import { decodePixels, decodeSvg, pixelsOf } from "./pixels.ts";
import { checkLength } from "./reading.ts";

/** Any ruled grid passes for a domino board, so a picture is never said to be one. */
const TELLING_PUZZLES: PuzzleKind[] = ["maze", "fling"];

/** The board in a picture, where it lies, and what is unsure. */
export interface BoardReading extends Omit<PictureSetup, "board"> {
  board: Board;
}

/** What came of reading a file. One that shows no board may still have been decoded. */
export type FileReading =
  { bitmap: ImageBitmap; reading: BoardReading } | { bitmap?: ImageBitmap; refusal: Error };

/** What `identifyPicture` has read, until `readPictureFile` takes it. */
const identified = new WeakMap<Blob, FileReading>();

/** A picture has no lines and columns for its refusal to name. */
function withoutPlace(error: unknown): never {
  throw error instanceof InputError ? pictureError(error.why) : error;
}

/** The core checks the file first, since a browser would show what is left of a damaged one. */
async function decode(puzzle: PuzzleKind, file: Blob, work: Work): Promise<ImageBitmap> {
  await checkLength(puzzle, file.size).catch(withoutPlace);
  const core = await loadCore("pictures");
  if ((await pictureKind(file)) === "svg") {
    const text = await file.text();
    return decodeSvg(text, await callOn(core, "checkSvg", [text], work).catch(withoutPlace));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  await callOn(core, "checkPictureFile", [bytes], work).catch(withoutPlace);
  return decodePixels(file);
}

function bytesOf({ data }: Pixels): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.length);
}

/** Finds the board or, with a `placement`, reads whatever is there. */
export async function readPixels(
  puzzle: PuzzleKind,
  pixels: Pixels,
  placement: Placement | undefined,
  work: Work,
): Promise<BoardReading> {
  const [core, { width, height }] = [await loadCore("pictures"), pixels];
  const setup = await callOn(core, "checkPictureSize", [width, height], work)
    .then(() =>
      callOn(core, "readPicture", [puzzle, width, height, bytesOf(pixels), placement], work),
    )
    .catch(withoutPlace);
  return { ...setup, board: boardOf(puzzle, setup.board) };
}

/** Traces a maze of any shape, with walls and gaps painted on it. */
export async function traceMaze(
  pixels: Pixels,
  strokes: Stroke[],
  work: Work,
): Promise<BoardReading> {
  const [core, { width, height }] = [await loadCore("pictures"), pixels];
  const tracing = callOn(core, "traceMaze", [width, height, bytesOf(pixels), strokes], work);
  const setup = await tracing.catch(withoutPlace);
  return { ...setup, board: boardOf("maze", setup.board) };
}

/** Those of the `unsure` places that could change the verdict, the most telling first. */
export async function questionsOn(board: Board, unsure: Spot[], work: Work): Promise<Spot[]> {
  const { puzzle, rows, cols, base: cells } = folded(board);
  const options = { ...work, isUrgent: cells.length <= SMALL_BOARD };
  const core = await loadCore("pictures");
  return callOn(core, "pictureQuestions", [puzzle, { rows, cols, cells }, unsure], options);
}

async function readAsAnyPuzzle(
  file: Blob,
  preferred: PuzzleKind,
  work: Work,
): Promise<FileReading> {
  let bitmap: ImageBitmap | undefined;
  let refusal: InputError | undefined;
  try {
    bitmap = await decode(preferred, file, work);
    const pixels = await pixelsOf(bitmap, work.signal);
    for (const puzzle of new Set([preferred, ...TELLING_PUZZLES])) {
      const reading = await readPixels(puzzle, pixels, undefined, work).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        refusal ??= error;
      });
      // Only a plain reading may take the person to another puzzle.
      const isPlain = reading?.isPlacementSure && (!reading.tracing || reading.isSettled);
      if (reading && (puzzle === preferred || isPlain)) return { bitmap, reading };
    }
    throw refusal;
  } catch (error) {
    work.signal?.throwIfAborted();
    return { bitmap, refusal: error as Error };
  }
}

/** Reads `file` as the `preferred` puzzle or, failing that, as one that it plainly shows. */
export async function readPictureFile(
  file: Blob,
  preferred: PuzzleKind,
  work: Work,
): Promise<FileReading> {
  const known = identified.get(file);
  identified.delete(file);
  return known ?? readAsAnyPuzzle(file, preferred, work);
}

/** Which puzzle a picture shows, or else `preferred`. Opening that file next does not read it again. */
export async function identifyPicture(
  file: Blob,
  preferred: PuzzleKind,
  work: Work,
): Promise<PuzzleKind> {
  const outcome = await readAsAnyPuzzle(file, preferred, work);
  identified.set(file, outcome);
  return "reading" in outcome ? outcome.reading.board.puzzle : preferred;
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
  const reading = await readPixels(puzzle, await pixelsIn(puzzle, picture, work), undefined, work);
  const { board, notes, warning, unsure, isSettled } = reading;
  return {
    board: await call(puzzle, "write", [board, "judge"]),
    notes: worded(notes.concat(warning ?? []), work.lang),
    unsure,
    isSettled,
  };
}
