// How soon a walkthrough of a long run starts, and how quickly it can be gone through backwards.

import * as wasm from "#wasm";
import { scattered } from "./inputs/domino.ts";
import { randomMaze } from "./inputs/maze.ts";
import { picture } from "./inputs/picture.ts";
import { readBoards, startWasm } from "./shipped.ts";
import { memory, table, time } from "./table.ts";

const STEPS_BACK = 200;

/** Two crowds that never meet, which backtracking does not notice. */
function crowds(): string {
  return picture(12, 12, (row, col) => (row < 6 === col < 6 && (row + col) % 2 === 0 ? "B" : "."));
}

const RUNS: [name: string, wasm.PuzzleKind, algorithm: string, () => string][] = [
  ["Maze, 316x316, dfs", "maze", "dfs", () => randomMaze(316, 316)],
  ["Maze, 316x316, union-find", "maze", "union-find", () => randomMaze(316, 316)],
  ["Dominoes, 100x100, augment", "domino", "augment", () => scattered(100, 0.01)],
  ["Fling, 36 balls, backtrack", "fling", "backtrack", crowds],
];

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function walkthroughs(): void {
  const wasmMemory = startWasm();
  const headings = ["run", "steps", "first step", "to the end", "slowest step back", "wasm memory"];
  const row = table("Walkthroughs in wasm. The memory is the most so far.", headings);
  for (const [name, puzzle, algorithm, make] of RUNS) {
    const [board] = readBoards(puzzle, make()) as [wasm.BoardHandle];
    const start = performance.now();
    const walk = wasm.startWalk(board, algorithm);
    const show = (step: number): unknown => walk.seek(step, Infinity) && walk.stepReport();
    show(1);
    const first = performance.now() - start;
    const toEnd = timed(() => walk.survey(Infinity) && show(walk.outline().last));
    const { last, complete } = walk.outline();
    const backs = Array.from({ length: STEPS_BACK }, (_, back) => timed(() => show(last - back)));
    const steps = `${last.toLocaleString("en")}${complete ? "" : "+"}`;
    const times = [first, toEnd, Math.max(...backs)].map(time);
    row(name, steps, ...times, memory(wasmMemory.buffer.byteLength));
    walk.free();
    board.free();
  }
}
