// The part of the JavaScript API that all puzzles share.

import type {
  Checked,
  Format,
  Grade,
  Hint,
  Move,
  PuzzleKind,
  Recipes,
  SetTest,
  Trace,
  Turn,
} from "#wasm";
import { type Message, message, type Worded, worded } from "../words/index.ts";
import { admission } from "./admission.ts";
import { type Board, withGoal } from "./board.ts";
import { call, callInWords } from "./calls.ts";
import { inputError, RuleError, reworded } from "./errors.ts";
import { type DrawOptions, writeFigure } from "./figures.ts";
import { testSet } from "./judging.ts";
import { loadLanguage, wordsOf } from "./languages.ts";
import {
  type CheckOptions,
  checked,
  type Options,
  plain,
  type SeedOptions,
  type SolveOptions,
  seedOf,
  stretchOf,
  type TraceOptions,
} from "./options.ts";
import type { PictureReading, Pixels } from "./picture-data.ts";
import { type ReadText, readBoards, type Source } from "./reading.ts";
import type { Report } from "./report.ts";
import { generate, publicReport, withNotes } from "./solving.ts";
import type { WorkOptions } from "./work-options.ts";

/** A generated puzzle. */
export interface NewPuzzle {
  /** The board, in its judge format. */
  board: string;
  grade: Grade;
  seed: number;
}

/** What every puzzle offers. Unreadable text rejects with an `InputError`. */
export interface PuzzleApi<Kind extends PuzzleKind> {
  /** The verdict and its evidence for a text that holds one board. */
  solve(text: Source, options?: SolveOptions): Promise<Report<Kind>>;
  /** The same for every board in a text. The time limit is per board. */
  solveAll(text: Source, options?: SolveOptions): Promise<Report<Kind>[]>;
  /** Checks an answer for each board: a report, or moves, a tiling or a loop as people write them. */
  check(text: Source, answer: Source | object, options?: CheckOptions): Promise<Worded<Checked>>;
  /** The board written in its judge format or as a plain grid. */
  format(text: Source, format: Format, options?: Options): Promise<string>;
  /** The `board=` code of a link, for every board in a text. */
  linkCodes(text: Source, options?: Options): Promise<string[]>;
  /** The game after `played` and then `move`. An illegal move rejects with a `RuleError`. */
  play(text: Source, played: readonly Move[], move: Move, options?: Options): Promise<Worded<Turn>>;
  /** Help, in stages, for the game after `played`. */
  hint(text: Source, played?: readonly Move[], options?: Options): Promise<Worded<Hint>>;
  /** The board, its answer, a layer or a step as a self-contained SVG file. */
  svg(text: Source, options?: DrawOptions): Promise<string>;
  /** The same figure as a `tikzpicture`. */
  tikz(text: Source, options?: DrawOptions): Promise<string>;
  /** The steps of a textbook algorithm on the board. */
  trace(text: Source, options: TraceOptions): Promise<Worded<Trace>>;
  /** The same as Markdown: the pseudocode, and a table of the steps. */
  traceTable(text: Source, options: TraceOptions): Promise<string>;
  /** A new puzzle. A recipe that no board fits rejects with a `RuleError`. */
  generate(recipe: Recipes[Kind], options?: SeedOptions): Promise<NewPuzzle>;
  /** The board in a picture. One that shows none rejects with an `InputError`. */
  fromPicture(picture: Blob | Pixels, options?: WorkOptions): Promise<PictureReading>;
  /** Judge-legal inputs with their answers, from the smallest boards to the judge's limits. */
  testSet(options?: SeedOptions): Promise<{ tests: Worded<SetTest>[]; seed: number }>;
}

async function readAll(
  puzzle: PuzzleKind,
  text: Source,
  { reading, signal, goal }: Options,
): Promise<ReadText> {
  await admission();
  const read = await readBoards(puzzle, text, { reading, signal, isUrgent: false });
  return { ...read, boards: read.boards.map((board) => withGoal(board, goal)) };
}

/** The one board of `text`, how it was read, and the caller's options once they are checked. */
export async function readOne<Given extends Options>(
  puzzle: PuzzleKind,
  text: Source,
  given: Given | undefined,
): Promise<{ board: Board; notes: Message[]; options: Partial<Given> }> {
  const options = checked(given);
  const { boards, notes } = await readAll(puzzle, text, options);
  const [board] = boards;
  if (board && boards.length === 1) return { board, notes, options };
  throw inputError(message("api-several-boards", { boards: boards.length }));
}

