// The shape of each version of what is imported. Whether a code is a board, and whether a game is
// legal on it, is for the core to say afterwards.

import * as v from "valibot";
import { RuleError } from "../../engine/index.ts";
import { LANGUAGES } from "../../judge/interface.ts";
import { message } from "../../words/index.ts";
import { PUZZLE_KINDS } from "../puzzles.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** No later than a `Date` can be. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const day = v.pipe(v.string(), v.isoDate());
const puzzle = v.picklist(PUZZLE_KINDS);
/** The element checks the rest as it restores it. */
const state = v.looseObject({ version: count });
const query = v.record(v.string(), v.optional(v.string()));
const moves = v.array(v.strictTuple([count, count, v.picklist(["up", "down", "left", "right"])]));
const turns = v.array(v.object({ kept: count, moves }));
const goal = v.optional(v.picklist(["loop", "route"]));
const oneGame = v.object({ moves, undo: turns, redo: turns, isClaimed: v.boolean(), goal });
const game = v.object({ ...oneGame.entries, other: v.optional(oneGame) });
const picture = v.object({
  image: v.pipe(v.string(), v.regex(/^data:image\/(png|jpeg);base64,/)),
  reading: v.looseObject({}),
  unsure: v.array(v.looseObject({ square: v.strictTuple([count, count]) })),
});

const one = v.literal(1);
export const LADDER_1 = v.object({ version: one, solved: v.array(v.string()) });
export const LESSON_1 = v.object({ version: one, boards: v.record(v.string(), state) });
export const SHEET_1 = v.object({ version: one, query });
export const BOARD_1 = v.object({
  version: one,
  code: v.string(),
  savedAt: time,
  isOwn: v.boolean(),
  moves: count,
  isWon: v.boolean(),
  state: v.optional(state),
});

const common = { puzzle, name: v.string(), savedAt: time };
const view = v.optional(state);
export const WORK_2 = v.variant("kind", [
  v.object({ kind: v.literal("board"), ...common, view, picture: v.optional(picture) }),
  v.object({ kind: v.literal("game"), ...common, view, game, isWon: v.boolean() }),
  v.object({ kind: v.literal("level"), ...common }),
  v.object({
    kind: v.literal("daily"),
    ...common,
    name: day,
    code: v.string(),
    isSolved: v.boolean(),
  }),
  v.object({ kind: v.literal("lesson"), ...common, state }),
  v.object({
    kind: v.literal("program"),
    ...common,
    name: v.picklist(LANGUAGES),
    code: v.string(),
    failures: v.array(v.string()),
  }),
  v.object({
    kind: v.literal("sheet"),
    ...common,
    now: query,
    earlier: v.array(query),
    later: v.array(query),
  }),
]);

const gridproof = v.literal("progress");
export const PROGRESS_FILE = v.variant("version", [
  v.object({
    gridproof,
    version: one,
    ladder: LADDER_1,
    puzzles: v.record(puzzle, v.object({ boards: v.array(BOARD_1), lesson: LESSON_1 })),
  }),
  v.object({ gridproof, version: v.literal(2), work: v.array(WORK_2) }),
]);

/** `text` as JSON of that shape. It throws the reason if it is anything else. */
export function parsed<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
  latestVersion: number,
): v.InferOutput<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw new RuleError(message("progress-not-json"), { cause });
  }
  const { version } = Object(value);
  if (typeof version === "number" && version > latestVersion)
    throw new RuleError(message("saved-newer"));
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const place = v.getDotPath(result.issues[0]);
  throw new RuleError(place ? message("progress-damaged-at", { place }) : message("saved-damaged"));
}
