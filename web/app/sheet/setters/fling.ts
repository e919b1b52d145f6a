import { fling } from "../../../engine/fling.ts";
import type { Setter } from "./setter.ts";

const BALLS = { easy: 5, medium: 9, hard: 12 };

export default {
  choices: ["Can be won", "Impossible"],
  task: "Write down your flings, as in “b2 right”, or say why it cannot be done.",
  make: (grade, _, options) => fling.generate({ balls: BALLS[grade] }, options),
  async solve(text, options) {
    const { status, summary } = await fling.solve(text, options);
    return {
      isPossible: status === "unknown" ? undefined : status === "solvable",
      reason: summary,
    };
  },
} satisfies Setter;
