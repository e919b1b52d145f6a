import type { Repair, Route, Square } from "#wasm";
import type { Worded } from "../words/index.ts";
import { multilingual, type PuzzleApi, puzzleApi, readOne } from "./api.ts";
import { boardOf } from "./board.ts";
import { callInWords } from "./calls.ts";
import { type Options, plain } from "./options.ts";
import type { Source } from "./reading.ts";

export { addMessages } from "../words/languages.ts";
export { EngineError, InputError, RuleError } from "./errors.ts";

export interface MazeApi extends PuzzleApi<"maze"> {
  /**
   * The edits that would change the number of loops: the wall on the `right` of a square, the wall
   * `below` it or, in a tile maze, the `tiles` themselves. A maze of more than 1024 × 1024 squares
   * rejects with a `RuleError`.
   */
  whatIf(
    text: Source,
    options?: Options,
  ): Promise<{ right: Square[]; below: Square[]; tiles: Square[] }>;
  /** The shortest route between `ends`: by default the start and goal marks, or the entrances. */
  route(text: Source, options?: Options & { ends?: [Square, Square] }): Promise<Worded<Route>>;
  /** The cells with only one way out. */
  deadEnds(text: Source, options?: Options): Promise<Square[]>;
  /** Changes that make a perfect maze, the fewest if its walls are thin, and that maze in its judge format. */
  repair(
    text: Source,
    options?: Options,
  ): Promise<Omit<Worded<Repair>, "board"> & { board: string }>;
}

export const maze: MazeApi = multilingual<MazeApi>({
  ...puzzleApi("maze"),
  async whatIf(text, given) {
    const { board, options } = await readOne("maze", text, given);
    return callInWords("maze", "mazeWhatIf", [board], options);
  },
  async route(text, given) {
    const { board, options } = await readOne("maze", text, given);
    return callInWords("maze", "mazeRoute", [board, plain(options.ends)], options);
  },
  async deadEnds(text, given) {
    const { board, options } = await readOne("maze", text, given);
    return callInWords("maze", "mazeDeadEnds", [board], options);
  },
  async repair(text, given) {
    const { board, options } = await readOne("maze", text, given);
    const repair = await callInWords("maze", "mazeRepair", [board], options);
    const repaired = boardOf("maze", repair.board);
    return { ...repair, board: await callInWords("maze", "write", [repaired, "judge"]) };
  },
});
