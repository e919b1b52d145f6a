// What the state keeps of a reading, beside the picture itself: where the board lies, and what the
// person has said about it.

import type { Placement, Spot, Stroke } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import type { BoardReading } from "../../../engine/pictures.ts";
import { encodeLink } from "../../../engine/writing.ts";
import { isMessage, type Message } from "../../../words/index.ts";
import type { JsonObject } from "../../interface.ts";
import type { BoardPicture } from "../../state/picture.ts";
import type { Pixel } from "./mesh.ts";

const VERSION = 1;

export interface Layout {
  version: number;
  /** The file's name without its ending, if it had one. */
  name?: string;
  placement: Placement;
  isPlacementSure: boolean;
  mesh: Pixel[][];
  notes: Message[];
  /** The link code of the board as it was read. Where the board differs, the person corrected it. */
  code: string;
  /** Further places that the person has ruled on. */
  answered: Spot[];
  tracing?: Tracing;
}

/** For a maze on no square grid. Lengths and places are in pixels, so they outlast each tracing. */
export interface Tracing {
  wallWidth: number;
  corridorWidth: number;
  /** For each unsure place, the stroke that answers it. */
  patches: Stroke[];
  /** The fine grid's cells, as the lengths of runs that lie off the floor and on it in turn. */
  floor: number[];
  /** The walls and gaps that the person has painted. */
  strokes: Stroke[];
  /** The start and the goal, where the person has chosen them. */
  ends: Pixel[];
}

export function layoutFrom(reading: BoardReading, name: string | undefined): Layout {
  const { board, placement, isPlacementSure, mesh, notes } = reading;
  const tracing = reading.tracing && { ...reading.tracing, strokes: [], ends: [] };
  const code = encodeLink(board);
  return {
    version: VERSION,
    name,
    placement,
    isPlacementSure,
    mesh,
    notes,
    code,
    answered: [],
    tracing,
  };
}

/** The places for the person to check. A traced maze can answer only those that have a patch. */
export function placesToCheck({ tracing, questions, unsure }: BoardReading): Spot[] {
  return tracing ? questions : unsure;
}

export function fits({ placement }: Layout, { rows, cols }: Board): boolean {
  return placement.rows === rows && placement.cols === cols;
}

export function pictureWith(image: string, layout: Layout, unsure: readonly Spot[]): BoardPicture {
  return { image, reading: layout as unknown as JsonObject, unsure };
}

function isListOf(value: unknown, isItem: (item: never) => boolean, length?: number): boolean {
  return (
    Array.isArray(value) &&
    (length ?? value.length) === value.length &&
    (value as never[]).every(isItem)
  );
}

const isPixel = (value: unknown): boolean => isListOf(value, Number.isFinite, 2);
const isStroke = (stroke?: Stroke): boolean =>
  isListOf(stroke?.points, isPixel) && Number.isFinite(stroke?.width);

/** Nothing, if what was saved is damaged or comes from a later release. */
export function layoutOf({ reading, unsure }: BoardPicture): Layout | undefined {
  const layout = reading as unknown as Layout;
  const { version, placement, mesh, notes, code, answered, tracing } = layout;
  const isSpot = (spot?: Spot): boolean => isListOf(spot?.square, Number.isInteger, 2);
  const isWhole =
    version === VERSION &&
    typeof code === "string" &&
    isListOf(placement?.corners, isPixel, 4) &&
    isListOf(mesh, (row) => isListOf(row, isPixel, mesh.length)) &&
    mesh.length > 1 &&
    isListOf(notes, isMessage) &&
    [answered, unsure].every((spots) => isListOf(spots, isSpot)) &&
    (!tracing ||
      (isListOf(tracing.patches, isStroke, unsure.length) &&
        isListOf(tracing.floor, Number.isInteger) &&
        isListOf(tracing.strokes, isStroke) &&
        isListOf(tracing.ends, isPixel)));
  return isWhole ? layout : undefined;
}
