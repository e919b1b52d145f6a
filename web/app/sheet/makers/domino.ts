import { domino } from "../../../engine/index.ts";
import { message } from "../../../words/index.ts";
import type { PuzzleMaker } from "./maker.ts";

const SIDES = { easy: 6, medium: 8, hard: 10 };
/** The chequer alone settles an easy one. In the others, the two rooms must be counted apart. */
const COLOURING_RECIPES = {
  easy: { shape: "square", size: 6, grade: "easy", reason: "colour-count" },
  medium: { shape: "rooms", size: 7, grade: "easy", reason: "bottleneck" },
  hard: { shape: "rooms", size: 10, grade: "hard", reason: "bottleneck" },
} as const;
const EXAMPLE = "#...\n....\n...#\n";

const tiling = {
  name: message("sheet-domino-tiling"),
  choices: [message("sheet-domino-possible"), message("sheet-domino-impossible")],
  task: message("sheet-domino-task"),
  example: {
    caption: message("sheet-domino-example"),
    boards: [
      { text: EXAMPLE, show: "board" },
      { text: EXAMPLE, show: "answer" },
    ],
  },
  linkCodes: domino.linkCodes,
  hasChequer: true,
  make: (grade, tileable, options) =>
    domino.generate({ shape: "square", size: SIDES[grade], tileable, grade }, options),
  async solve(text, options) {
    const report = await domino.solve(text, options);
    const countsColours = report.status === "untileable" && report.reason.kind === "colour-count";
    return {
      isPossible: report.status === "unknown" ? undefined : report.status === "tileable",
      reason: report.summary,
      // Dominoes would get in the way of counting the squares.
      drawing: countsColours ? { show: "board", chequer: "shown" } : undefined,
    };
  },
} satisfies PuzzleMaker;

const colouring = {
  ...tiling,
  name: message("sheet-domino-colouring"),
  task: message("sheet-domino-colouring-task"),
  isMostlyImpossible: true,
  make(grade, tileable, options) {
    const { reason, ...recipe } = COLOURING_RECIPES[grade];
    return domino.generate({ ...recipe, tileable, ...(!tileable && { reason }) }, options);
  },
} satisfies PuzzleMaker;

export default { ...tiling, variants: { colouring } } satisfies PuzzleMaker;
