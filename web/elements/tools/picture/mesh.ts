// Between places on a board and pixels of the picture that it was read from.

import type { Placement, Point, Spot } from "#wasm";
import { between, clamp, distance, shifted } from "../../../surface/geometry.ts";
import { canvasOf } from "./image.ts";
import type { Layout } from "./layout.ts";

export type Pixel = [x: number, y: number];

const LONGEST_FLAT_SIDE = 2560;
/** The mesh is nearly even, so a few steps of Newton's method undo it. */
const NEWTON_STEPS = 6;

/** The pixel at `x`, `y`, which are in squares. */
export function pixelAt({ mesh, placement }: Layout, x: number, y: number): Pixel {
  const steps = mesh.length - 1;
  const [across, down] = [(x / placement.cols) * steps, (y / placement.rows) * steps];
  const [col, row] = [across, down].map((at) => clamp(Math.floor(at), 0, steps - 1)) as Pixel;
  const along = (line: Pixel[] = []): Pixel =>
    between(line[col] as Pixel, line[col + 1] as Pixel, across - col);
  return between(along(mesh[row]), along(mesh[row + 1]), down - row);
}

/** The pixel in the middle of a square or a wall. */
export function pixelOf(layout: Layout, { square, side }: Spot): Pixel {
  const [row, col] = side ? shifted(square, side, 0.5) : square;
  return pixelAt(layout, col + 0.5, row + 0.5);
}

/** The place on the board, or beyond it, that lies at `pixel`. */
export function pointAt(layout: Layout, [pixelX, pixelY]: Pixel): Point {
  let [x, y] = [layout.placement.cols / 2, layout.placement.rows / 2];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const [hereX, hereY] = pixelAt(layout, x, y);
    const offset = ([toX, toY]: Pixel): Pixel => [toX - hereX, toY - hereY];
    const [[a, b], [c, d]] = [offset(pixelAt(layout, x + 1, y)), offset(pixelAt(layout, x, y + 1))];
    const [right, down] = offset([pixelX, pixelY]);
    x += (right * d - down * c) / (a * d - b * c);
    y += (down * a - right * b) / (a * d - b * c);
  }
  return [y, x];
}

/** The shorter side of a square, in pixels. */
export function pitchOf({ placement }: Layout): number {
  const [across, down] = extentOf(placement);
  return Math.min(across / placement.cols, down / placement.rows);
}

/** The board's width and height in pixels. */
function extentOf({ corners }: Placement): Pixel {
  const [origin, right, , below] = corners as [Pixel, Pixel, Pixel, Pixel];
  return [distance(origin, right), distance(origin, below)];
}

/** The board's part of the picture, straightened a piece of the mesh at a time. */
export function flattened(bitmap: ImageBitmap, layout: Layout): HTMLCanvasElement {
  const extent = extentOf(layout.placement);
  const scale = Math.min(1, LONGEST_FLAT_SIDE / Math.max(...extent));
  const [width, height] = extent.map((side) => Math.max(1, Math.round(side * scale))) as Pixel;
  const [context, steps] = [canvasOf(width, height), layout.mesh.length - 1];
  const [across, down] = [Math.ceil(width / steps), Math.ceil(height / steps)];
  const source = (x: number, y: number): Pixel =>
    pixelAt(layout, (x / width) * layout.placement.cols, (y / height) * layout.placement.rows);
  for (let top = 0; top < height; top += down) {
    for (let left = 0; left < width; left += across) {
      const [x, y] = source(left, top);
      const slope = ([toX, toY]: Pixel, run: number): Pixel => [(toX - x) / run, (toY - y) / run];
      const rightwards = slope(source(left + across, top), across);
      const downwards = slope(source(left, top + down), down);
      const toPicture = new DOMMatrix([...rightwards, ...downwards, x, y]).translate(-left, -top);
      context.save();
      context.beginPath();
      context.rect(left, top, across, down);
      context.clip();
      context.setTransform(toPicture.inverse());
      context.drawImage(bitmap, 0, 0);
      context.restore();
    }
  }
  return context.canvas;
}

/** The lines between the squares, in perspective, as the path of an SVG. */
export function gridPath({ corners, rows, cols }: Placement, mostLines: number): string {
  const corner = (index: number): Pixel => corners[index % 4] as Pixel;
  // A corner is as far from the camera as the turn at the corner across from it is large.
  const depth = (index: number): number => {
    const [[ax, ay], [bx, by], [cx, cy]] = [
      corner(index + 1),
      corner(index + 2),
      corner(index + 3),
    ];
    return Math.abs((bx - ax) * (cy - by) - (by - ay) * (cx - bx)) || 1;
  };
  const along = (from: number, to: number, share: number): Pixel => {
    const [near, far] = [(1 - share) * depth(from), share * depth(to)];
    return between(corner(from), corner(to), far / (near + far));
  };
  const lines = (count: number, from: number, to: number): string[] =>
    Array.from({ length: count > mostLines ? 0 : count - 1 }, (_, line) => {
      const share = (line + 1) / count;
      return `M${along(0, from, share)}L${along(to, 2, share)}`;
    });
  return [...lines(cols, 1, 3), ...lines(rows, 3, 1)].join("");
}
