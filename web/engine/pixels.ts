// A picture's file to its pixels, with the browser's own decoders.

import { message } from "../words/index.ts";
import { EngineError, pictureError } from "./errors.ts";
import type { Pixels } from "./picture-data.ts";
import { nextTask } from "./scheduler.ts";

/** The largest canvas that phones give, and a pixel for each tile of the largest maze. */
const MOST_KEPT = 4096 * 4096;
const LONGEST_KEPT = 16_384;
/** How many pixels are fetched before other events get a turn. */
const STRIP = 1 << 19;

/** Upright, and reduced by a whole factor if it is very large. Check its size first. */
export async function decodePixels(file: Blob): Promise<ImageBitmap> {
  const whole = await createImageBitmap(file).catch(() => {
    throw pictureError(message("picture-file-undecodable"));
  });
  const { width, height } = whole;
  const excess = Math.sqrt((width * height) / MOST_KEPT);
  const factor = Math.ceil(Math.max(excess, width / LONGEST_KEPT, height / LONGEST_KEPT));
  if (factor === 1) return whole;
  const [resizeWidth, resizeHeight] = [Math.ceil(width / factor), Math.ceil(height / factor)];
  const reduced = createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "medium" });
  return reduced.finally(() => whole.close());
}

/** Drawn as an image, an SVG runs no script and fetches nothing. The sizes are from `checkSvg`. */
export async function decodeSvg(text: string, [units, pixels]: number[][]): Promise<ImageBitmap> {
  const parsed = new DOMParser().parseFromString(text.trim(), "image/svg+xml");
  const root = parsed.documentElement;
  if (!(root instanceof SVGSVGElement) || parsed.querySelector("parsererror")) {
    throw pictureError(message("picture-file-svg-unparsed"));
  }
  // The core has not measured this HTML, and has made sure that plain shapes follow it.
  for (const html of parsed.querySelectorAll("foreignObject")) html.remove();
  const image = new Image(...(pixels ?? []));
  if (!root.hasAttribute("viewBox")) root.setAttribute("viewBox", `0 0 ${units?.join(" ")}`);
  root.setAttribute("width", `${image.width}`);
  root.setAttribute("height", `${image.height}`);
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  await image.decode().catch(() => {
    throw pictureError(message("picture-file-svg-forbidden"));
  });
  const context = contextFor(image.width, image.height);
  context.drawImage(image, 0, 0, image.width, image.height);
  return createImageBitmap(context.canvas);
}

/** In a page it is an element's, since Firefox asks for leave to read only those. */
function contextFor(width: number, height: number): CanvasRenderingContext2D {
  const canvas = globalThis.document?.createElement("canvas") ?? new OffscreenCanvas(0, 0);
  Object.assign(canvas, { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Firefox's `resistFingerprinting` gives noise for pixels. The slight noise of others is harmless. */
function checkReadBack(): void {
  const [context, colour] = [contextFor(8, 8), [200, 100, 50, 255]];
  context.fillStyle = `rgb(${colour.slice(0, 3)})`;
  context.fillRect(0, 0, 8, 8);
  const { data } = context.getImageData(0, 0, 8, 8);
  if (data.some((byte, index) => Math.abs(byte - (colour[index % 4] ?? 0)) > 8)) {
    throw new EngineError(message("picture-file-pixels-hidden"));
  }
}

export async function pixelsOf(bitmap: ImageBitmap, signal?: AbortSignal): Promise<Pixels> {
  checkReadBack();
  const { width, height } = bitmap;
  const rows = Math.min(height, Math.ceil(STRIP / width));
  const [context, data] = [contextFor(width, rows), new Uint8Array(4 * width * height)];
  context.globalCompositeOperation = "copy";
  for (let top = 0; top < height; top += rows) {
    signal?.throwIfAborted();
    context.drawImage(bitmap, 0, -top);
    data.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, 4 * width * top);
    await nextTask();
  }
  return { width, height, data };
}
