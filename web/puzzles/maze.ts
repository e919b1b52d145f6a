import type { Grade } from "#wasm";
import { styleOf } from "../engine/editing.ts";
import { message } from "../words/index.ts";
import { gradeField, numbers } from "./fields.ts";
import type { Puzzle } from "./puzzle.ts";

export const mazePuzzle: Puzzle = {
  kind: "maze",
  title: message("puzzle-maze-title"),
  question: message("puzzle-maze-question"),
  rule: message("puzzle-maze-rule"),
  rules: message("puzzle-maze-rules"),
  noIsADiscovery: true,
  editing: {
    otherStyle: (board) =>
      styleOf(board) === "tiles"
        ? message("puzzle-maze-use-walls")
        : message("puzzle-maze-use-tiles"),
    instructions: (board, touch) =>
      styleOf(board) === "tiles"
        ? message("puzzle-maze-editing-tiles", { touch })
        : message("puzzle-maze-editing-walls", { touch }),
    keys: message("puzzle-maze-editing-keys"),
  },
  playing: {
    goal: message("puzzle-maze-goal"),
    instructions: message("puzzle-maze-playing"),
    keys: message("puzzle-maze-playing-keys"),
    drags: "walker",
    claim: {
      label: message("puzzle-maze-claim"),
      confirmation: message("puzzle-maze-claim-right"),
      verdict: "yes",
    },
  },
  algorithms: [
    { id: "dfs", label: message("puzzle-maze-algorithm-dfs") },
    { id: "union-find", label: message("puzzle-maze-algorithm-union-find") },
  ],
  recipe: {
    fields: [
      {
        name: "side",
        label: message("new-puzzle-size"),
        options: [6, 10, 15, 25, 50, 200, 1000].map((side) => [
          side,
          message("new-puzzle-sides", { side: `${side}` }),
        ]),
      },
      gradeField,
      {
        name: "loops",
        label: message("new-puzzle-loops"),
        options: [["either", message("new-puzzle-surprise")], ...numbers([0, 1, 2, 3, 5, 10])],
      },
    ],
    defaults: { side: 10, grade: "medium", loops: 1 },
    toRecipe: ({ side, grade, loops }) => ({
      rows: Number(side),
      cols: Number(side),
      grade: grade as Grade,
      loops: loops === "either" ? Math.round(Math.random()) : Number(loops),
    }),
  },
};
