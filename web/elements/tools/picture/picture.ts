// A picture that has been decoded, and what was read from it.

import type { Placement, PuzzleKind, Spot } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import type { Work } from "../../../engine/calls.ts";
import { isSet } from "../../../engine/editing.ts";
import { InputError, pictureError } from "../../../engine/errors.ts";
import { decode, type Seen, see } from "../../../engine/pictures.ts";
import { pixelsOf } from "../../../engine/pixels.ts";
import { contextOf } from "../../../surface/scene.ts";
import { flattened } from "./mesh.ts";

/** Any ruled grid passes for a domino board, so a picture is never said to be one. */
const TELLING_PUZZLES: [PuzzleKind, noun: string][] = [
  ["maze", "a maze"],
  ["fling", "a Fling board"],
];
/** Nobody fixes more places than this by hand, and each costs a call to look at. */
const MOST_FOLLOWED = 500;

export interface Picture {
  file: Blob;
  bitmap: ImageBitmap;
  preview: HTMLCanvasElement;
  thumbnail: HTMLCanvasElement;
}

export interface Reading {
  picture: Picture;
  seen: Seen;
  /** The board's part of the picture, straightened. */
  flat: HTMLCanvasElement;
  /** Whether a person has said that the unsure places are right. */
  isChecked?: boolean;
}

function reduced(source: ImageBitmap | HTMLCanvasElement, longest: number): HTMLCanvasElement {
  const scale = longest / Math.max(source.width, source.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(source.width * scale);
  canvas.height = Math.ceil(source.height * scale);
  const context = contextOf(canvas);
  context.imageSmoothingEnabled = scale < 2;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function openPicture(puzzle: PuzzleKind, file: Blob, work: Work): Promise<Picture> {
  const bitmap = await decode(puzzle, file, work);
  const preview = reduced(bitmap, 1400);
  return { file, bitmap, preview, thumbnail: reduced(preview, 240) };
}

/** A refusal names the puzzle that the picture plainly shows, if that is another. */
export async function readPicture(
  puzzle: PuzzleKind,
  picture: Picture,
  placement: Placement | undefined,
  work: Work,
): Promise<Reading> {
  const pixels = await pixelsOf(picture.bitmap, work.signal);
  const seen = await see(puzzle, pixels, placement, work).catch(async (error) => {
    if (placement || !(error instanceof InputError)) throw error;
    for (const [other, noun] of TELLING_PUZZLES.filter(([each]) => each !== puzzle)) {
      const isShown = await see(other, pixels, undefined, work).catch(() => undefined);
      if (isShown)
        throw pictureError(`the picture seems to show ${noun}, which is another puzzle.`, other);
    }
    throw error;
  });
  return { picture, seen, flat: flattened(picture.bitmap, seen) };
}

/** The unsure places that nobody has changed on `board`, or called right. */
export function stillUnsure({ seen, isChecked }: Reading, board: Board): Spot[] {
  if (isChecked) return [];
  if (board === seen.board) return seen.unsure;
  return seen.unsure.filter(
    (spot, index) => index >= MOST_FOLLOWED || isSet(board, spot) === isSet(seen.board, spot),
  );
}
