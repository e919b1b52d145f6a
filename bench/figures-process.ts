// A process that draws 100x100 boards, from text to SVG, through the built package.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Api from "../web/engine/index.ts";
import { scattered } from "./inputs/domino.ts";
import { randomMaze } from "./inputs/maze.ts";
import { quantile, table, time, weight } from "./table.ts";

const RUNS = 11;

const { domino, maze }: typeof Api = await import(pathToFileURL(resolve("lib/index.js")).href);
const [holes, loops] = [scattered(100, 0.1), randomMaze(100, 100, 20)];
const jobs: [string, (theme: Api.DrawOptions) => Promise<string>][] = [
  ["A tiling", (theme) => domino.svg("100", theme)],
  ["Dominoes with a tenth removed", (theme) => domino.svg(holes, theme)],
  [
    "The same, end of `augment`",
    (theme) => domino.svg(holes, { ...theme, algorithm: "augment", step: "end" }),
  ],
  ["A maze with loops", (theme) => maze.svg(loops, theme)],
  ["The same, dead ends", (theme) => maze.svg(loops, { ...theme, layer: "dead-ends" })],
  [
    "The same, end of `union-find`",
    (theme) => maze.svg(loops, { ...theme, algorithm: "union-find" }),
  ],
];
const row = table(`Figures of 100x100 boards in wasm, over ${RUNS} runs.`, [
  "figure",
  "median",
  "light",
  "print",
]);
for (const [name, draw] of jobs) {
  const times: number[] = [];
  while (times.length < RUNS) {
    const start = performance.now();
    await draw({});
    times.push(performance.now() - start);
  }
  const sizes = [await draw({}), await draw({ theme: "print" })].map(({ length }) =>
    weight(length),
  );
  row(name, time(quantile(times, 0.5)), ...sizes);
}
