import { maze } from "../../../engine/maze.ts";
import type { Setter } from "./setter.ts";

const SIDES = { easy: 8, medium: 12, hard: 16 };
const CHECK = "To check, shade dead ends one after another: no cell is left.";

export default {
  choices: ["Has a loop", "No loop"],
  task: "Draw the loop, or say how you know that there is none.",
  make: (grade, hasLoop, options) =>
    maze.generate(
      { rows: SIDES[grade], cols: SIDES[grade], loops: hasLoop ? 1 : 0, grade },
      options,
    ),
  async solve(text, options) {
    const { status, summary } = await maze.solve(text, options);
    return {
      isPossible: status === "unknown" ? undefined : status === "has-loop",
      reason: status === "loop-free" ? `${summary} ${CHECK}` : summary,
    };
  },
} satisfies Setter;
