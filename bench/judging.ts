// How long the page's judge takes to find and shrink each wrong answer, with its runtime cached.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "../scripts/browsers.ts";
import { TaskError } from "../scripts/shell.ts";
import { serve } from "../tests/support/server.ts";
import type { JudgeElement } from "../web/judge/judge.ts";
import { table, time } from "./table.ts";

/** Each folder has a Python solution for each puzzle, and `bugs.tsv`. The second is not part of the project. */
const FOLDERS = [join("bench", "solutions"), join("..", "shared", "cases", "programs")];

interface Bug {
  puzzle: string;
  name: string;
  code: string;
}

/** A bug with no size is no wrong answer. */
function bugsIn(folder: string): Bug[] {
  if (!existsSync(folder)) return [];
  const [, ...lines] = readFileSync(join(folder, "bugs.tsv"), "utf8").trim().split("\n");
  return lines.flatMap((line) => {
    const [puzzle = "", name = "", size] = line.split("\t");
    const source = readFileSync(join(folder, `${puzzle}.py`), "utf8");
    const code = `import sys; sys.argv.append("${name}")\n${source}`;
    return size === "-" ? [] : { puzzle, name, code };
  });
}

export async function judging(): Promise<void> {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  const host = await serve({
    files: { "judge.html": '<!doctype html><script src="gridproof-judge.js"></script>' },
  });
  try {
    const page = await browser.newPage();
    /** Each time in a new element, which knows of no earlier failure. */
    const timed = async (bug: Bug): Promise<{ ms: number; bytes: number }> => {
      const { ms, outcome, input } = await page.evaluate(async ({ puzzle, code }) => {
        const judge = document.body.appendChild(
          document.createElement("gridproof-judge"),
        ) as JudgeElement;
        const start = performance.now();
        const result = await Object.assign(judge, { puzzle, code }).run();
        return { ...result, ms: performance.now() - start };
      }, bug);
      if (outcome !== "wrong-answer") throw new TaskError(`${bug.name} gave ${outcome}.`);
      return { ms, bytes: input.length };
    };
    const bugs = FOLDERS.flatMap(bugsIn);
    const title = "Python bugs found and shrunk, from the first Run after a page has loaded.";
    const row = table(title, ["bug", "time", "bytes"]);
    for (const [place, bug] of [...bugs.slice(0, 1), ...bugs].entries()) {
      await page.goto(`${host.url}judge.html`);
      const { ms, bytes } = await timed(bug);
      row(
        place === 0 ? "With nothing cached" : `${bug.puzzle}: ${bug.name}`,
        time(ms),
        String(bytes),
      );
    }
  } finally {
    await Promise.all([browser.close(), host.close()]);
  }
}
