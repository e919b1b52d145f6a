// A process that draws tilings of the board on its standard input, and prints their times.

import { text } from "node:stream/consumers";
import * as wasm from "#wasm";
import { finish, readBoards, startWasm } from "./shipped.ts";

export interface SamplingRuns {
  times: number[];
  /** The size of the wasm's memory afterwards. */
  bytes: number;
}

const MOST_RUNS = 21;
const ENOUGH_MS = 3000;

const memory = startWasm();
const [board] = readBoards("domino", await text(process.stdin));
if (!board) throw new Error("The board was not read.");
const times: number[] = [];
const deadline = performance.now() + ENOUGH_MS;
for (let seed = 0; seed < MOST_RUNS && performance.now() < deadline; seed++) {
  const start = performance.now();
  finish(wasm.dominoSample(board, seed));
  times.push(performance.now() - start);
}
console.log(JSON.stringify({ times, bytes: memory.buffer.byteLength } satisfies SamplingRuns));
