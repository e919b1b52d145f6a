import { maze } from "../../../engine/maze.ts";
import type { Setter } from "./setter.ts";

const SIDES = { easy: 8, medium: 15, hard: 29 };

export default {
  choices: ["Has a loop", "No loop"],
  task: "Draw the loop, or say how you know that there is none.",
  make: (grade, hasLoop, options) =>
    maze.generate({ rows: SIDES[grade], cols: SIDES[grade], loops: hasLoop ? 1 : 0 }, options),
  async solve(text, options) {
    const { status, summary } = await maze.solve(text, options);
    return {
      isPossible: status === "unknown" ? undefined : status === "has-loop",
      reason: summary,
    };
  },
} satisfies Setter;
