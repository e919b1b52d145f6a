import type { Spot } from "#wasm";
import type { JsonObject } from "../interface.ts";

/** The picture that a board was read from. It is plain JSON, so that it is saved with the board. */
export interface BoardPicture {
  /** A `data:` URL. */
  readonly image: string;
  /** Where the board lies in the image, and what was read there. Only the picture tool knows its shape. */
  readonly reading: JsonObject;
  /** The places that the person should check. */
  readonly unsure: readonly Spot[];
}

/** Nothing, unless `value` is a picture that is held whole: any other URL would be fetched. */
export function toPicture(value: unknown): BoardPicture | undefined {
  const { image, reading, unsure } = Object(value);
  const isImage = typeof image === "string" && /^data:image\/(png|jpeg);base64,/.test(image);
  const hasSpots = Array.isArray(unsure) && unsure.every((spot) => Array.isArray(spot?.square));
  return isImage && hasSpots && reading instanceof Object ? { image, reading, unsure } : undefined;
}
