import { fling } from "../../../engine/fling.ts";
import type { WorkOptions } from "../../../engine/index.ts";
import { readBoards } from "../../../engine/reading.ts";
import { lostGameOf, rebuttalOf, writeProof } from "../../../engine/why-not.ts";
import { say } from "../../../words/index.ts";
import type { Setter, Solution } from "./setter.ts";

const BALLS = { easy: 5, medium: 6, hard: 7 };
/** More boards than this do not fit on a page. */
const LONGEST_PROOF = 12;

/** The whole argument that a board is lost, if it is short. */
async function proofOf(text: string, options: WorkOptions): Promise<Partial<Solution>> {
  const [board] = (await readBoards("fling", text, { isUrgent: false })).boards;
  const lost = board && (await lostGameOf(board, [], options));
  if (!lost || lost.tree.length === 0 || lost.tree.length > LONGEST_PROOF) return {};
  const reason =
    lost.tree.length === 1
      ? say(rebuttalOf(board, lost, []).summary)
      : "Every fling from the start leads to one of these boards, and each is lost for the reason under it.";
  return { reason, proof: writeProof(board, lost, [], "svg", "print") };
}

export default {
  choices: ["Can be won", "Impossible"],
  task: "Write down your flings, as in “b2 right”, or say why it cannot be done.",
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
} satisfies Setter;
