// Where the board lies on the canvas. All lengths are device pixels, so that lines stay sharp.

import { type Box, clamp, type GridSize, type Point, type Rect } from "./geometry.ts";

// In CSS pixels.
const GUTTER = 22;
const DIGIT_WIDTH = 7;
const LARGEST_CELL = 104;
const COMFORTABLE_CELL = 16;
const SMALLEST_EDITABLE_CELL = 5;
const THINNEST_BOARD = 12;

const SMALLEST_DETAILED_CELL = 6;
const MOST_DETAILED_CELLS = 16_000;

export class Viewport {
  /** The side of a square. */
  cell = 1;
  /** The board's top left corner. */
  x = 0;
  y = 0;
  /** The part of the canvas inside the labels. */
  readonly area: Rect;
  private readonly fitted: number;
  /** `cell` before rounding, so that many small zoom steps add up. */
  private exactCell = 1;

  constructor(
    readonly size: GridSize,
    readonly width: number,
    readonly height: number,
    readonly ratio: number,
    /** In place of the room for labels. */
    margin?: number,
  ) {
    const labelWidth = Math.max(GUTTER, 10 + `${size.rows}`.length * DIGIT_WIDTH);
    const left = margin ?? Math.round(labelWidth * ratio);
    const top = margin ?? Math.round(GUTTER * ratio);
    const right = margin ?? Math.round((GUTTER / 2) * ratio);
    const [across, down] = [Math.max(1, width - left - right), Math.max(1, height - 2 * top)];
    this.area = { x: left, y: top, width: across, height: down };
    this.fitted = Math.min(across / size.cols, down / size.rows, LARGEST_CELL * ratio);
    // A very long board would fit as a hairline, so it opens at its start instead.
    const isHairline = this.fitted * Math.min(size.rows, size.cols) < THINNEST_BOARD * ratio;
    this.setCell(isHairline ? COMFORTABLE_CELL * ratio : this.fitted);
    this.moveTo(left, top);
  }

  get canZoom(): boolean {
    return this.fitted < COMFORTABLE_CELL * this.ratio;
  }

  get isZoomed(): boolean {
    return this.exactCell > this.fitted;
  }

  get canPointAtSquares(): boolean {
    return this.cell >= SMALLEST_EDITABLE_CELL * this.ratio;
  }

  get isDetailed(): boolean {
    const cols = Math.min(this.size.cols, this.area.width / this.cell);
    const rows = Math.min(this.size.rows, this.area.height / this.cell);
    return this.cell >= SMALLEST_DETAILED_CELL && rows * cols <= MOST_DETAILED_CELLS;
  }

  pointAt(x: number, y: number): Point {
    return [(y - this.y) / this.cell, (x - this.x) / this.cell];
  }

  /** The squares that touch `rect`, and `margin` more on each side. */
  squaresIn({ x, y, width, height }: Rect, margin = 0): Box {
    const [top, left] = this.pointAt(x, y);
    const [bottom, right] = this.pointAt(x + width, y + height);
    return {
      top: Math.max(0, Math.floor(top) - margin),
      left: Math.max(0, Math.floor(left) - margin),
      bottom: Math.min(this.size.rows, Math.ceil(bottom) + margin),
      right: Math.min(this.size.cols, Math.ceil(right) + margin),
    };
  }

  panBy(right: number, down: number): void {
    this.moveTo(this.x + right, this.y + down);
  }

  /** Zooms about a pixel, by default the middle one. */
  zoomBy(factor: number, x = this.width / 2, y = this.height / 2): void {
    if (!this.canZoom) return;
    const [row, col] = this.pointAt(x, y);
    this.setCell(this.exactCell * factor);
    this.moveTo(x - col * this.cell, y - row * this.cell);
  }

  /** Zooms in on a pixel until squares are easy to point at. */
  zoomToEdit(x: number, y: number): void {
    this.zoomBy((COMFORTABLE_CELL * this.ratio) / this.exactCell, x, y);
  }

  /** Fills the view with `box` and its surroundings. */
  frame({ top, left, bottom, right }: Box): void {
    const { area, ratio } = this;
    const fit = Math.min(area.width / (right - left + 4), area.height / (bottom - top + 4));
    this.setCell(Math.min(fit, 2 * COMFORTABLE_CELL * ratio));
    this.centreOn([(top + bottom) / 2, (left + right) / 2]);
  }

  /** Pans no further than it takes to show the square at `row` and `col`. */
  reveal([row, col]: Point): void {
    const { area, cell } = this;
    this.moveTo(
      clamp(this.x, area.x - col * cell, area.x + area.width - (col + 1) * cell),
      clamp(this.y, area.y - row * cell, area.y + area.height - (row + 1) * cell),
    );
  }

  /** Takes over the zoom and the centre of the view that this one replaces. */
  follow(old: Viewport): void {
    if (!old.isZoomed || !this.canZoom) return;
    const { x, y, width, height } = old.area;
    this.setCell((old.exactCell * this.ratio) / old.ratio);
    this.centreOn(old.pointAt(x + width / 2, y + height / 2));
  }

  private centreOn([row, col]: Point): void {
    const { area, cell } = this;
    this.moveTo(area.x + area.width / 2 - col * cell, area.y + area.height / 2 - row * cell);
  }

  private setCell(cell: number): void {
    const largest = Math.max(this.fitted, 4 * COMFORTABLE_CELL * this.ratio);
    this.exactCell = clamp(cell, this.fitted, largest);
    this.cell = this.exactCell >= 4 ? Math.floor(this.exactCell) : this.exactCell;
  }

  private moveTo(x: number, y: number): void {
    const place = (wanted: number, start: number, room: number, length: number): number =>
      Math.round(
        length <= room ? start + (room - length) / 2 : clamp(wanted, start + room - length, start),
      );
    this.x = place(x, this.area.x, this.area.width, this.size.cols * this.cell);
    this.y = place(y, this.area.y, this.area.height, this.size.rows * this.cell);
  }
}
