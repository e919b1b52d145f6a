/** Where a board lies in a picture: its corners in pixels, clockwise from the top left. */
export interface Placement {
  corners: [x: number, y: number][];
  rows: number;
  cols: number;
}
/** The board in a picture, and how far to trust it. */
export interface SeenSetup {
  board: Setup;
  placement: Placement;
  /** Where evenly spaced points of the board lie, a row at a time from corner to corner. */
  mesh: [x: number, y: number][][];
  unsure: Spot[];
  notes: string[];
  warning: string | undefined;
}
export function checkPictureSize(width: number, height: number): void;
export function checkPictureFile(file: Uint8Array): void;
export function readPicture(
  puzzle: PuzzleKind,
  width: number,
  height: number,
  rgba: Uint8Array,
  placement: Placement | undefined,
): JobOf<SeenSetup>;
