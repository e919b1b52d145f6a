// A board's size, as far as its text shows it without a reader.

/** A domino board may be written as its side, and then a list of squares. */
const SIDE_AND_SQUARES = /^\s*(\d+)\s*(\n\s*\(?(\d+[ ,]+\d+|[a-z]\d+)|$)/;

export function shapeOf(tag: string, text: string): { rows: number; cols: number } {
  const lines = text.split("\n").filter((line) => /[^\d\s]/.test(line));
  const drawing = lines.join("");
  if (drawing === "" || /[\d,]/.test(drawing)) {
    const side = (tag === "gridproof-domino" && Number(SIDE_AND_SQUARES.exec(text)?.[1])) || 8;
    return { rows: side, cols: side };
  }
  const width = Math.max(...lines.slice(0, 3).map((line) => line.trim().length));
  const posts = lines[0]?.match(/\+/g)?.length ?? 0;
  if (posts > 1) return { rows: (lines.length - 1) / 2, cols: posts - 1 };
  if (/[|│┃]/.test(drawing)) return { rows: lines.length - 1, cols: (width - 1) / 2 };
  const isSpaced = /^\s*\S( \S)+\s*$/.test(lines[0] ?? "");
  return { rows: lines.length, cols: isSpaced ? (width + 1) / 2 : width };
}
