import type { Square, Tour } from "#wasm";
import type { Worded } from "../words/index.ts";
import { multilingual, type PuzzleApi, puzzleApi, readOne } from "./api.ts";
import { callInWords } from "./calls.ts";
import { type Options, plain, type SeedOptions, seedOf } from "./options.ts";
import type { Source } from "./reading.ts";

export { addMessages } from "../words/languages.ts";
export { EngineError, InputError, RuleError } from "./errors.ts";

export interface DominoApi extends PuzzleApi<"domino"> {
  /** The squares whose removal or return makes the board tileable, after toggling `first`. */
  whatIf(text: Source, options?: Options & { first?: Square }): Promise<Square[]>;
  /** The dominoes that every tiling uses, written like a tiling. Nothing if there is no tiling. */
  forced(text: Source, options?: Options): Promise<string[] | undefined>;
  /** A tiling drawn uniformly from all. A board with none, or too large, is a `RuleError`. */
  sample(text: Source, options?: Options & SeedOptions): Promise<{ tiling: string[] }>;
  /** The same among those that differ from the tiling `current`. Nothing if there is no other. */
  anotherTiling(
    text: Source,
    current: readonly string[],
    options?: Options & SeedOptions,
  ): Promise<string[] | undefined>;
  /** The closed tour of Gomory's theorem, for an even rectangle with two squares removed. */
  tour(text: Source, options?: Options): Promise<Worded<Tour> | undefined>;
}

export const domino: DominoApi = multilingual<DominoApi>({
  ...puzzleApi("domino"),
  async whatIf(text, given) {
    const { board, options } = await readOne("domino", text, given);
    return callInWords("domino", "dominoWhatIf", [board, plain(options.first)], options);
  },
  async forced(text, given) {
    const { board, options } = await readOne("domino", text, given);
    return callInWords("domino", "dominoForced", [board], options);
  },
  async sample(text, given) {
    const { board, options } = await readOne("domino", text, given);
    return {
      tiling: await callInWords("domino", "dominoSample", [board, seedOf(options)], options),
    };
  },
  async anotherTiling(text, current, given) {
    const { board, options } = await readOne("domino", text, given);
    return callInWords(
      "domino",
      "dominoAnother",
      [board, Array.from(current, String), seedOf(options)],
      options,
    );
  },
  async tour(text, given) {
    const { board, options } = await readOne("domino", text, given);
    return callInWords("domino", "dominoTour", [board], options);
  },
});
