/** Where a board lies in a picture: its corners in pixels, clockwise from the top left. */
export interface Placement {
  corners: [x: number, y: number][];
  rows: number;
  cols: number;
}
/** The board in a picture, and how far to trust it. */
export interface PictureSetup {
  board: Setup;
  placement: Placement;
  /** Where evenly spaced points of the board lie, a row at a time from corner to corner. */
  mesh: [x: number, y: number][][];
  unsure: Spot[];
  /** The unsure places that could change the verdict, the most telling first. */
  questions: Spot[];
  /** False if the picture leaves open which squares are the board. A placement answers that. */
  isPlacementSure: boolean;
  /** Whether the placement is sure and there are no questions. */
  isSettled: boolean;
  notes: Message[];
  warning: Message | undefined;
  /** For a maze that was traced. Each of its `questions` has the patch that answers it. */
  tracing?: { wallWidth: number; corridorWidth: number; patches: Stroke[]; floor: number[] };
}
/** A wall or a gap that a person painted on a picture, in its pixels. */
export interface Stroke {
  points: [x: number, y: number][];
  width: number;
  isWall: boolean;
}
export function traceMaze(
  width: number,
  height: number,
  rgba: Uint8Array,
  strokes: Stroke[],
): JobOf<PictureSetup>;
/** Those of the `unsure` places that could still change the verdict, the most telling first. */
export function pictureQuestions(puzzle: PuzzleKind, board: Setup, unsure: Spot[]): JobOf<Spot[]>;
export function checkPictureSize(width: number, height: number): void;
export function checkPictureFile(file: Uint8Array): void;
/** Refuses an SVG that is damaged or past a limit. Gives its size in its own units, and in pixels. */
export function checkSvg(text: string): [width: number, height: number][];
export function readPicture(
  puzzle: PuzzleKind,
  width: number,
  height: number,
  rgba: Uint8Array,
  placement: Placement | undefined,
): JobOf<PictureSetup>;
