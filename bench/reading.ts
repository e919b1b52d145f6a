// How long the command takes to refuse text that is past a limit.

import { spawnSync } from "node:child_process";
import type { PuzzleKind } from "#wasm";
import { TaskError } from "../scripts/shell.ts";
import { NATIVE } from "./programs.ts";
import { table, time } from "./table.ts";

const REFUSED = 2;
const LONGEST_TEXT = 128 << 20;

function tiles(floor: string): string {
  return `${"#".repeat(8000)}\n${`#${floor}${floor}#`.repeat(2000)}\n`.repeat(4000);
}

const TEXTS: [string, PuzzleKind, () => string][] = [
  ["8000x8000 tiles, dots for floor", "maze", () => tiles(".")],
  ["8000x8000 tiles, spaces for floor", "maze", () => tiles(" ")],
  ["1,000,001 boards, judge format", "fling", () => `1000001\n${"1 3\nB.B\n".repeat(1_000_001)}`],
  ["1,000,001 boards between blank lines", "fling", () => "B.B\n...\n\n".repeat(1_000_001)],
  ["128 MiB of dots", "fling", () => ".".repeat(LONGEST_TEXT)],
  ["128 MiB of dots", "domino", () => ".".repeat(LONGEST_TEXT)],
  ["128 MiB of dots", "maze", () => ".".repeat(LONGEST_TEXT)],
];

export function refusals(): void {
  const row = table("Refusing text past a limit: the whole command.", ["text", "puzzle", "time"]);
  for (const [name, puzzle, make] of TEXTS) {
    const input = Buffer.from(make());
    const start = performance.now();
    const { status } = spawnSync(NATIVE, [puzzle], { input });
    if (status !== REFUSED) throw new TaskError(`This was not refused: ${name}.`);
    row(name, puzzle, time(performance.now() - start));
  }
}
