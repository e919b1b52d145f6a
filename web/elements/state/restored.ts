// A state from its JSON. Every version that has been released must go on opening.

import type { PuzzleKind } from "#wasm";
import { type Board, sameBoard, withGoal } from "../../engine/board.ts";
import { EngineError, WordedError } from "../../engine/errors.ts";
import type { SavedBoard } from "../../engine/writing.ts";
import { message } from "../../words/index.ts";
import { toCount, toMode, toName, toPicks, toStep } from "../attributes.ts";
import { NO_GAME, standingAt } from "./history.ts";
import { toPicture } from "./picture.ts";
import { type SavedText, VERSION, type Version2 } from "./saved.ts";
import { restoredGame } from "./saved-game.ts";
import type { Draft, History, Moves, Source, Stage, State, View } from "./state.ts";
import { fromVersion1, type Version1 } from "./version-1.ts";
import { freshView } from "./view.ts";

/** What restoring needs of the core. Each throws if it is given something damaged. */
export interface Decoder {
  board(saved: SavedBoard): Board;
  code(board: Board): string;
  checkGame(board: Board, moves: Moves): unknown;
  read(text: string, reading: string | undefined): Promise<Source>;
}

/** Rejects with the reason, if `value` is not a state of this puzzle's. */
export async function restoredState(
  value: unknown,
  puzzle: PuzzleKind,
  decoder: Decoder,
): Promise<State> {
  const given = Object(value) as Version1 & Version2;
  if (given.version > VERSION) throw new WordedError(message("saved-newer"));
  if (given.version !== 1 && given.version !== VERSION)
    throw new WordedError(message("saved-not-a-state"));
  if (given.puzzle !== puzzle) throw new WordedError(message("saved-other-puzzle"));
  try {
    const boards = given.boards.map(({ code, changes }) =>
      decoder.board({ code: entry(given.codes, code), changes }),
    );
    const codeOf = (board: number): string => decoder.code(entry(boards, board));
    const saved = given.version === 1 ? fromVersion1(given, codeOf) : given;
    // The boards are stored whole, so they outlive a file that can no longer be read. Its text is
    // then shown with the reason.
    const listed = typeof saved.file === "string" && {
      text: saved.file,
      reading: toName(saved.fileReading),
    };
    const file = listed
      ? await decoder.read(listed.text, listed.reading).catch(() => undefined)
      : undefined;
    const unread = listed && !file ? { ...listed, isInBox: false, hasFailed: true } : undefined;
    const draft = saved.draft ?? unread;
    return {
      history: await restoredHistory(saved, boards, file, decoder),
      view: restoredView(saved),
      hidesAnswers: false,
      hidesChequer: saved.hidesChequer === true,
      file,
      output: typeof saved.output === "string" ? saved.output : undefined,
      draft: draft && (await restoredDraft(draft, decoder)),
      tools: { ...saved.tools },
    };
  } catch (cause) {
    if (cause instanceof EngineError) throw cause;
    throw new WordedError(message("saved-damaged"), { cause });
  }
}

function entry<Value>(table: readonly Value[], place: number): Value {
  const value = Number.isInteger(place) ? table[place] : undefined;
  if (value === undefined) throw new RangeError(`There is no entry ${place}.`);
  return value;
}

async function restoredHistory(
  saved: Version2,
  boards: Board[],
  file: Source | undefined,
  decoder: Decoder,
): Promise<History> {
  const current = entry(boards, entry(saved.line, saved.now).board);
  const origins = await Promise.all(
    saved.origins.map(async ({ isSecret, text }) => ({
      isSecret: isSecret === true,
      source: text === "file" ? file : text && (await restoredText(text, current, decoder)),
    })),
  );
  const picture = toPicture(saved.picture);
  const line = saved.line.map(({ place, picture: earlier, ...each }): Stage => {
    const [board, origin] = [entry(boards, each.board), entry(origins, each.origin)];
    const hasImage = earlier && earlier.imageLength === picture?.image.length;
    return {
      board,
      origin,
      place: sameBoard(origin.source?.boards[place ?? -1], board) ? place : undefined,
      picture: hasImage
        ? toPicture({ ...picture, ...earlier, reading: entry(saved.readings, earlier.reading) })
        : undefined,
    };
  });
  const otherGames = saved.games.map(({ code, game }) => {
    const board = decoder.board({ code });
    return {
      board,
      game: restoredGame(game, (moves, goal) => decoder.checkGame(withGoal(board, goal), moves)),
    };
  });
  const stage = { ...entry(line, saved.now), picture };
  const [past, future] = [line.slice(0, saved.now), line.slice(saved.now + 1).reverse()];
  return standingAt({ past, now: { ...stage, ...NO_GAME }, future, otherGames }, stage);
}

async function restoredText(saved: SavedText, board: Board, decoder: Decoder): Promise<Source> {
  const [text, reading] = [String(saved.text), toName(saved.reading)];
  const read = saved.hasNotes ? await decoder.read(text, reading).catch(() => {}) : undefined;
  if (read?.boards.length === 1 && sameBoard(read.boards[0], board)) return read;
  const isJudgeInput = saved.isJudgeInput === true;
  return { text, reading, boards: [board], notes: [], alternatives: [], isJudgeInput };
}

async function restoredDraft(saved: Version2["draft"] & {}, decoder: Decoder): Promise<Draft> {
  const [text, reading] = [String(saved.text), toName(saved.reading)];
  const draft = { text, reading, isInBox: saved.isInBox === true };
  try {
    if (saved.hasFailed) await decoder.read(text, reading);
    return draft;
  } catch (error) {
    return { ...draft, error: error as Error };
  }
}

function restoredView(saved: Version2): View {
  const [mode, step] = [toMode(saved.mode), toCount(saved.step)];
  const algorithm = toName(saved.algorithm);
  const layer = saved.layer && {
    id: String(saved.layer.id),
    picks: toPicks(saved.layer.picks),
    seed: saved.layer.seed >>> 0,
  };
  const { shows } = saved;
  if (shows === "answer") return { shows, mode, layer, step };
  if (shows === "claim" && mode === "play")
    return { shows: saved.isRight ? shows : "answer", mode, step };
  if (shows === "walkthrough" && mode !== "play" && algorithm) {
    return { shows, mode, algorithm, step: toStep(saved.step) ?? 0 };
  }
  return freshView(mode, true, layer);
}
