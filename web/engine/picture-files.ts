// Tells pictures from text by their first bytes, since a file's type is often missing or wrong.

/** Enough to pass the comments that come before the root of an SVG. */
const START = 4096;
/** PNG, JPEG, GIF, BMP, WebP, TIFF, and the `ftyp` box of HEIC and AVIF. */
const SIGNATURE = /^(.PNG|\ufffd{3}|GIF8|BM|RIFF|II\*|MM\0\*|\0.{3}ftyp)/s;

export function isSvg(text: string): boolean {
  return /^\s*(?=<).*<svg[\s>]/s.test(text.slice(0, START));
}

export async function pictureKind(file: Blob): Promise<"svg" | "pixels" | undefined> {
  const start = await file.slice(0, START).text();
  if (isSvg(start)) return "svg";
  // A text could begin with the same letters, but has no zero in it.
  return SIGNATURE.test(start) && start.includes("\0") ? "pixels" : undefined;
}
