import type { Grade, Shape } from "#wasm";
import { answerField, gradeField, isPossible } from "./fields.ts";
import type { Puzzle } from "./puzzle.ts";
import { counted, options } from "./words.ts";

export const dominoPuzzle: Puzzle = {
  kind: "domino",
  title: "Dominoes",
  question: "Can dominoes cover the whole board?",
  rule: "Each covers two squares side by side, with no overlap.",
  rules:
    "Cover every square with dominoes. Each domino covers two squares that share a side. None may overlap another, or lie off the board.",
  starter: "8\n1 1\n8 8",
  hasChequer: true,
  editing: {
    instructions: () => "Click a square to remove it or put it back.",
    keys: "Arrow keys move the cursor. Space removes a square or puts it back.",
  },
  playing: {
    goal: "Cover every square with dominoes.",
    instructions: "Drag to lay a domino. Tap one to lift it.",
    keys: "Arrow keys move the cursor. Space, then an arrow key, lays a domino. Space on a domino lifts it.",
    drags: "square",
    lift: (count) => `Lift ${counted(count, "domino", "dominoes")}`,
    claim: { label: "It’s impossible", verdict: "no" },
  },
  algorithms: [
    { id: "colouring", label: "Colouring" },
    { id: "augment", label: "Augmenting paths" },
  ],
  recipe: {
    fields: [
      {
        name: "shape",
        label: "Shape",
        options: [
          ["square", "Square"],
          ["aztec", "Aztec diamond"],
          ["blob", "Island"],
        ],
      },
      { name: "size", label: "Size", options: options([6, 8, 10, 12, 16, 24], String) },
      gradeField,
      answerField("tileable", "Can be tiled"),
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
