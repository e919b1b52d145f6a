// A process that reads one photograph through the built package, and prints what that took.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Api from "../web/engine/index.ts";
import { randomMaze } from "./inputs/maze.ts";
import { type Drawing, photograph } from "./inputs/photograph.ts";

export interface PictureRuns {
  times: number[];
  /** The most that the process held, with Node itself and the pixels. */
  bytes: number;
  isRight: boolean;
}

interface Subject {
  puzzle: "fling" | "domino" | "maze";
  side: number;
  darkness: Drawing;
  /** Nothing, if the picture should be refused. */
  text?: string;
}

const RUNS = 5;

const offLine = (at: number): number => Math.abs(at - Math.round(at));

function maze(side: number): Subject {
  const text = randomMaze(side, side, 3);
  const lines = text.split("\n").slice(1);
  const darkness: Drawing = (x, y) => {
    const isUpright = offLine(x) < 0.07 && lines[Math.floor(y) + 1]?.[2 * Math.round(x)] === "|";
    const isLevel = offLine(y) < 0.07 && lines[Math.round(y)]?.[2 * Math.floor(x) + 1] === "_";
    return Number(isUpright || isLevel);
  };
  return { puzzle: "maze", side, darkness, text };
}

/** A ruled board of eight by eight, with `mark` drawn on a few squares. */
function ruled(puzzle: Subject["puzzle"], letter: string, mark: Drawing): Subject {
  const isMarked = (row: number, col: number): boolean => (3 * row + 5 * col) % 11 === 2;
  const eight = [...Array(8).keys()];
  const rows = eight.map((row) => eight.map((col) => (isMarked(row, col) ? letter : ".")).join(""));
  const darkness: Drawing = (x, y) => {
    if (Math.max(Math.abs(x - 4), Math.abs(y - 4)) > 4.02) return 0;
    if (Math.min(offLine(x), offLine(y)) < 0.02) return 1;
    return isMarked(Math.floor(y), Math.floor(x)) ? mark(x % 1, y % 1) : 0;
  };
  return { puzzle, side: 8, darkness, text: `8 8\n${rows.join("\n")}\n` };
}

const SUBJECTS: Record<string, () => Subject> = {
  "A 20x20 maze": () => maze(20),
  "A 100x100 maze": () => maze(100),
  "A Fling level": () => ruled("fling", "B", (x, y) => Number(Math.hypot(x - 0.5, y - 0.5) < 0.4)),
  "A domino board": () => ruled("domino", "#", () => 0.7),
  "Rings, which are refused": () => ({
    puzzle: "maze",
    side: 30,
    darkness: (x, y) => Number(offLine(Math.hypot(x - 15, y - 15)) < 0.07),
  }),
};

const api: typeof Api = await import(pathToFileURL(resolve("lib/index.js")).href);
const [name, make] = Object.entries(SUBJECTS)[Number(process.argv[2])] ?? [];
if (make) {
  const { puzzle, side, darkness, text } = make();
  const [pixels, times] = [photograph(side, darkness), [] as number[]];
  let board: string | undefined;
  while (times.length < RUNS) {
    const start = performance.now();
    board = (await api[puzzle].fromPicture(pixels).catch(() => undefined))?.board;
    times.push(performance.now() - start);
  }
  const bytes = process.resourceUsage().maxRSS * 1024;
  const isRight = board === (text && (await api[puzzle].format(text, "judge")));
  console.log(JSON.stringify([name, { times, bytes, isRight } satisfies PictureRuns]));
}
