// The sizes on a sheet, in millimetres.

import type { PuzzleKind } from "../../engine/index.ts";
import { ownInstructions } from "./instructions.ts";
import { type Item, PAPERS, PER_PAGE, problemOf, type Sheet } from "./sheet.ts";

export type Box = readonly [width: number, height: number];

export const MARGIN = 12;
export const MM_PER_PIXEL = 25.4 / 96;
/** The room round a board for its labels. */
export const BORDER = 44 * MM_PER_PIXEL;
/** The distance between the lines that pupils write on. */
export const LINE = 7;
export const EXAMPLE_WIDTH = 46;

/** The smallest square that a pencil can work in. In a maze it only draws a line. */
const SMALLEST_SQUARE: Record<PuzzleKind, number> = { fling: 4, domino: 4, maze: 3 };

/** Columns and rows on an upright page. */
const GRIDS: Record<number, Box> = {
  1: [1, 1],
  2: [1, 2],
  4: [2, 2],
  6: [2, 3],
  9: [3, 3],
  12: [3, 4],
};

/** Roughly what the words take: a page's title and number, and a puzzle's number and boxes to tick. */
const PAGE_WORDS = 20;
const PUZZLE_WORDS = 18;
const GUTTER = 8;
/** Roughly what instructions take: the usual number of letters, one letter, and an example's height. */
const USUAL_LETTERS = 330;
const LETTER: Box = [1.9, 5];
const EXAMPLE_HEIGHT = 22;

/** A picture in the key, that of a board with many squares, and each board in a strip of moves. */
export const ANSWER_BOX: Box = [58, 60];
export const LARGE_ANSWER_BOX: Box = [90, 92];
export const STRIP_BOX: Box = [42, 43];

const turned = ([one, other]: Box, { isLandscape }: Sheet): Box =>
  isLandscape ? [other, one] : [one, other];

export function paperOf(sheet: Sheet): Box {
  const { width, height } = PAPERS[sheet.paper];
  return turned([width, height], sheet);
}

/** A code starts with its version and the board's size. */
export function sidesOf({ code }: Item): { rows: number; cols: number } {
  const [, rows = 1, cols = 1] = /^\d+\.(\d+)x(\d+)/.exec(code)?.map(Number) ?? [];
  return { rows, cols };
}

/** The numbers to a page at which a pencil can work on every board. One to a page is always among them. */
export function usablePerPage(sheet: Sheet): number[] {
  return PER_PAGE.filter((perPage) => {
    const [width, height] = puzzleBox(sheet, perPage);
    const fits = (item: Item): boolean => {
      const { rows, cols } = sidesOf(item);
      return (
        Math.min((width - BORDER) / cols, (height - BORDER) / rows) >= SMALLEST_SQUARE[item.puzzle]
      );
    };
    return perPage === 1 || sheet.items.every(fits);
  });
}

/** As many as were asked for, or else the most that can be used. */
export function perPageOf(sheet: Sheet): number {
  return usablePerPage(sheet).findLast((perPage) => perPage <= sheet.perPage) ?? 1;
}

/** How many puzzles go across a page, and how many down. */
export function gridOf(sheet: Sheet, perPage = perPageOf(sheet)): Box {
  return turned(GRIDS[perPage] ?? [2, 2], sheet);
}

export function inPages<Each>(all: Each[], perPage: number): Each[][] {
  const count = Math.ceil(all.length / perPage);
  return Array.from({ length: count }, (_, page) =>
    all.slice(page * perPage, (page + 1) * perPage),
  );
}

function instructionsHeight(sheet: Sheet, item: Item): number {
  const width = paperOf(sheet)[0] - 2 * MARGIN - (sheet.hasExample ? EXAMPLE_WIDTH : 0);
  const paragraphs = ownInstructions(sheet, item)?.split("\n");
  const letters = paragraphs?.map(({ length }) => length || 1) ?? [USUAL_LETTERS];
  const lines = letters.reduce((sum, count) => sum + Math.ceil((count * LETTER[0]) / width), 0);
  return Math.max(lines * LETTER[1], sheet.hasExample ? EXAMPLE_HEIGHT : 0);
}

/** The room for one puzzle's picture on the fullest page. The page's styles make up any small difference. */
export function puzzleBox(sheet: Sheet, perPage = perPageOf(sheet)): Box {
  const [[width, height], [across, down]] = [paperOf(sheet), gridOf(sheet, perPage)];
  const instructions = inPages(sheet.items, perPage).map((items) => {
    const problems = new Map(items.map((item) => [problemOf(item), item]));
    return [...problems.values()].reduce((sum, item) => sum + instructionsHeight(sheet, item), 0);
  });
  const words = PAGE_WORDS + Math.max(EXAMPLE_HEIGHT, ...instructions);
  const onlyDraws =
    sheet.items.length > 0 && sheet.items.every(({ variant }) => variant === "route");
  const underEach = onlyDraws ? PUZZLE_WORDS / 2 : PUZZLE_WORDS + sheet.lines * LINE;
  return [
    (width - 2 * MARGIN + GUTTER) / across - GUTTER,
    (height - 2 * MARGIN - words) / down - underEach,
  ];
}
