import { domino } from "../../../engine/domino.ts";
import type { Setter } from "./setter.ts";

const SIDES = { easy: 6, medium: 8, hard: 10 };

export default {
  choices: ["Can be tiled", "Impossible"],
  task: "Crossed squares are not part of the board. Draw the dominoes, or say why it cannot be done.",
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
} satisfies Setter;
