// The wasm and the native command give the same reports, field for field.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { domino, fling, maze } from "../../lib/index.js";
import {
  FLING,
  FULL_DOMINO,
  grid,
  LOOP,
  MUTILATED,
  NO_LOOP,
  STUCK_FLING,
} from "../hosts/boards.ts";

const CASES = {
  fling: {
    texts: [
      `2\n${FLING}${STUCK_FLING}`,
      "...",
      "B.B..\n.....\n...B.",
      "B.B\n...\nB.B\n.B.",
      grid(7, (row, col) => ((row * 3 + col * col) % 5 ? "." : "B")),
    ],
    recipe: { balls: 9 },
  },
  domino: {
    texts: [MUTILATED, FULL_DOMINO, "4\n1 1\n1 1", grid(30, () => ".")],
    recipe: { shape: "blob", size: 20, tileable: false },
  },
  maze: {
    texts: [LOOP, NO_LOOP, "#####\n#   #\n# # #\n#   #\n#####"],
    recipe: { rows: 40, cols: 70, loops: 5 },
  },
};

function command(input: string, ...args: string[]) {
  const cargo = ["run", "--quiet", "--locked", "--package", "gridproof-cli", "--"];
  return spawnSync("cargo", [...cargo, ...args], { input, encoding: "utf8" });
}

// The first run may have to build the command, or wait for another test's build.
test.describe.configure({ mode: "default", timeout: 1_200_000 });

for (const [puzzle, { texts, recipe }] of Object.entries(CASES)) {
  test(`${puzzle} reports and errors equal the command's`, async () => {
    const api = { fling, domino, maze }[puzzle];
    for (const text of [...texts, (await api.generate(recipe, { seed: 1 })).board]) {
      const { stdout, stderr } = command(text, puzzle, "--json", "--count");
      expect(stdout, stderr).not.toBe("");
      const printed = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      expect(await api.solveAll(text, { count: true })).toStrictEqual(printed);
    }
    const { message } = await api.solve("2 2\n??").catch((error) => error);
    expect(command("2 2\n??", puzzle).stderr).toContain(message);
  });
}

test("a test set is the same in the wasm and in the command", async () => {
  for (const [puzzle, api] of Object.entries({ fling, domino, maze })) {
    const folder = test.info().outputPath(puzzle);
    expect(command("", "generate", puzzle, "--seed", "5", "--out", folder).status).toBe(0);
    const { tests } = await api.testSet({ seed: 5 });
    expect(readdirSync(folder)).toHaveLength(2 * tests.length);
    for (const { name, input, answers } of tests) {
      const written = (ending: string) => readFileSync(`${folder}/${name}.${ending}`, "utf8");
      expect(written("in") === input && written("ans") === answers, name).toBe(true);
    }
  }
});
