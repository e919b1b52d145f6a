// The fields that the forms for new puzzles share.

import type { Choices, Field } from "./puzzle.ts";

export const gradeField: Field = {
  name: "grade",
  label: "How hard",
  options: [
    ["easy", "Easy"],
    ["medium", "Medium"],
    ["hard", "Hard"],
  ],
};

export function answerField(name: string, possible: string): Field {
  return {
    name,
    label: "Answer",
    options: [
      ["either", "A surprise"],
      [true, possible],
      [false, "Impossible"],
    ],
  };
}

/** Tosses a coin for a surprise. */
export function isPossible(answer: Choices[string] | undefined): boolean {
  return answer === "either" ? Math.random() < 0.5 : answer === true;
}
