// The fields that the forms for new puzzles share.

import { type Message, message } from "../words/index.ts";
import type { Choices, Field } from "./puzzle.ts";

export const gradeField: Field = {
  name: "grade",
  label: message("new-puzzle-grade"),
  options: [
    ["easy", message("new-puzzle-easy")],
    ["medium", message("new-puzzle-medium")],
    ["hard", message("new-puzzle-hard")],
  ],
};

export function answerField(name: string, possible: Message): Field {
  return {
    name,
    label: message("new-puzzle-answer"),
    options: [
      ["either", message("new-puzzle-surprise")],
      [true, possible],
      [false, message("new-puzzle-impossible")],
    ],
  };
}

export function numbers(values: number[]): Field["options"] {
  return values.map((number) => [number, message("new-puzzle-number", { number })]);
}

/** Tosses a coin for a surprise. */
export function isPossible(answer: Choices[string] | undefined): boolean {
  return answer === "either" ? Math.random() < 0.5 : answer === true;
}