function bytesOf(answer: Source | object): Uint8Array {
  if (answer instanceof Uint8Array) return answer;
  if (typeof answer !== "string" && (typeof answer !== "object" || answer === null)) {
    throw new TypeError("An answer must be a report, a string or a Uint8Array.");
  }
  return new TextEncoder().encode(typeof answer === "string" ? answer : JSON.stringify(answer));
}

type Method = (...args: unknown[]) => Promise<unknown>;

/** Each method first fetches the language that its options name, and words its errors in that. */
export function multilingual<Api extends object>(api: Api): Api {
  const speaking =
    (method: Method): Method =>
    async (...args) => {
      const { lang } = Object(args.at(-1));
      const tag = typeof lang === "string" ? lang : undefined;
      if (tag) await loadLanguage(tag);
      return method(...args).catch((error) => Promise.reject(reworded(error, tag)));
    };
  const methods = Object.entries(api).map(([name, method]) => [name, speaking(method)]);
  return Object.fromEntries(methods);
}

export function puzzleApi<Kind extends PuzzleKind>(puzzle: Kind): PuzzleApi<Kind> {
  const reportOn = async (
    board: Board,
    notes: Message[],
    options: SolveOptions,
  ): Promise<Report<Kind>> => {
    const report =
      options.count || options.proof
        ? await call(puzzle, "solveWith", [board, !!options.count, !!options.proof], options)
        : (await call(puzzle, "solve", [board, false], options))[0];
    return publicReport(withNotes(report, notes), options.lang) as Report<Kind>;
  };
  return {
    async solve(text, given) {
      const { board, notes, options } = await readOne(puzzle, text, given);
      return reportOn(board, notes, options);
    },
    async solveAll(text, given) {
      const options = checked(given);
      const { boards, notes } = await readAll(puzzle, text, options);
      const reports: Report<Kind>[] = [];
      for (const board of boards) reports.push(await reportOn(board, notes, options));
      return reports;
    },
    async check(text, answer, given) {
      const options = checked(given);
      const { boards } = await readAll(puzzle, text, options);
      // A board that has just been read has no changes.
      const setups = boards.map(({ rows, cols, base }) => ({ rows, cols, cells: base }));
      const { evidence, numbering } = options;
      return callInWords(
        puzzle,
        "check",
        [puzzle, setups, bytesOf(answer), !!evidence, numbering],
        options,
      );
    },
    async format(text, format, given) {
      const { board, options } = await readOne(puzzle, text, given);
      return callInWords(puzzle, "write", [board, format], options);
    },
    async linkCodes(text, given) {
      const options = checked(given);
      const { boards } = await readAll(puzzle, text, options);
      const codes: string[] = [];
      for (const board of boards) codes.push(await call(puzzle, "encodeLink", [board], options));
      return codes;
    },
    async play(text, played, move, given) {
      const { board, options } = await readOne(puzzle, text, given);
      const response = await call(puzzle, "attempt", [board, plain(played), plain(move)], options);
      if (response.kind === "turn") return worded(response.turn, options.lang);
      throw new RuleError("why" in response ? response.why : message("api-not-a-move"));
    },
    async hint(text, played = [], given = undefined) {
      const { board, options } = await readOne(puzzle, text, given);
      return callInWords(puzzle, "hint", [board, plain(played)], options);
    },
    async svg(text, given) {
      const { board, options } = await readOne(puzzle, text, given);
      return writeFigure(board, "svg", options);
    },
    async tikz(text, given) {
      const { board, options } = await readOne(puzzle, text, given);
      return writeFigure(board, "tikz", options);
    },
    async fromPicture(picture, given) {
      const options = checked(given);
      await admission();
      return (await import("./pictures.ts")).fromPicture(puzzle, picture, options);
    },
    async trace(text, given) {
      const { board, options } = await readOne(puzzle, text, given);
      return call(puzzle, "trace", [board, ...stretchOf(options), wordsOf(options.lang)], options);
    },
    async traceTable(text, given) {
      const { board, options } = await readOne(puzzle, text, given);
      return callInWords(
        puzzle,
        "traceTable",
        [board, ...stretchOf(options), wordsOf(options.lang)],
        options,
      );
    },
    async testSet(given) {
      const options = checked(given);
      const seed = seedOf(options);
      await admission();
      return { tests: worded(await testSet(puzzle, seed, options), options.lang), seed };
    },
    async generate(recipe, given) {
      const options = checked(given);
      const seed = seedOf(options);
      await admission();
      const { board, grade } = await generate(puzzle, plain(recipe), seed, options);
      return { board: await callInWords(puzzle, "write", [board, "judge"]), grade, seed };
    },
  };
}
