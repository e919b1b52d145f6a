import type { Grade, Shape } from "#wasm";
import { message } from "../words/index.ts";
import { answerField, gradeField, isPossible, numbers } from "./fields.ts";
import { MOVE_WORDS } from "./moves.ts";
import type { Puzzle } from "./puzzle.ts";

export const dominoPuzzle: Puzzle = {
  kind: "domino",
  title: message("puzzle-domino-title"),
  question: message("puzzle-domino-question"),
  rule: message("puzzle-domino-rule"),
  rules: message("puzzle-domino-rules"),
  hasChequer: true,
  editing: {
    instructions: (_, touch) => message("puzzle-domino-editing", { touch }),
    keys: message("puzzle-domino-editing-keys"),
  },
  playing: {
    goal: message("puzzle-domino-goal"),
    instructions: message("puzzle-domino-playing"),
    keys: message("puzzle-domino-playing-keys"),
    turns: MOVE_WORDS,
    drags: "square",
    lift: (count) => message("puzzle-domino-lift", { count }),
    claim: {
      label: message("puzzle-domino-claim"),
      confirmation: message("puzzle-domino-claim-right"),
      verdict: "no",
      needsReason: true,
    },
  },
  algorithms: [
    { id: "colouring", label: message("puzzle-domino-algorithm-colouring") },
    { id: "augment", label: message("puzzle-domino-algorithm-augment") },
  ],
  recipe: {
    fields: [
      {
        name: "shape",
        label: message("new-puzzle-shape"),
        options: [
          ["square", message("new-puzzle-square")],
          ["aztec", message("new-puzzle-aztec")],
          ["blob", message("new-puzzle-island")],
          ["rooms", message("new-puzzle-rooms")],
        ],
      },
      { name: "size", label: message("new-puzzle-size"), options: numbers([6, 8, 10, 12, 16, 24]) },
      gradeField,
      answerField("tileable", message("new-puzzle-tileable")),
    ],
    defaults: { shape: "square", size: 8, grade: "medium", tileable: true },
    toRecipe: ({ shape, size, grade, tileable }) => ({
      shape: shape as Shape,
      size: Number(size),
      grade: grade as Grade,
      tileable: isPossible(tileable),
    }),
  },
};
