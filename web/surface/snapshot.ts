// The whole board as a still picture, by default on white, for saving and printing.

import { rulersDrawing } from "../engine/drawing.ts";
import { clamp } from "./geometry.ts";
import { paintDrawing } from "./paint.ts";
import { cssColour, LIGHT_PALETTE, type Palette } from "./palette.ts";
import { contextOf, frameFor, type Scene } from "./scene.ts";
import { Viewport } from "./viewport.ts";

const RATIO = 2;
const MARGIN = 128;
const THUMBNAIL_MARGIN = 2;
/** Phones refuse larger canvases. */
const LONGEST_SIDE = 3900;

/** With a `longestSide`, in pixels, it is a thumbnail. That has no labels, nor has a maze to walk. */
export function snapshot(
  scene: Scene,
  { longestSide, palette = LIGHT_PALETTE }: { longestSide?: number; palette?: Palette } = {},
): HTMLCanvasElement {
  const { board } = scene.drawing;
  const longest = Math.max(board.rows, board.cols);
  const cell = longestSide
    ? (longestSide - 2 * THUMBNAIL_MARGIN) / longest
    : Math.min(clamp(1400 / longest, 16, 160), LONGEST_SIDE / longest);
  const margin = longestSide ? 2 * THUMBNAIL_MARGIN : MARGIN;
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(board.cols * cell) + margin;
  canvas.height = Math.ceil(board.rows * cell) + margin;
  const view = longestSide
    ? new Viewport(board, canvas.width, canvas.height, 1, THUMBNAIL_MARGIN)
    : new Viewport(board, canvas.width, canvas.height, RATIO);
  view.zoomBy(0);
  const context = contextOf(canvas);
  context.fillStyle = cssColour(palette.panel);
  context.fillRect(0, 0, canvas.width, canvas.height);
  const frame = frameFor(context, scene, view, palette);
  paintDrawing(frame, scene.drawing);
  if (scene.marks) paintDrawing(frame, scene.marks);
  if (!longestSide && board.goal !== "route")
    paintDrawing({ ...frame, area: view.area }, rulersDrawing(board));
  return canvas;
}
