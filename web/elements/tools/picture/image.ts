// A picture's pixels: decoded for the screen, and encoded to be saved with its board.

import { contextOf } from "../../../surface/scene.ts";

/** A larger file is compressed further, though never made smaller in pixels. */
const MOST_KEPT_BYTES = 1_500_000;
const JPEG_QUALITIES = [0.8, 0.5, 0.25];
const PREVIEW_SIDE = 2000;
const THUMBNAIL_SIDE = 320;

export interface PictureImage {
  /** What the state holds. */
  url: string;
  bitmap: ImageBitmap;
  preview: HTMLCanvasElement;
  thumbnail: HTMLCanvasElement;
}

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

function scaled(source: ImageBitmap | HTMLCanvasElement, longest: number): HTMLCanvasElement {
  const scale = longest / Math.max(source.width, source.height);
  const context = canvasOf(Math.ceil(source.width * scale), Math.ceil(source.height * scale));
  // A maze with a pixel for each tile would blur.
  context.imageSmoothingEnabled = scale < 8;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

function imageOf(url: string, bitmap: ImageBitmap): PictureImage {
  const preview = scaled(bitmap, PREVIEW_SIDE);
  return { url, bitmap, preview, thumbnail: scaled(preview, THUMBNAIL_SIDE) };
}

/** The pixels alone are encoded afresh, so that a photograph's place and time are not kept. */
async function encoded(bitmap: ImageBitmap, isPhotograph: boolean): Promise<Blob> {
  const context = canvasOf(bitmap.width, bitmap.height);
  const encode = (type: string, quality?: number): Promise<Blob | null> =>
    new Promise((resolve) => context.canvas.toBlob(resolve, type, quality));
  context.drawImage(bitmap, 0, 0);
  let file = isPhotograph ? null : await encode("image/png");
  // A JPEG would make what is transparent black.
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "white";
  context.fillRect(0, 0, bitmap.width, bitmap.height);
  for (const quality of JPEG_QUALITIES) {
    if (!file || file.size > MOST_KEPT_BYTES) file = await encode("image/jpeg", quality);
  }
  if (!file) throw new Error("The canvas could not be encoded.");
  return file;
}

export async function keptImage(bitmap: ImageBitmap, original: Blob): Promise<PictureImage> {
  const file = await encoded(bitmap, /jpeg|heic|heif/.test(original.type));
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  return imageOf(String(reader.result), bitmap);
}

/** The URL is decoded here, since a page's policy may forbid fetching it. */
export async function restoredImage(url: string): Promise<PictureImage> {
  const text = atob(url.slice(url.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return imageOf(url, await createImageBitmap(new Blob([bytes])));
}
