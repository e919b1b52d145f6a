import { maze } from "../../../engine/index.ts";
import { message, t } from "../../../words/index.ts";
import type { PuzzleMaker } from "./maker.ts";

const SIDES = { easy: 8, medium: 12, hard: 16 };
const EXAMPLE = `+--+--+--+--+
|        |  |
+  +--+  +  +
|           |
+--+  +--+--+
|           |
+--+--+--+--+
`;

export default {
  choices: [message("sheet-maze-possible"), message("sheet-maze-impossible")],
  task: message("sheet-maze-task"),
  example: {
    caption: message("sheet-maze-example"),
    boards: [
      { text: EXAMPLE, show: "board" },
      { text: EXAMPLE, show: "answer" },
    ],
  },
  linkCodes: maze.linkCodes,
  make: (grade, hasLoop, options) =>
    maze.generate(
      { rows: SIDES[grade], cols: SIDES[grade], loops: hasLoop ? 1 : 0, grade },
      options,
    ),
  async solve(text, options) {
    const { status, summary } = await maze.solve(text, options);
    return {
      isPossible: status === "unknown" ? undefined : status === "has-loop",
      reason: status === "loop-free" ? t("sheet-maze-check", { summary }) : summary,
    };
  },
} satisfies PuzzleMaker;
