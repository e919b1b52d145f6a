/**
 * Whether a box has room for the panel beside the board, in pixels at the usual size of text. On an
 * upright tablet the board does better with the whole width.
 */
export function fitsBeside(width: number, height: number): boolean {
  return width >= 1000 || (width >= 660 && width > 0.9 * height);
}
