import type { Goal, Grade } from "#wasm";
import { styleOf } from "../engine/editing.ts";
import { message } from "../words/index.ts";
import { gradeField, numbers } from "./fields.ts";
import type { Puzzle } from "./puzzle.ts";

const SIDES = numbers([4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100, 200, 1000]);

const forLoops: Puzzle = {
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
    turns: {
      yours: message("walk-your-turn"),
      which: message("walk-which"),
      make: message("walk-make"),
      none: message("walk-none"),
      noneLeft: message("walk-none-left"),
      noneAtAll: message("walk-none-at-all"),
      fromStart: message("walk-from-start"),
      takeBack: (count) => message("walk-take-back", { count }),
      wonIn: (count) => message("walk-won-in", { count }),
    },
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
        name: "goal",
        label: message("route-field-game"),
        options: [
          ["loop", message("route-game-loop")],
          ["route", message("route-game-route")],
        ],
      },
      { name: "rows", label: message("route-field-rows"), options: SIDES },
      { name: "cols", label: message("route-field-columns"), options: SIDES },
      gradeField,
      {
        name: "loops",
        label: message("new-puzzle-loops"),
        options: [["either", message("new-puzzle-surprise")], ...numbers([0, 1, 2, 3, 5, 10])],
        applies: ({ goal }) => goal === "loop",
      },
    ],
    defaults: { goal: "loop", rows: 10, cols: 10, grade: "medium", loops: 1 },
    toRecipe({ goal, rows, cols, grade, loops }) {
      const count = loops === "either" ? Math.round(Math.random()) : Number(loops);
      return {
        goal: goal as Goal,
        rows: Number(rows),
        cols: Number(cols),
        grade: grade as Grade,
        loops: goal === "loop" ? count : 0,
      };
    },
  },
};

export const mazePuzzle: Puzzle = {
  ...forLoops,
  forRoute: {
    ...forLoops,
    question: message("route-question"),
    rule: message("route-rule"),
    rules: message("route-rules"),
    noIsADiscovery: false,
    recipe: { ...forLoops.recipe, defaults: { ...forLoops.recipe.defaults, goal: "route" } },
    playing: {
      ...forLoops.playing,
      goal: message("route-goal"),
      keys: message("route-keys"),
      claim: {
        label: message("route-claim"),
        confirmation: message("route-claim-right"),
        verdict: "no",
      },
    },
  },
};
