// What is drawn on the picture of a traced maze. The screen and the saved file share these shapes.

import { svg } from "lit";
import type { Spot, Square, Stroke } from "#wasm";
import { COLOURS } from "../../../surface/palette.ts";
import { t } from "../../../words/index.ts";
import { canvasOf } from "./image.ts";
import type { Layout, Tracing } from "./layout.ts";
import { type Pixel, pixelOf } from "./mesh.ts";

/** A path through the fine grid is a staircase, so each point is averaged with this many on each side. */
const SMOOTHED_STEPS = 2;
/** In the light theme's colours, since a picture does not follow the theme. */
const [LOOP, ROUTE, WALL] = [COLOURS.mark[0], COLOURS.piece[0], COLOURS["second-mark"][0]];
const [GOAL] = COLOURS.yes;
/** The least widths, as shares of the picture's longer side. */
const [THINNEST_LINE, SMALLEST_END] = [0.004, 0.034];

/** A line with round ends, in the picture's pixels. A dot may bear a letter. */
export interface TracedMark {
  points: Pixel[];
  width: number;
  colour: string;
  letter?: string;
}

export interface TracedEvidence {
  loop: readonly Square[];
  route: readonly Square[];
  /** Whether the route is a player's trail, with a dot at its head. */
  hasWalker: boolean;
  hint: readonly Square[];
  /** What cuts the ends apart. */
  wall: readonly Spot[];
  ends: readonly Pixel[];
  strokes: readonly Stroke[];
}

function smoothed(layout: Layout, squares: readonly Square[], isClosed: boolean): Pixel[] {
  const pixels = squares.map((square) => pixelOf(layout, { square }));
  const points = pixels.map((_, at): Pixel => {
    const reach = isClosed ? SMOOTHED_STEPS : Math.min(SMOOTHED_STEPS, at, pixels.length - 1 - at);
    const near = Array.from({ length: 2 * reach + 1 }, (_, step) =>
      pixels.at((at + step - reach) % pixels.length),
    );
    const mean = (axis: 0 | 1): number =>
      near.reduce((sum, it) => sum + (it?.[axis] ?? 0), 0) / near.length;
    return [mean(0), mean(1)];
  });
  return isClosed ? points.concat(points.slice(0, 1)) : points;
}

export function tracedMarks(
  layout: Layout & { tracing: Tracing },
  { width: across, height: down }: ImageBitmap,
  { loop, route, hasWalker, hint, wall, ends, strokes }: TracedEvidence,
): TracedMark[] {
  const [{ corridorWidth }, side] = [layout.tracing, Math.max(across, down)];
  const width = Math.max(0.34 * corridorWidth, THINNEST_LINE * side);
  const edged = (mark: TracedMark, colour = "white"): TracedMark[] => [
    { points: mark.points, width: mark.width + THINNEST_LINE * side, colour },
    mark,
  ];
  const letters = [t("picture-traced-start-letter"), t("picture-traced-goal-letter")];
  const dot = Math.max(0.9 * corridorWidth, SMALLEST_END * side);
  const walker = hasWalker && route.length > 1 ? smoothed(layout, route.slice(-1), false) : [];
  return [
    ...strokes.flatMap(({ points, width, isWall }) =>
      isWall
        ? edged({ points, width, colour: WALL })
        : edged({ points, width, colour: "white" }, WALL),
    ),
    ...edged({ points: smoothed(layout, loop, true), width: 1.3 * width, colour: LOOP }),
    // The route is the thinner, so that both show where they run together.
    ...edged({ points: smoothed(layout, route, false), width: 0.8 * width, colour: ROUTE }).slice(
      loop.length > 0 ? 1 : 0,
    ),
    ...edged({ points: smoothed(layout, hint, false), width, colour: WALL }),
    ...wall.map((spot) => ({ points: [pixelOf(layout, spot)], width: 1.3 * width, colour: WALL })),
    ...ends.flatMap((end, at) =>
      edged({ points: [end], width: dot, colour: at === 0 ? ROUTE : GOAL, letter: letters[at] }),
    ),
    ...edged({ points: walker, width: 1.8 * width, colour: ROUTE }),
  ].filter(({ points }) => points.length > 0);
}

/** The last step makes a dot of a single point. */
const pathOf = (points: Pixel[]): string => `M${points.join("L")}l0.01 0`;

export function asShapes(marks: TracedMark[]): unknown[] {
  return marks.map(({ points, width, colour, letter }) => {
    const [x, y] = points[0] ?? [];
    return svg`<path class="mark" d=${pathOf(points)} stroke=${colour} stroke-width=${width} />
      ${letter && svg`<text x=${x} y=${y} font-size=${0.7 * width}>${letter}</text>`}`;
  });
}

export function drawnOn(bitmap: ImageBitmap, marks: TracedMark[]): HTMLCanvasElement {
  const context = canvasOf(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  Object.assign(context, { lineCap: "round", lineJoin: "round", fillStyle: "white" });
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  for (const { points, width, colour, letter } of marks) {
    Object.assign(context, {
      lineWidth: width,
      strokeStyle: colour,
      font: `650 ${0.7 * width}px system-ui, sans-serif`,
    });
    context.stroke(new Path2D(pathOf(points)));
    if (letter && points[0]) context.fillText(letter, ...points[0]);
  }
  return context.canvas;
}
