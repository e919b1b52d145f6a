import { css } from "lit";
import type { Grade } from "#wasm";
import { message } from "../words/index.ts";
import { answerField, gradeField, isPossible, numbers } from "./fields.ts";
import { MOVE_WORDS } from "./moves.ts";
import type { Puzzle } from "./puzzle.ts";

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
  title: message("puzzle-fling-title"),
  question: message("puzzle-fling-question"),
  rule: message("puzzle-fling-rule"),
  rules: message("puzzle-fling-rules"),
  demo,
  editing: {
    instructions: (_, touch) => message("puzzle-fling-editing", { touch }),
    keys: message("puzzle-fling-editing-keys"),
  },
  playing: {
    goal: message("puzzle-fling-goal"),
    instructions: message("puzzle-fling-playing"),
    keys: message("puzzle-fling-playing-keys"),
    turns: MOVE_WORDS,
    drags: "piece",
    claim: {
      label: message("puzzle-fling-claim"),
      confirmation: message("puzzle-fling-claim-right"),
      verdict: "no",
    },
  },
  algorithms: [{ id: "backtrack", label: message("puzzle-fling-algorithm-backtrack") }],
  recipe: {
    fields: [
      {
        name: "balls",
        label: message("new-puzzle-balls"),
        options: numbers([4, 5, 6, 7, 8, 9, 10, 11, 12]),
      },
      gradeField,
      answerField("solvable", message("new-puzzle-winnable")),
    ],
    defaults: { balls: 6, grade: "medium", solvable: true },
    toRecipe: ({ balls, grade, solvable }) => ({
      balls: Number(balls),
      grade: grade as Grade,
      solvable: isPossible(solvable),
    }),
  },
};
