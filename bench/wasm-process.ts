// A process that does one job with the shipped wasm, as the page's worker would, and prints its times.

import { readFileSync } from "node:fs";
import * as wasm from "#wasm";
import { finish, readBoards, startWasm } from "./shipped.ts";

export interface WasmOrder {
  puzzle: wasm.PuzzleKind;
  file: string;
  evidence: boolean;
  limitMs: number;
}

export interface WasmPass {
  answers: string[];
  ms: number;
  boardMs: number[];
  /** The size of the wasm's memory afterwards. */
  bytes: number;
}

/** Later passes are pointless once the first is this long. */
const LONG_PASS_MS = 3000;

const { puzzle, file, evidence, limitMs }: WasmOrder = JSON.parse(process.argv[2] ?? "");
const memory = startWasm();
const text = readFileSync(file, "utf8");

function answer(board: wasm.BoardHandle): string {
  const found = evidence
    ? finish(wasm.solve(board, false), limitMs)[0]
    : finish(wasm.judge(board), limitMs);
  board.free();
  return found.answer;
}

function pass(): WasmPass {
  const start = performance.now();
  const boardMs: number[] = [];
  const answers = readBoards(puzzle, text).map((board) => {
    const before = performance.now();
    const word = answer(board);
    boardMs.push(performance.now() - before);
    return word;
  });
  return { answers, ms: performance.now() - start, boardMs, bytes: memory.buffer.byteLength };
}

// The first pass runs while V8 is still optimising the wasm.
const passes = [pass()];
if ((passes[0]?.ms ?? 0) < LONG_PASS_MS) passes.push(pass(), pass());
console.log(JSON.stringify(passes));
