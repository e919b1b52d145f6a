// What `fromPicture` takes and gives. These types need no DOM, so that programs for Node can use them.

import type { Spot } from "#wasm";

/** Pixels as `ImageData` holds them: red, green, blue and alpha, in reading order. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** A board that was read from a picture. */
export interface PictureReading {
  /** The board, in its judge format. */
  board: string;
  /** A sentence for each choice that was made, and one that names what is unsure. */
  notes: string[];
  /** The squares, and the walls on their sides, that may have been misread. */
  unsure: Spot[];
  /** False if what is unsure could change the verdict. The board is then only a guess. */
  isSettled: boolean;
}
