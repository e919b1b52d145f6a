import type { RatedMove, Square } from "#wasm";
import { type PuzzleApi, puzzleApi, readOne } from "./api.ts";
import { callInWords } from "./calls.ts";
import type { Options } from "./options.ts";
import type { Source } from "./reading.ts";

export { EngineError, InputError, RuleError } from "./errors.ts";

export interface FlingApi extends PuzzleApi<"fling"> {
  /** Every legal first move, marked as winning (`yes`) or losing (`no`). */
  firstMoves(text: Source, options?: Options): Promise<RatedMove[]>;
  /** Every square, sorted by the verdict after adding or removing a ball there. */
  whatIf(
    text: Source,
    options?: Options,
  ): Promise<{ solvable: Square[]; unsolvable: Square[]; unknown: Square[] }>;
}

export const fling: FlingApi = {
  ...puzzleApi("fling"),
  async firstMoves(text, given) {
    const { board, options } = await readOne("fling", text, given);
    return callInWords("fling", "flingFirstMoves", [board], options);
  },
  async whatIf(text, given) {
    const { board, options } = await readOne("fling", text, given);
    return callInWords("fling", "flingWhatIf", [board], options);
  },
};
