// A state as JSON, and back. Every version that has been released must go on opening.

import type { Direction, Move, PuzzleKind, Reading } from "#wasm";
import { type Board, sameBoard } from "../../engine/board.ts";
import type { SavedBoard } from "../../engine/writing.ts";
import { toCount, toMode, toName, toPicks, toStep } from "../attributes.ts";
import type { JsonObject, Mode, SavedState, Step } from "../interface.ts";
import type { Draft, Origin, Position, Source, State, View } from "./state.ts";
import { layerOf, sourceOf, stepOf } from "./state.ts";
import { freshView } from "./view.ts";

const VERSION = 1;
// Saving happens at every change, so these bound its cost. The current position is always whole.
const MOST_STEPS_EACH_WAY = 200;
const MOST_SQUARES_EACH_WAY = 2 ** 21;
const LONGEST_TEXT = 100_000;

interface Version1 {
  version: number;
  puzzle: PuzzleKind;
  mode: Mode;
  codes: string[];
  boards: { code: number; changes?: SavedBoard["changes"] }[];
  /** `text` is `"file"` for the file's boards. */
  origins: { isSecret: boolean; text?: "file" | SavedText }[];
  /** Oldest first. A game is the first `kept` moves of the one before it, and then `moves`. */
  line: { board: number; origin: number; place?: number; kept: number; moves: SavedMove[] }[];
  now: number;
  shows: View["shows"];
  isRight?: boolean;
  layer?: { id: string; picks: string; seed: number };
  algorithm?: string;
  step?: Step;
  hidesChequer: boolean;
  file?: string;
  fileReading?: string;
  output?: string;
  draft?: Draft;
  tools: JsonObject;
}

type SavedText = Omit<Source, "boards">;
type SavedMove = [row: number, col: number, direction: Direction];

/** What restoring needs of the core. Each throws if it is given something damaged. */
export interface Decoder {
  board(saved: SavedBoard): Board;
  checkGame(board: Board, moves: readonly Move[]): unknown;
  read(text: string, reading: string | undefined): Promise<Source>;
}

/** The positions nearest to the present, which come last, as far as the limits allow. */
function nearest(positions: readonly Position[], now: Position): Position[] {
  const bases = new Set([now.board.base]);
  let squares = 0;
  const recent = positions.slice(-MOST_STEPS_EACH_WAY);
  const tooFar = recent.findLastIndex(({ board: { base } }) => {
    if (!bases.has(base)) squares += base.length;
    bases.add(base);
    return squares > MOST_SQUARES_EACH_WAY;
  });
  return recent.slice(tooFar + 1);
}

/** The place of `value` in `table`, to which it is added if it is new. */
function placeIn<Value>(table: Value[], value: Value): number {
  const place = table.lastIndexOf(value);
  return place < 0 ? table.push(value) - 1 : place;
}

function sharedMoves(one: readonly Move[], other: readonly Move[]): number {
  const differs = one.findIndex((move, index) => move !== other[index]);
  return differs < 0 ? one.length : differs;
}

export function savedState(state: State, saveBoard: (board: Board) => SavedBoard): SavedState {
  const { history, view, file, draft, tools } = state;
  const { now } = history;
  const past = nearest(history.past, now);
  const positions = [...past, now, ...nearest(history.future, now).reverse()];
  const [codes, boards, origins]: [string[], Board[], Origin[]] = [[], [], []];
  const line = positions.map(({ board, origin, place, moves }, index) => {
    const kept = sharedMoves(moves, positions[index - 1]?.moves ?? []);
    const added = moves.slice(kept).map(({ from, direction }): SavedMove => [...from, direction]);
    return {
      board: placeIn(boards, board),
      origin: placeIn(origins, origin),
      place,
      kept,
      moves: added,
    };
  });
  const textOf = (source: Source | undefined): "file" | SavedText | undefined => {
    if (source && source === file) return "file";
    if (!source || source !== sourceOf(now) || source.text.length > LONGEST_TEXT) return undefined;
    const { boards, ...text } = source;
    return boards.length === 1 ? text : undefined;
  };
  const layer = layerOf(view);
  const saved: Version1 = {
    version: VERSION,
    puzzle: now.board.puzzle,
    mode: view.mode,
    codes,
    boards: boards
      .map(saveBoard)
      .map(({ code, changes }) => ({ code: placeIn(codes, code), changes })),
    origins: origins.map(({ isSecret, source }) => ({ isSecret, text: textOf(source) })),
    line,
    now: past.length,
    shows: view.shows,
    isRight: view.shows === "claim" ? view.isRight : undefined,
    layer: layer && { ...layer, picks: layer.picks.join(" ") },
    algorithm: view.shows === "walkthrough" ? view.algorithm : undefined,
    step: stepOf(view),
    hidesChequer: state.hidesChequer,
    file: file?.text,
    fileReading: file?.reading,
    output: state.output && state.output.length <= LONGEST_TEXT ? state.output : undefined,
    draft: draft && draft.text.length <= LONGEST_TEXT ? draft : undefined,
    tools,
  };
  return saved as unknown as SavedState;
}

