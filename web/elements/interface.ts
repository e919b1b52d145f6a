// All that a page may use of an element. Every name here is a promise to users.

import type { Direction, Format, Move, PuzzleKind } from "#wasm";
import type { FigureStyle } from "../engine/figures.ts";
import type { Report } from "../engine/report.ts";
import type { WorkOptions } from "../engine/work-options.ts";
import type { BoardPicture } from "./state/picture.ts";

export type { BoardPicture };

export type Mode = "edit" | "play" | "view";

/** A number of steps from the start or, in a walkthrough, its key moment or its end. */
export type Step = number | "key" | "end";

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json | undefined };

/** An element's whole state as plain JSON. Only these fields are for others to read. */
export interface SavedState extends JsonObject {
  readonly version: number;
  readonly puzzle: PuzzleKind;
  readonly mode: Mode;
  /** The text of a file of many boards, which can be long and seldom changes. */
  readonly file?: string;
  /** The game on each board that has been played, with the board's link code. */
  readonly games: readonly { readonly code: string; readonly game: SavedGame }[];
}

export type SavedMove = readonly [row: number, col: number, direction: Direction];

/** The first `kept` moves of the neighbouring turn, and then `moves`. */
export type SavedTurn = { readonly kept: number; readonly moves: readonly SavedMove[] };

/** A game as plain JSON. */
export type SavedGame = {
  /** The moves that stand. */
  readonly moves: readonly SavedMove[];
  /** The turns that Undo and Redo lead to, nearest first. Each follows from the one before it. */
  readonly undo: readonly SavedTurn[];
  readonly redo: readonly SavedTurn[];
  /** Whether the player has rightly claimed that the board cannot be won. */
  readonly isClaimed: boolean;
  /** Which of a maze's two games it is. Moves that come without it are a search for a loop. */
  readonly goal?: "loop" | "route";
  /** The maze's other game, if that has begun. */
  readonly other?: SavedGame;
};

/** Text in any format that is read, a file or its bytes, or the `board=` code of a link. */
export type BoardSource = { text: string } | { file: Blob | Uint8Array } | { code: string };

export interface OpenOptions {
  /** The mode to open in. It changes with the board, so that no answer shows in between. */
  mode?: Mode;
  /** Keeps this board's answer back in every mode, until it is asked for. */
  isSecret?: boolean;
  /** `false` takes the board alone, as for an example: no notes, list or judge's word. */
  keepText?: boolean;
  /** Says how to read the text: names of readings, or terms such as `rows=2-9 wall=#`. */
  reading?: string;
  /** Is given an input that is plainly another puzzle's, to open elsewhere. It is then no error. */
  onOtherPuzzle?(puzzle: PuzzleKind, source: BoardSource): void;
}

/**
 * Why the state changed.
 * - `host`: the element's text or `board` was set. `restore`: `restore()` was called, or `game`
 *   or `picture` was set.
 * - `open`: another board was opened, by `open()`, Clear, the generator or a paste into Text.
 * - `edit`: the board was changed by hand. `pick`: another of the file's boards was chosen.
 * - `move`: the game changed. `history`: undo or redo.
 * - `view`: the mode, the answer, the layer, the step or a tool's own state changed.
 */
export type Cause = "host" | "restore" | "open" | "edit" | "pick" | "move" | "history" | "view";

