// The sizes on a sheet, in millimetres.

import { PAPERS, type Sheet } from "./sheet.ts";

export type Box = readonly [width: number, height: number];

export const MARGIN = 12;
export const MM_PER_PIXEL = 25.4 / 96;

/** Columns and rows on an upright page. */
const GRIDS: Record<number, Box> = {
  1: [1, 1],
  2: [1, 2],
  4: [2, 2],
  6: [2, 3],
  9: [3, 3],
  12: [3, 4],
};

/** Roughly what the words take: a page's title and rules, and a puzzle's number and boxes to tick. */
const PAGE_WORDS = 40;
const PUZZLE_WORDS = 18;
const GUTTER = 8;

/** A picture in the key, that of a board with many squares, and each board in a strip of moves. */
export const ANSWER_BOX: Box = [58, 60];
export const LARGE_ANSWER_BOX: Box = [90, 92];
export const STRIP_BOX: Box = [40, 41];

const turned = ([one, other]: Box, { isLandscape }: Sheet): Box =>
  isLandscape ? [other, one] : [one, other];

export function paperOf(sheet: Sheet): Box {
  const { width, height } = PAPERS[sheet.paper];
  return turned([width, height], sheet);
}

/** How many puzzles go across a page, and how many down. */
export function gridOf(sheet: Sheet): Box {
  return turned(GRIDS[sheet.perPage] ?? [2, 2], sheet);
}

/** The room for one puzzle's picture. The page's styles make up any small difference. */
export function puzzleBox(sheet: Sheet): Box {
  const [[width, height], [across, down]] = [paperOf(sheet), gridOf(sheet)];
  return [
    (width - 2 * MARGIN + GUTTER) / across - GUTTER,
    (height - 2 * MARGIN - PAGE_WORDS) / down - PUZZLE_WORDS,
  ];
}
