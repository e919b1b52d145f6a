// Every answer for a file of many boards.

import type { Judgement } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import type { Work } from "../../../engine/calls.ts";
import { judge } from "../../../engine/solving.ts";

/** Every board gets this long before any gets longer, so that one hard board hides no answers. */
const FIRST_PASS_MS = 100;

export type Answers = (Judgement | undefined)[];

export function isOpen(answer: Judgement | undefined): boolean {
  return (answer?.verdict ?? "unknown") === "unknown";
}

/** Fills in the `answers` that are still open. `changed` hears of it now and then. */
export async function answerAll(
  boards: readonly Board[],
  answers: Answers,
  { signal, stop }: Work,
  changed: () => void,
): Promise<void> {
  let shown = performance.now();
  for (const timeLimitMs of [FIRST_PASS_MS, Infinity]) {
    for (const [place, board] of boards.entries()) {
      if (stop?.aborted) return;
      if (!isOpen(answers[place])) continue;
      if (timeLimitMs === Infinity || performance.now() - shown > FIRST_PASS_MS) {
        shown = performance.now();
        changed();
      }
      answers[place] = await judge(board, { signal, stop, timeLimitMs });
    }
  }
}

/** What the judge expects: one word per board. */
export function outputOf(answers: Answers): string {
  return answers.map((each) => `${each?.answer ?? "Unknown"}\n`).join("");
}
