import { fling, type WorkOptions } from "../../../engine/index.ts";
import { message } from "../../../words/index.ts";
import type { PuzzleMaker, Solution } from "./maker.ts";

const BALLS = { easy: 5, medium: 6, hard: 7 };
/** More boards than this do not fit on a page. */
const LONGEST_PROOF = 12;

/** The whole argument that a board is lost, if it is short. */
async function proofOf(text: string, options: WorkOptions): Promise<Partial<Solution>> {
  const proof = await fling.whyNot(text, { ...options, theme: "print" });
  if (!proof || proof.boards === 0 || proof.boards > LONGEST_PROOF) return {};
  return {
    reason: proof.boards === 1 ? proof.summary : message("sheet-fling-proof"),
    proof: proof.svg,
  };
}

export default {
  choices: [message("sheet-fling-possible"), message("sheet-fling-impossible")],
  task: message("sheet-fling-task"),
  example: {
    caption: message("sheet-fling-example"),
    boards: [
      { text: "B..B..B.\n", show: "board", marks: "arrow a1 c1" },
      { text: "..B..B..\n", show: "board" },
    ],
  },
  linkCodes: fling.linkCodes,
  make: (grade, solvable, options) =>
    fling.generate({ balls: BALLS[grade], solvable, grade }, options),
  async solve(text, options) {
    const { status, summary } = await fling.solve(text, options);
    return {
      isPossible: status === "unknown" ? undefined : status === "solvable",
      reason: summary,
      ...(status === "unsolvable" && (await proofOf(text, options))),
    };
  },
} satisfies PuzzleMaker;
