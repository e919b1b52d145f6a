// What a person has put right on a pictured board, and how it is carried over to a new reading.

import type { Direction, Spot, Square } from "#wasm";
import { type Board, folded } from "../../../engine/board.ts";
import { isSet, spotAt, spotOn, withSpots } from "../../../engine/editing.ts";
import type { BoardReading } from "../../../engine/pictures.ts";
import { decodeLink } from "../../../engine/writing.ts";
import { type Layout, layoutFrom } from "./layout.ts";
import { pixelOf, pointAt } from "./mesh.ts";

const SIDES: (Direction | undefined)[] = [undefined, "up", "down", "left", "right"];

const keyOf = ({ square, side }: Spot): string => `${square} ${side ?? ""}`;

/** The places that the person has changed or confirmed, by their keys. */
function corrections(board: Board, { code, answered }: Layout): Map<string, Spot> {
  const asRead = decodeLink(board.puzzle, code);
  const spots = [...answered];
  folded(board).base.forEach((byte, index) => {
    if (byte === asRead.base[index]) return;
    const square: Square = [Math.floor(index / board.cols), index % board.cols];
    const here = SIDES.flatMap((side) => spotOn(board, square, side) ?? []);
    spots.push(...here.filter((spot) => isSet(board, spot) !== isSet(asRead, spot)));
  });
  return new Map(spots.map((spot) => [keyOf(spot), spot]));
}

/** A wall between two squares has two names, of which the editor uses one. */
function isAmong(spots: Map<string, Spot>, board: Board, spot: Spot): boolean {
  return spots.size > 0 && spots.has(keyOf(spotOn(board, spot.square, spot.side) ?? spot));
}

/** Those of the `unsure` places that the person has not ruled on. */
export function stillUnsure(board: Board, layout: Layout, unsure: readonly Spot[]): Spot[] {
  if (layout.tracing || unsure.length === 0) return [...unsure];
  const corrected = corrections(board, layout);
  return unsure.filter((spot) => !isAmong(corrected, board, spot));
}

/** The layout once the person has ruled on `spots`. */
export function withAnswers(board: Board, layout: Layout, spots: readonly Spot[]): Layout {
  const named = spots.flatMap(({ square, side }) => spotOn(board, square, side) ?? []);
  return { ...layout, answered: [...layout.answered, ...named] };
}

/** A new reading of the same picture, with each correction made again where it lies in the picture. */
export function withCorrections(
  reading: BoardReading,
  before: { board: Board; layout: Layout },
): { board: Board; layout: Layout } {
  const layout = layoutFrom(reading, before.layout.name);
  let { board } = reading;
  const isSameSize = board.rows === before.board.rows && board.cols === before.board.cols;
  for (const old of corrections(before.board, before.layout).values()) {
    const under = spotAt(board, pointAt(layout, pixelOf(before.layout, old)), true);
    const spot = under ?? (isSameSize ? spotOn(board, old.square, old.side) : undefined);
    // A thin wall is no tile, should the maze now be read in its other style.
    if (!spot || !spot.side !== !old.side) continue;
    board = withSpots(board, [spot], isSet(before.board, old));
    layout.answered.push(spot);
  }
  return { board, layout };
}
