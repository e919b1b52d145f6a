import type { Grade } from "#wasm";
import { styleOf } from "../engine/editing.ts";
import { gradeField } from "./fields.ts";
import type { Puzzle } from "./puzzle.ts";
import { options } from "./words.ts";

export const mazePuzzle: Puzzle = {
  kind: "maze",
  title: "Maze",
  question: "Does this maze have a loop?",
  rule: "A loop is a walk back to its start that uses no passage twice.",
  rules:
    "Find a loop: a walk from cell to cell that comes back to where it began, crosses no wall, and uses no passage twice. The outside is not a cell.",
  starter: "2 3\n _ _ _\n|   |_|\n|_ _|_|",
  noIsAFinding: true,
  editing: {
    otherStyle: (board) => (styleOf(board) === "tiles" ? "Use thin walls" : "Use tiles"),
    instructions: (board) =>
      styleOf(board) === "tiles"
        ? "Click or drag to fill tiles or open them."
        : "Click or drag to build or erase walls.",
    keys: "Arrow keys move the cursor. Shift with an arrow key toggles the wall on that side. Space changes the walls on the right and below, or a tile.",
  },
  playing: {
    goal: "Walk until you meet your own trail.",
    instructions: "Drag to walk. Tap the trail to go back.",
    keys: "Arrow keys move the cursor. Space starts a walk, and the arrow keys then take steps.",
    drags: "walker",
    claim: { label: "There’s no loop", verdict: "yes" },
  },
  algorithms: [
    { id: "dfs", label: "Depth-first search" },
    { id: "union-find", label: "Union-find" },
  ],
  recipe: {
    fields: [
      {
        name: "side",
        label: "Size",
        options: options([6, 10, 15, 25, 50, 200, 1000], (side) => `${side} × ${side}`),
      },
      gradeField,
      {
        name: "loops",
        label: "Loops",
        options: [["either", "A surprise"], ...options([0, 1, 2, 3, 5, 10], String)],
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
