import { css } from "lit";
import type { Grade } from "#wasm";
import { answerField, gradeField, isPossible } from "./fields.ts";
import type { Puzzle } from "./puzzle.ts";
import { options } from "./words.ts";

/** One ball rolls at another and stops just short, and the other leaves the strip. */
const demo = css`
  .demo {
    position: relative; flex: none; width: 72px; height: 18px; border-radius: 4px; overflow: hidden;
    background: linear-gradient(90deg, var(--wash) 50%, transparent 0) 0 / 36px;
    box-shadow: 0 0 0 1px var(--line);
  }
  .demo::before, .demo::after {
    content: ""; position: absolute; top: 2px; left: 2px; width: 14px; height: 14px;
    border-radius: 50%; background: var(--piece); animation: flung 2400ms 2 ease-in;
  }
  .demo::after { left: 56px; animation-name: struck; }
  .question:hover .demo::before, .question:hover .demo::after { animation-iteration-count: infinite; }
  @keyframes flung { 30% { translate: 0; } 45%, 100% { translate: 38px; } }
  @keyframes struck { 45% { translate: 0; } 53%, 100% { translate: 22px; } }
`;

export const flingPuzzle: Puzzle = {
  kind: "fling",
  title: "Fling",
  question: "Can you leave just one ball?",
  rule: "Fling a ball across a gap at another. It stops, and the other is knocked on and off the board.",
  rules:
    "Fling a ball along its row or column at another ball, across at least one empty square. It stops just short, the push passes down the line, and the last ball leaves the board. Go on until one ball is left.",
  demo,
  starter: "..B..\n.....\nB.B.B\n.....\n.....",
  editing: {
    instructions: () => "Click a square to add or remove a ball.",
    keys: "Arrow keys move the cursor. Space adds or removes a ball.",
  },
  playing: {
    goal: "Knock balls off until one is left.",
    instructions: "Drag a ball at another, or tap one and then the other.",
    keys: "Arrow keys move the cursor. Space picks up a ball, and an arrow key then flings it.",
    drags: "piece",
    claim: { label: "It’s impossible", verdict: "no" },
  },
  algorithms: [{ id: "backtrack", label: "Backtracking" }],
  recipe: {
    fields: [
      { name: "balls", label: "Balls", options: options([4, 5, 6, 7, 8, 9, 10, 11, 12], String) },
      gradeField,
      answerField("solvable", "Can be won"),
    ],
    defaults: { balls: 6, grade: "medium", solvable: true },
    toRecipe: ({ balls, grade, solvable }) => ({
      balls: Number(balls),
      grade: grade as Grade,
      solvable: isPossible(solvable),
    }),
  },
};
