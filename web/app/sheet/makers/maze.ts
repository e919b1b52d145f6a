import { maze, RuleError } from "../../../engine/index.ts";
import { message } from "../../../words/index.ts";
import type { PuzzleMaker } from "./maker.ts";

const SIDES = { easy: 8, medium: 12, hard: 16 };
const EXAMPLE = `+--+--+--+--+
|        |  |
+  +--+  +  +
|           |
+--+  +--+--+
|           |
+--+--+--+--+
`;

/** Upright, as their places on a page are. */
const ROUTE_SIZES = {
  easy: { rows: 10, cols: 8 },
  medium: { rows: 16, cols: 13 },
  hard: { rows: 22, cols: 18 },
};
const ROUTE_EXAMPLE = `+   +---+---+---+
| S     |       |
+---+   +   +   +
|           |   |
+   +---+---+   +
|       |     G |
+---+---+---+   +
`;

const route: PuzzleMaker = {
  name: message("route-game-route"),
  title: message("route-sheet-title"),
  goal: "route",
  sides: [4, 5, 6, 8, 10, 12, 15, 18, 20, 25, 30, 35, 40, 50],
  task: message("route-sheet-task"),
  example: {
    caption: message("route-sheet-example"),
    boards: [
      { text: ROUTE_EXAMPLE, show: "board" },
      { text: ROUTE_EXAMPLE, show: "answer" },
    ],
  },
  linkCodes: maze.linkCodes,
  make: (
    grade,
    _,
    { rows = ROUTE_SIZES[grade].rows, cols = ROUTE_SIZES[grade].cols, ...options },
  ) => maze.generate({ goal: "route", rows, cols, grade }, options),
  async solve(text, options) {
    const { ends, cells } = await maze.route(text, options);
    if (!ends) throw new RuleError(message("route-sheet-no-ends"));
    const steps = cells.length - 1;
    return {
      isPossible: steps >= 0,
      reason: steps >= 0 ? message("route-sheet-key", { steps }) : message("route-sheet-no-way"),
    };
  },
};

export default {
  name: message("route-game-loop"),
  variants: { route },
  goal: "loop",
  choices: [message("sheet-maze-possible"), message("sheet-maze-impossible")],
  task: message("sheet-maze-task"),
  example: {
    caption: message("sheet-maze-example"),
    boards: [
      { text: EXAMPLE, show: "board" },
      { text: EXAMPLE, show: "answer" },
    ],
  },
  linkCodes: maze.linkCodes,
  make: (grade, hasLoop, options) =>
    maze.generate(
      { goal: "loop", rows: SIDES[grade], cols: SIDES[grade], loops: hasLoop ? 1 : 0, grade },
      options,
    ),
  async solve(text, options) {
    const { status, summary } = await maze.solve(text, { ...options, goal: "loop" });
    return {
      isPossible: status === "unknown" ? undefined : status === "has-loop",
      reason: status === "loop-free" ? message("sheet-maze-check", { summary }) : summary,
    };
  },
} satisfies PuzzleMaker;
