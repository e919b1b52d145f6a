// The work behind Count and New puzzle, in the shipped wasm.

import * as wasm from "#wasm";
import { finish, readBoards, startWasm } from "./shipped.ts";
import { quantile, table, time } from "./table.ts";

const RUNS = 21;
const GRADED = [
  ["Fling puzzle of 7 balls", "fling", { balls: 7 }],
  ["impossible Fling puzzle of 7 balls", "fling", { balls: 7, solvable: false }],
  ["Fling puzzle of 12 balls", "fling", { balls: 12 }],
  ["10x10 domino board", "domino", { shape: "square", size: 10, tileable: true }],
  ["16x16 maze", "maze", { rows: 16, cols: 16, loops: 1 }],
] as const;

function count(side: number): () => wasm.Job {
  const [board] = readBoards("domino", String(side));
  if (!board) throw new Error("The board was not read.");
  return () => wasm.solveWith(board, true, false);
}

function timed(job: wasm.Job): number {
  const start = performance.now();
  finish(job);
  return performance.now() - start;
}

export function exploring(): void {
  startWasm();
  const jobs: [string, (seed: number) => wasm.Job][] = [
    ["Count the tilings of 32x32", count(32)],
    ["Count the tilings of 100x100", count(100)],
    ["Make a Fling puzzle of 10 balls", (seed) => wasm.generate("fling", { balls: 10 }, seed)],
    ["Make a Fling puzzle of 14 balls", (seed) => wasm.generate("fling", { balls: 14 }, seed)],
    ...GRADED.map(([name, puzzle, recipe]): (typeof jobs)[number] => [
      `Make a hard ${name}`,
      (seed) => wasm.generate(puzzle, { ...recipe, grade: "hard" }, seed),
    ]),
  ];
  const row = table(`Counts and new puzzles in wasm, over ${RUNS} runs.`, [
    "job",
    "median",
    "slowest",
  ]);
  for (const [name, start] of jobs) {
    const times = Array.from({ length: RUNS }, (_, seed) => timed(start(seed)));
    row(name, time(quantile(times, 0.5)), time(Math.max(...times)));
  }
}