/** How the board stands, for menus and lists. */
export interface Status {
  rows: number;
  cols: number;
  showsAnswer: boolean;
  /** Whether the board was opened as a puzzle, whose answer is kept back in every mode. */
  isSecret: boolean;
  /** How many moves stand in the game on this board, in any mode. */
  moves: number;
  /** Whether that game is won, by moves or by a right claim. */
  isWon: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface FigureOptions {
  /** The bare board, its answer, or by default whatever is on screen, a game or layer included. */
  show?: "board" | "answer" | "screen";
  /** Makes a thumbnail with no labels, of at most this many pixels each way. */
  thumbnail?: number;
}

/** The chequer and the marks are by default the element's own. */
export interface DrawingOptions extends FigureStyle, WorkOptions, Pick<FigureOptions, "show"> {
  /** This step of the walkthrough or the answer that is on screen, in place of the one on show. */
  step?: Step;
}

/** A still picture of the whole board on white, with the words that go with it. */
export interface Figure {
  canvas: HTMLCanvasElement;
  /** The puzzle's name, its question, and its rules in full. */
  title: string;
  question: string;
  rules: string;
  /** The verdict and the sentence for what is drawn. A bare board or a game has neither. */
  headline?: string;
  summary?: string;
  /** The moves of an answer, where each deserves a line. */
  steps: string[];
}

/** The events of the elements. All bubble, and cross shadow roots. */
export interface GridproofEvents<Kind extends PuzzleKind = PuzzleKind> {
  /** A person changed the board. `board` is its text. */
  "gridproof-change": CustomEvent<{ readonly board: string }>;
  /** The board's report is ready. It also fires while the answer is hidden. */
  "gridproof-verdict": CustomEvent<Report<Kind>>;
  /** The player won: by `moves`, or by rightly claiming that there is no solution. */
  "gridproof-solved": CustomEvent<{ moves: Move[]; claimed: boolean }>;
  /** The text could not be read (an `InputError`), or the engine failed (an `EngineError`). */
  "gridproof-error": CustomEvent<Error>;
  /** What `save()` gives has changed. The element's properties are already up to date. */
  "gridproof-state": CustomEvent<{ cause: Cause; boardChanged: boolean }>;
  /** A whole text was pasted into the text box. Cancel it to deal with the text yourself. */
  "gridproof-paste": CustomEvent<{ text: string } | { file: File }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends GridproofEvents {}
}

/**
 * The slots are `label` (beside the question, as for a level's number), `panel` (in the side
 * panel) and `won` (after a win).
 */
export interface BoardElement<Kind extends PuzzleKind = PuzzleKind> extends HTMLElement {
  readonly puzzle: Kind;
  /** The board as text. Setting it overrides the element's own text, and clears the history. */
  board: string;
  reading: string | undefined;
  mode: Mode;
  answer: "hidden" | "shown" | undefined;
  chequer: "hidden" | "shown" | undefined;
  theme: "light" | "dark" | "auto" | undefined;
  controls: string | undefined;
  layers: string | undefined;
  /** Your own labels, shaded squares and paths, as in `shade a1:b2; label c3 Here`. */
  marks: string | undefined;
  /** `figure` shows the board alone, with no frame, buttons or panel. */
  layout: "figure" | undefined;
  /** For a maze with two ends: the one game that is asked, played and answered. */
  goal: "loop" | "route" | undefined;
  /** A line under a figure. */
  caption: string | undefined;
  /** Keeps a reader's work on this board in the browser, under this name. */
  name: string | undefined;
  layer: string | undefined;
  /** The squares picked for the layer, such as a route's ends: `row,col row,col`, from 0. */
  picks: string | undefined;
  /** Which random choice a layer that shuffles shows. */
  seed: number | undefined;
  /** The algorithm to walk through, outside play mode. */
  algorithm: string | undefined;
  /** The step on show, of the walkthrough or of the answer's timeline. */
  step: Step | undefined;
  /** The report on the current board, or `null` until there is one. */
  readonly report: Report<Kind> | null;
  /** `null` until there is a board. */
  readonly status: Status | null;
  /**
   * The game on this board, or `null` until there is a board. A page that sets it takes over the
   * keeping of games, so the element forgets those of other boards. Illegal moves throw.
   */
  game: SavedGame | null;
  /** The picture that this board was read from, if any. */
  picture: BoardPicture | null;
  /** Whether a text, a link or a saved state is on its way to becoming the board. */
  readonly isOpening: boolean;

  /**
   * Opens a board as one step that Undo takes back, whether or not the element is in a page. A
   * board that was played before comes back with its game.
   *
   * Resolves to `false` if a later call overtook it. It rejects if the source cannot be read, and
   * the board stays. Unread text also stays, with its error, until `discardText()`.
   */
  open(source: BoardSource, options?: OpenOptions): Promise<boolean>;
  discardText(): void;
  /**
   * The position, mode, history, text and list of boards, or `null` until there is a board. It is
   * cheap enough to call at every `gridproof-state`. The oldest history is left out when long.
   */
  save(): SavedState | null;
  /**
   * Replaces the whole state with one that `save()` gave, in this or any earlier release. Resolves
   * to `false` if overtaken. A damaged or newer one rejects with the reason, and changes nothing.
   */
  restore(saved: unknown): Promise<boolean>;
  undo(): void;
  redo(): void;
  /**
   * For a clicker: goes on by showing a hidden answer and then each of its steps, or goes back the
   * same way. Says whether there was anywhere to go.
   */
  advance(way: 1 | -1): boolean;
  /** The board's code for a link, or `null` until there is a board. Its cost grows with the area. */
  linkCode(): string | null;
  /** The board as text or as a link's code, written off the page's thread. */
  write(format: Format | "link"): Promise<string>;
  /** `null` until there is a board or, for `show: "answer"`, a report. */
  figure(options?: FigureOptions): Figure | null;
  /** What is on screen, the bare board or the answer, as the text of an SVG or TikZ file. */
  draw(format: "svg" | "tikz", options?: DrawingOptions): Promise<string>;
  /** The same figure as a PNG, at twice its size. */
  draw(format: "png", options?: DrawingOptions): Promise<Blob>;
}
