import type { RatedMove, Square, Theme } from "#wasm";
import { worded } from "../words/index.ts";
import { multilingual, type PuzzleApi, puzzleApi, readOne } from "./api.ts";
import { callInWords } from "./calls.ts";
import type { Options } from "./options.ts";
import type { Source } from "./reading.ts";

export { addMessages } from "../words/languages.ts";
export { EngineError, InputError, RuleError } from "./errors.ts";

export interface FlingApi extends PuzzleApi<"fling"> {
  /** Every legal first move, marked as winning (`yes`) or losing (`no`). */
  firstMoves(text: Source, options?: Options): Promise<RatedMove[]>;
  /** Every square, sorted by the verdict after adding or removing a ball there. */
  whatIf(
    text: Source,
    options?: Options,
  ): Promise<{ solvable: Square[]; unsolvable: Square[]; unknown: Square[] }>;
  /**
   * Why the board is lost, or nothing if it is not. If the proof is small, `svg` draws all of its
   * `boards`. Otherwise `boards` is 0, and `svg` draws the start.
   */
  whyNot(
    text: Source,
    options?: Options & { theme?: Theme },
  ): Promise<{ summary: string; boards: number; svg: string } | undefined>;
}

export const fling: FlingApi = multilingual<FlingApi>({
  ...puzzleApi("fling"),
  async firstMoves(text, given) {
    const { board, options } = await readOne("fling", text, given);
    return callInWords("fling", "flingFirstMoves", [board], options);
  },
  async whatIf(text, given) {
    const { board, options } = await readOne("fling", text, given);
    return callInWords("fling", "flingWhatIf", [board], options);
  },
  async whyNot(text, given) {
    const { board, options } = await readOne("fling", text, given);
    const { lostGameOf, rebuttalOf, writeProof } = await import("./why-not.ts");
    const lost = await lostGameOf(board, [], options);
    if (!lost) return undefined;
    const summary = worded(rebuttalOf(board, lost, []).summary, options.lang);
    return {
      summary,
      boards: lost.tree.length,
      svg: writeProof(board, lost, [], "svg", options),
    };
  },
});
