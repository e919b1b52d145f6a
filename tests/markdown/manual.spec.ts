// Every board that the manual prints must be one that Gridproof reads.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { domino, fling, maze } from "../../lib/index.js";
import { readFence } from "../../web/auto/fence.ts";

const FENCE = /^```gridproof-(fling|domino|maze)\n(.*?)^```$/gms;
const TAG =
  /<gridproof-(fling|domino|maze)\b[^>\n]*>(?:<pre>\n)?([^<`]+?)(?:<\/pre>)?<\/gridproof-/g;

function filesOfManual(): string[] {
  const list = execFileSync("git", ["ls-files", "*.md"], { encoding: "utf8" });
  return list.trim().split("\n");
}

test("every board in the manual can be read, as it is written @quick", async () => {
  const boards = filesOfManual().flatMap((path) => {
    const text = readFileSync(path, "utf8").replaceAll("\r", "");
    return [...text.matchAll(FENCE), ...text.matchAll(TAG)].map(([, puzzle, written]) => ({
      path,
      puzzle,
      board: readFence(written).body,
    }));
  });
  expect(boards.length).toBeGreaterThan(10);
  for (const { path, puzzle, board } of boards) {
    await expect(
      { domino, fling, maze }[puzzle].solve(board),
      `${path}:\n${board}`,
    ).resolves.toHaveProperty("status");
  }
});
