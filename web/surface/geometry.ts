import type { Direction, Square } from "#wasm";

/** A place on the board in squares. `[0.5, 0.5]` is the middle of the top left square. */
export type Point = [row: number, col: number];

export interface GridSize {
  rows: number;
  cols: number;
}

/** A block of squares. `bottom` and `right` are just outside it. */
export interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A rectangle in device pixels. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const OFFSETS: Record<Direction, Point> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export function shifted([row, col]: Point, direction: Direction, distance = 1): Point {
  const [down, right] = OFFSETS[direction];
  return [row + down * distance, col + right * distance];
}

export function squareAt([row, col]: Point): Square {
  return [Math.floor(row), Math.floor(col)];
}

export function sameSquare(a: Square | undefined, b: Square | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

/** The distance in steps along rows and columns. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** The direction that points most nearly from `from` to `to`. */
export function heading(from: Point, to: Point): Direction {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(down) > Math.abs(right)) return down < 0 ? "up" : "down";
  return right < 0 ? "left" : "right";
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function boxAround(squares: readonly Square[]): Box {
  const box = { top: Infinity, left: Infinity, bottom: 0, right: 0 };
  for (const [row, col] of squares) {
    box.top = Math.min(box.top, row);
    box.left = Math.min(box.left, col);
    box.bottom = Math.max(box.bottom, row + 1);
    box.right = Math.max(box.right, col + 1);
  }
  return box;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
