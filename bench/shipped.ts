// The full core as it is shipped, called with no engine in between.

import { readFileSync } from "node:fs";
import * as wasm from "#wasm";
import { coreFiles } from "../scripts/cores.ts";

export function startWasm(): WebAssembly.Memory {
  return wasm.initSync({ module: readFileSync(coreFiles("full").wasm) }).memory;
}

/** Runs a job to its end, asking it to stop after `limitMs`. */
export function finish<Result>(job: wasm.JobOf<Result>, limitMs = Infinity): Result {
  let finished = job.advance(performance.now() + limitMs);
  if (!finished) job.stop();
  finished ??= job.advance(Infinity);
  job.free();
  return (finished as [Result])[0];
}

export function readBoards(puzzle: wasm.PuzzleKind, text: string): wasm.BoardHandle[] {
  return finish(wasm.read(puzzle, text)).boards.map(
    ({ rows, cols, cells }) => new wasm.BoardHandle(puzzle, rows, cols, cells),
  );
}
