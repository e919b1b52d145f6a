// Sets of Fling boards with the balls placed at random.

import { picture } from "./picture.ts";
import { seeded, shuffled } from "./random.ts";

/** `each` boards for every number of balls. */
function boards(rows: number, cols: number, ballCounts: number[], each: number): string[] {
  const random = seeded(rows * each);
  const board = (balls: number): string => {
    const ranks = shuffled(random, rows * cols);
    const markAt = (row: number, col: number) =>
      (ranks[row * cols + col] ?? 0) < balls ? "B" : ".";
    return `${rows} ${cols}\n${picture(rows, cols, markAt)}`;
  };
  return ballCounts.flatMap((balls) => Array.from({ length: each }, () => board(balls)));
}

export const gameBoards = () => boards(8, 7, [10, 12, 14, 16], 200);
export const crowdedBoards = () => boards(10, 10, [12, 14, 16, 18, 20, 22, 24, 26], 50);
export const denseBoards = () => boards(10, 10, [30, 40, 50, 60, 70, 80, 90, 95], 25);
export const largeBoards = () => boards(16, 16, [10, 14, 60, 100, 150, 200], 10);

/** `each` boards of 8x7 for every number of balls from `fewest` to `most`. */
export function boardsOfTheGame(fewest: number, most: number, each: number): string[] {
  return boards(
    8,
    7,
    Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more),
    each,
  );
}

export function judgeText(boards: string[]): string {
  return `${boards.length}\n${boards.join("")}`;
}
