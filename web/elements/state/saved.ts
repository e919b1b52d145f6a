// A state as JSON. It holds no words for a reader: restoring works those out again.

import type { PuzzleKind } from "#wasm";
import type { Board } from "../../engine/board.ts";
import type { SavedBoard } from "../../engine/writing.ts";
import type { JsonObject, Mode, SavedGame, SavedState, Step } from "../interface.ts";
import { allGames } from "./history.ts";
import type { BoardPicture } from "./picture.ts";
import { MOST_STEPS_EACH_WAY, savedGame } from "./saved-game.ts";
import type { Origin, Source, Stage, State, View } from "./state.ts";
import { layerOf, sourceOf, stepOf } from "./state.ts";

export const VERSION = 2;
// Saving happens at every change, so these bound its cost.
const MOST_SQUARES_EACH_WAY = 2 ** 21;
const LONGEST_TEXT = 100_000;

/** A number that names a code, a board, an origin or a reading is its place in that table. */
export interface Version2 {
  version: number;
  puzzle: PuzzleKind;
  mode: Mode;
  codes: string[];
  boards: { code: number; changes?: SavedBoard["changes"] }[];
  /** `text` is `"file"` for the file's boards. */
  origins: { isSecret: boolean; text?: "file" | SavedText }[];
  /** The history of boards, oldest first. */
  line: { board: number; origin: number; place?: number; picture?: EarlierPicture }[];
  now: number;
  games: { code: string; game: SavedGame }[];
  picture?: BoardPicture;
  readings: JsonObject[];
  shows: View["shows"];
  /** Version 1 showed the answer after a wrong claim too. */
  isRight?: boolean;
  layer?: { id: string; picks: string; seed: number };
  algorithm?: string;
  step?: Step;
  hidesChequer: boolean;
  file?: string;
  fileReading?: string;
  output?: string;
  draft?: { text: string; reading?: string; isInBox: boolean; hasFailed: boolean };
  tools: JsonObject;
}

export interface SavedText {
  text: string;
  reading?: string;
  isJudgeInput: boolean;
  /** Whether the reader had notes or other readings to offer, so that it must read the text again. */
  hasNotes: boolean;
}

/** Another stage of the present picture. `imageLength` tells if the host has since swapped the image. */
interface EarlierPicture {
  imageLength: number;
  reading: number;
  unsure: BoardPicture["unsure"];
}

/** What saving needs of the core. */
export interface Encoder {
  board(board: Board): SavedBoard;
  code(board: Board): string;
}

/** The stages nearest to the present, which come last, as far as the limits allow. */
function nearest(stages: readonly Stage[], now: Stage): Stage[] {
  const bases = new Set([now.board.base]);
  let squares = 0;
  const recent = stages.slice(-MOST_STEPS_EACH_WAY);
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

function savedText(source: Source | undefined, state: State): "file" | SavedText | undefined {
  if (source && source === state.file) return "file";
  if (!source || source !== sourceOf(state.history.now)) return undefined;
  const { text, reading, isJudgeInput, boards, notes, alternatives } = source;
  if (boards.length > 1 || text.length > LONGEST_TEXT) return undefined;
  return { text, reading, isJudgeInput, hasNotes: notes.length + alternatives.length > 0 };
}

export function savedState(state: State, encoder: Encoder): SavedState {
  const { history, view, file, draft, output, tools } = state;
  const { now } = history;
  const past = nearest(history.past, now);
  const [codes, boards, origins]: [string[], Board[], Origin[]] = [[], [], []];
  const readings: JsonObject[] = [];
  const earlierPicture = ({ picture }: Stage): EarlierPicture | undefined => {
    if (!picture || picture.image !== now.picture?.image) return undefined;
    const { image, reading, unsure } = picture;
    return { imageLength: image.length, reading: placeIn(readings, reading), unsure };
  };
  const line = [...past, now, ...nearest(history.future, now).reverse()].map((stage) => ({
    board: placeIn(boards, stage.board),
    origin: placeIn(origins, stage.origin),
    place: stage.place,
    picture: stage === now ? undefined : earlierPicture(stage),
  }));
  const layer = layerOf(view);
  const saved: Version2 = {
    version: VERSION,
    puzzle: now.board.puzzle,
    mode: view.mode,
    codes,
    boards: boards
      .map(encoder.board)
      .map(({ code, changes }) => ({ code: placeIn(codes, code), changes })),
    origins: origins.map(({ isSecret, source }) => ({ isSecret, text: savedText(source, state) })),
    line,
    now: past.length,
    games: allGames(history)
      .slice(-2 * MOST_STEPS_EACH_WAY - 1)
      .map(({ board, game }) => ({ code: encoder.code(board), game: savedGame(game) })),
    picture: now.picture,
    readings,
    shows: view.shows,
    isRight: view.shows === "claim" || undefined,
    layer: layer && { ...layer, picks: layer.picks.join(" ") },
    algorithm: view.shows === "walkthrough" ? view.algorithm : undefined,
    step: stepOf(view),
    hidesChequer: state.hidesChequer,
    file: file?.text,
    fileReading: file?.reading,
    output: output && output.length <= LONGEST_TEXT ? output : undefined,
    tools,
  };
  if (draft && draft.text.length <= LONGEST_TEXT) {
    const { text, reading, isInBox, error } = draft;
    saved.draft = { text, reading, isInBox, hasFailed: error !== undefined };
  }
  return saved as unknown as SavedState;
}
