// The programs that the lessons and the editorial print, run against the solver.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import markdownIt from "markdown-it";
import { seeded } from "../../bench/inputs/random.ts";
import { domino, fling, maze } from "../../lib/index.js";

import { grid } from "../hosts/boards.ts";

/** One Python runs the program afresh on each input, as starting it takes longer than a run. */
const RUNNER = `
import io, json, sys
program, inputs = json.load(sys.stdin)
for text in inputs:
    sys.stdin = io.StringIO(text)
    exec(program, {})
`;

function answersOf(page: string, inputs: string[]): string[] {
  const source = readFileSync(page, "utf8");
  const html = page.endsWith(".md") ? markdownIt().render(source) : source;
  const [, code] = /class="(?:program"[^>]*><code|language-python")>(.*?)<\/code>/s.exec(html);
  const program = markdownIt().utils.unescapeAll(code.replaceAll("\\", "\\\\"));
  const input = JSON.stringify([program, inputs]);
  return execFileSync("python3", ["-c", RUNNER], { input, encoding: "utf8" }).trim().split(/\s+/);
}

type Random = ReturnType<typeof seeded>;

function anyMaze(random: Random): string {
  const [rows, cols] = [1 + random(6), 1 + random(6)];
  const wall = (mark: string) => (random(5) < 3 ? mark : " ");
  const row = (): string =>
    `|${Array.from({ length: cols }, () => wall("_") + wall("|")).join("")}`;
  return [`${rows} ${cols}`, " _".repeat(cols), ...Array.from({ length: rows }, row)].join("\n");
}

function anyHoles(random: Random): string {
  const side = 4 + random(5);
  const hole = () => `${1 + random(side)} ${1 + random(side)}`;
  return [side, ...Array.from({ length: 2 * random(5) + (side % 2) }, hole)].join("\n");
}

function anyFling(random: Random): string {
  const board = () => grid(3 + random(3), () => (random(10) < 3 ? "B" : "."));
  return `2\n${board()}${board()}`;
}

const anyRegion = (random: Random) => grid(4 + 2 * random(2), () => (random(9) ? "." : "#"));

const PAGES = [
  ["web/app/lessons/maze.html", maze, anyMaze],
  ["web/app/lessons/domino.html", domino, anyHoles],
  ["web/app/lessons/fling.html", fling, anyFling],
  ["examples/editorial.md", domino, anyRegion],
] as const;

for (const [page, puzzle, make] of PAGES) {
  test(`the solution in ${page} agrees with the solver @quick`, async () => {
    const random = seeded(12);
    const inputs = Array.from({ length: 200 }, () => make(random));
    const reports = await Promise.all(inputs.map((input) => puzzle.solveAll(input)));
    const expected = reports.flat().map(({ answer }) => answer);
    const likeFirst = expected.filter((answer) => answer === expected[0]).length;
    expect(Math.min(likeFirst, expected.length - likeFirst)).toBeGreaterThan(20);
    expect(answersOf(page, inputs)).toEqual(expected);
  });
}
