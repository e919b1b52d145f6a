// Boards with known answers, for the tests of hosts, packages and the API.

export { LOOP, MUTILATED, NO_LOOP } from "../support/boards.ts";

/** Solved by flinging the left ball right, twice. */
export const FLING = "2 5\nB.B.B\n.....\n";
export const FLING_MOVES = [
  { from: [0, 0], direction: "right" },
  { from: [0, 1], direction: "right" },
];
export const STUCK_FLING = "2 5\nBB...\n.....\n";
export const FULL_DOMINO = "4 4\n....\n....\n....\n....\n";

export function grid(size: number, square: (row: number, col: number) => string): string {
  const line = (row: number) => Array.from({ length: size }, (_, col) => square(row, col)).join("");
  return `${size} ${size}\n${Array.from({ length: size }, (_, row) => line(row)).join("\n")}\n`;
}

/**
 * Two crowds that barely meet, so that the answer needs a search. A test that needs the search to
 * last holds it up with `stallSearches`, and does not count on the solver being slow.
 */
export const HARD_FLING = grid(16, (row, col) => {
  const inCrowd = row < 9 === col < 9 && (row + col) % 2 === 0;
  return inCrowd || (row === 8 && col === 9) ? "B" : ".";
});

/** Two crowds that never meet. Plain backtracking must try every position of both to learn that. */
export const SPLIT_CROWDS = grid(16, (row, col) =>
  row < 8 === col < 8 && (row + col) % 2 === 0 ? "B" : ".",
);
/** With `SPLIT_CROWDS`, the options of a walkthrough that takes many minutes. */
export const FAR_AHEAD = { algorithm: "backtrack", from: 200_000_000 };
