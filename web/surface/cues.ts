// What follows the pointer and the keys on any board. It is never part of a saved figure.

import type { Advice, Direction, Square } from "#wasm";
import type { Frame } from "./frame.ts";
import { type Box, boxAround, OFFSETS, type Point, shifted } from "./geometry.ts";
import { type ColourName, cssColour } from "./palette.ts";

export function paintCursor(frame: Frame, square: Square): void {
  traceSquare(frame, square, 0.02, 0.12);
  stroke(frame, "panel", 0, 6);
  stroke(frame, "ink", 0, 2.5);
  paintBeacon(frame, boxAround([square]), "ink");
}

export function paintHeld(frame: Frame, square: Square): void {
  traceCircle(frame, square, 0.42);
  stroke(frame, "mark", 0.05, 2);
}

export function paintPickRing(frame: Frame, square: Square): void {
  traceCircle(frame, square, 0.36);
  stroke(frame, "accent", 0.05, 2);
}

export function paintWays(frame: Frame, square: Square, ways: readonly Direction[]): void {
  frame.context.beginPath();
  for (const way of ways) traceChevron(frame, shifted(square, way, 0.66), way, 0.13);
  stroke(frame, "mark", 0.07, 2);
}

/** The squares at which a hint says to look. */
export function paintArea(frame: Frame, area: readonly Square[]): void {
  for (const square of area) {
    traceSquare(frame, square, 0.05, 0.18);
    frame.context.fillStyle = cssColour(frame.palette["second-mark"], 0.2);
    frame.context.fill();
    stroke(frame, "second-mark", 0.04, 1.5);
  }
  if (area.length > 0) paintBeacon(frame, boxAround(area), "second-mark");
}

/** Pieces to lift show at once. Otherwise the second stage shows where to look, and the third the move. */
export function paintAdvice(frame: Frame, { area, lift, next }: Advice, stages: number): void {
  if (stages < (lift.length > 0 ? 1 : 2) || area.length === 0) return;
  paintArea(frame, area);
  for (const square of lift) paintArrow(frame, shifted(square, "down", 0.22), "up", 0.44, "mark");
  if (next && stages >= 3) paintArrow(frame, next.from, next.direction, 1.15, "second-mark");
}

function paintArrow(
  frame: Frame,
  from: Point,
  way: Direction,
  length: number,
  colour: ColourName,
): void {
  const tip = shifted(from, way, length);
  frame.context.beginPath();
  frame.context.moveTo(...middle(frame, from));
  frame.context.lineTo(...middle(frame, tip));
  traceChevron(frame, tip, way, 0.18);
  stroke(frame, "panel", 0.15, 3);
  stroke(frame, colour, 0.1, 1.5);
}

/** A ring round squares that are too small to find at this zoom. */
function paintBeacon(frame: Frame, box: Box, colour: ColourName): void {
  const span = Math.max(box.bottom - box.top, box.right - box.left) * frame.cell;
  if (span > 20 * frame.ratio || frame.cell > 8 * frame.ratio) return;
  const centre: Point = [(box.top + box.bottom - 1) / 2, (box.left + box.right - 1) / 2];
  traceCircle(frame, centre, (18 * frame.ratio) / frame.cell);
  stroke(frame, "panel", 0, 7);
  stroke(frame, colour, 0, 3);
}

function middle({ x, y, cell }: Frame, [row, col]: Point): [x: number, y: number] {
  return [x + (col + 0.5) * cell, y + (row + 0.5) * cell];
}

function traceSquare(frame: Frame, [row, col]: Square, inset: number, radius: number): void {
  const { context, cell, x, y } = frame;
  const gap = Math.max(1, Math.round(inset * cell));
  const side = cell - 2 * gap;
  context.beginPath();
  context.roundRect(x + col * cell + gap, y + row * cell + gap, side, side, radius * cell);
}

function traceCircle(frame: Frame, at: Point, radius: number): void {
  frame.context.beginPath();
  frame.context.arc(...middle(frame, at), radius * frame.cell, 0, 2 * Math.PI);
}

function traceChevron(frame: Frame, tip: Point, direction: Direction, size: number): void {
  const [down, right] = OFFSETS[direction];
  const [row, col] = shifted(tip, direction, -size);
  frame.context.moveTo(...middle(frame, [row + right * size, col + down * size]));
  frame.context.lineTo(...middle(frame, tip));
  frame.context.lineTo(...middle(frame, [row - right * size, col - down * size]));
}

/** Strokes the current path, never thinner than `least` CSS pixels. */
function stroke(frame: Frame, colour: ColourName, width: number, least: number): void {
  const { context, cell, ratio, palette } = frame;
  context.strokeStyle = cssColour(palette[colour]);
  context.lineWidth = Math.max(least * ratio, Math.round(width * cell));
  context.lineCap = context.lineJoin = "round";
  context.stroke();
}
