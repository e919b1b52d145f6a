// Fling at its hardest: the boards that a hill-climber finds, the size of proofs, and counting.

import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Proof } from "#wasm";
import { output, run } from "../scripts/shell.ts";
import * as fling from "./inputs/fling.ts";
import { FOLDER, NATIVE, runProcess } from "./programs.ts";
import { quantile, table, time } from "./table.ts";

const CLIMBER = join(dirname(NATIVE), "examples", "climb");
const CLIMB_SECONDS = 60;
const SHORT_PROOF = 20;

function answer(boards: string[], ...flags: string[]) {
  const file = join(FOLDER, "fling.txt");
  writeFileSync(file, fling.judgeText(boards));
  return runProcess([NATIVE, "fling", ...flags], file);
}

export function slowFling(): void {
  run(["cargo", "build", "--release", "--example", "climb"]);
  const row = table(`The slowest boards of ${CLIMB_SECONDS} s of hill-climbing.`, [
    ...["size", "climbs", "median", "slowest", "verdict", "proved", "largest proof", "board"],
  ]);
  for (const [rows, cols] of [
    [8, 7],
    [10, 10],
  ]) {
    const printed = output([CLIMBER, ...[rows, cols, CLIMB_SECONDS, 1].map(String)]) ?? "";
    const found = printed
      .trim()
      .split("\n")
      .map((line) => {
        const picture = line.split(" ").at(-1) ?? "";
        const board = `${rows} ${cols}\n${picture.replaceAll("/", "\n")}\n`;
        return { picture, board, ...answer([board], "--time-limit", "60") };
      });
    const times = found.map(({ ms }) => ms);
    const worst = found.find(({ ms }) => ms === Math.max(...times));
    const lost = found.filter(({ lines }) => lines[0] === "No");
    const reports = lost.map(({ board }) => `${answer([board], "--proof").lines}`);
    const proved = reports.filter((report) => JSON.parse(report).proof);
    row(
      `${rows}x${cols}`,
      `${found.length}`,
      time(quantile(times, 0.5)),
      time(worst?.ms),
      `${worst?.lines}`,
      `${proved.length}/${lost.length}`,
      `${Math.ceil(Math.max(0, ...proved.map(({ length }) => length)) / 1000)} kB`,
      `${worst?.picture}`,
    );
  }
}

/** A proof by lemmas lists one position, but has a cue for each of the others. */
function positionsIn({ positions }: Proof): number {
  const [first] = positions;
  return first?.why === "lemmas" ? first.cues.replace(/\d/g, "").length : positions.length;
}

export function proofs(): void {
  const row = table("Proofs for seeded 8x7 boards.", [
    ...["balls", "lost boards", `at most ${SHORT_PROOF}`, "median", "largest", "time, all"],
  ]);
  for (const [fewest, most] of [
    [4, 8],
    [9, 14],
    [4, 14],
  ] as const) {
    const { lines, ms } = answer(fling.boardsOfTheGame(fewest, most, 400), "--proof");
    const sizes = lines.flatMap((line) => JSON.parse(line).proof ?? []).map(positionsIn);
    const short = sizes.filter((size) => size <= SHORT_PROOF).length;
    const share = `${((100 * short) / sizes.length).toFixed(1)}%`;
    row(
      `${fewest}-${most}`,
      `${sizes.length}`,
      share,
      `${quantile(sizes, 0.5)}`,
      `${Math.max(...sizes)}`,
      time(ms),
    );
  }
}

export function flingCounts(): void {
  const row = table("Counting the solutions of seeded 8x7 boards.", ["balls", "counted", "median"]);
  for (const balls of [16, 18, 20]) {
    const runs = fling
      .boardsOfTheGame(balls, balls, 5)
      .map((board) => answer([board], "--count", "--json"));
    const counted = runs.filter(({ lines }) => JSON.parse(`${lines}`).complete);
    row(
      `${balls}`,
      `${counted.length}/${runs.length}`,
      time(
        quantile(
          runs.map(({ ms }) => ms),
          0.5,
        ),
      ),
    );
  }
}