/** Rejects with a clause that says why, if `value` is not a state of this puzzle's. */
export async function restoredState(
  value: unknown,
  puzzle: PuzzleKind,
  decoder: Decoder,
): Promise<State> {
  const saved = Object(value) as Version1;
  if (saved.version > VERSION) throw new Error("it comes from a newer Gridproof.");
  if (saved.version !== VERSION) throw new Error("it is not a saved state.");
  if (saved.puzzle !== puzzle) throw new Error("it belongs to another puzzle.");
  // The boards are stored whole, so they outlive a file that can no longer be read.
  const file =
    typeof saved.file === "string"
      ? await decoder.read(saved.file, toName(saved.fileReading)).catch(() => undefined)
      : undefined;
  try {
    const line = restoredLine(saved, file, decoder);
    const now = found(line, saved.now);
    return {
      history: { past: line.slice(0, saved.now), now, future: line.slice(saved.now + 1).reverse() },
      view: restoredView(saved),
      hidesAnswers: false,
      hidesChequer: saved.hidesChequer === true,
      file,
      output: typeof saved.output === "string" ? saved.output : undefined,
      draft: saved.draft && restoredDraft(saved.draft),
      tools: { ...saved.tools },
    };
  } catch (cause) {
    throw new Error("it is damaged.", { cause });
  }
}

function found<Value>(table: readonly Value[], place: number): Value {
  const value = Number.isInteger(place) ? table[place] : undefined;
  if (value === undefined) throw new RangeError(`There is no entry ${place}.`);
  return value;
}

function restoredLine(saved: Version1, file: Source | undefined, decoder: Decoder): Position[] {
  const boards = saved.boards.map(({ code, changes }) =>
    decoder.board({ code: found(saved.codes, code), changes }),
  );
  const current = found(boards, found(saved.line, saved.now).board);
  const origins = saved.origins.map(({ isSecret, text }) => ({
    isSecret: isSecret === true,
    source: text === "file" ? file : text && restoredText(text, current),
  }));
  let moves: readonly Move[] = [];
  return saved.line.map((each) => {
    const [board, origin] = [found(boards, each.board), found(origins, each.origin)];
    const added = each.moves.map(
      ([row, col, direction]): Move => ({ from: [row, col], direction }),
    );
    moves = [...moves.slice(0, each.kept), ...added];
    if (added.length > 0) decoder.checkGame(board, moves);
    const isItsBoard = sameBoard(origin.source?.boards[each.place ?? -1], board);
    return { board, moves, origin, place: isItsBoard ? each.place : undefined };
  });
}

function restoredText(saved: SavedText, board: Board): Source {
  const toReading = ({ name, label }: Reading): Reading => ({ name: `${name}`, label: `${label}` });
  return {
    text: String(saved.text),
    reading: toName(saved.reading),
    boards: [board],
    notes: saved.notes.map(String),
    alternatives: saved.alternatives.map(toReading),
    isJudgeInput: saved.isJudgeInput === true,
  };
}

function restoredDraft({ text, reading, isInBox, error }: Draft): Draft {
  return {
    text: String(text),
    reading: toName(reading),
    isInBox: isInBox === true,
    error: error && {
      message: `${error.message}`,
      line: toCount(error.line),
      column: toCount(error.column),
    },
  };
}

function restoredView(saved: Version1): View {
  const [mode, step, algorithm] = [
    toMode(saved.mode),
    toCount(saved.step),
    toName(saved.algorithm),
  ];
  const layer = saved.layer && {
    id: String(saved.layer.id),
    picks: toPicks(saved.layer.picks),
    seed: saved.layer.seed >>> 0,
  };
  const { shows } = saved;
  if (shows === "answer") return { shows, mode, layer, step };
  if (shows === "claim" && mode === "play") return { shows, mode, isRight: !!saved.isRight, step };
  if (shows === "walkthrough" && mode !== "play" && algorithm) {
    return { shows, mode, algorithm, step: toStep(saved.step) ?? 0 };
  }
  return freshView(mode, true, layer);
}
