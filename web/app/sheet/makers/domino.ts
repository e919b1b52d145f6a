import { domino } from "../../../engine/index.ts";
import { message } from "../../../words/index.ts";
import type { PuzzleMaker } from "./maker.ts";

const SIDES = { easy: 6, medium: 8, hard: 10 };

export default {
  choices: [message("sheet-domino-possible"), message("sheet-domino-impossible")],
  task: message("sheet-domino-task"),
  linkCodes: domino.linkCodes,
  hasChequer: true,
  make: (grade, tileable, options) =>
    domino.generate({ shape: "square", size: SIDES[grade], tileable, grade }, options),
  async solve(text, options) {
    const { status, summary } = await domino.solve(text, options);
    return {
      isPossible: status === "unknown" ? undefined : status === "tileable",
      reason: summary,
    };
  },
} satisfies PuzzleMaker;
