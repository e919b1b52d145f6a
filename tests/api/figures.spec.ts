// Figures from the built package, in Node, which has no DOM.

import { expect, test } from "@playwright/test";
import { domino, fling, InputError, maze, RuleError } from "../../lib/index.js";
import { FLING, FULL_DOMINO, LOOP } from "../hosts/boards.ts";

test("each option changes the figure", { tag: "@quick" }, async () => {
  const ways = [
    {},
    { answer: "hidden" },
    { answer: "hidden", chequer: "hidden" },
    { rulers: "hidden" },
    { step: 1 },
    { layer: "what-if" },
    { algorithm: "augment", step: 2 },
    { algorithm: "augment", step: "end" },
    { theme: "dark" },
    { theme: "print" },
    { marks: "shade 1,1" },
  ];
  const figures = await Promise.all(ways.map((options) => domino.svg(FULL_DOMINO, options)));
  expect(new Set(figures).size).toBe(ways.length);
  for (const svg of figures) expect(svg).toMatch(/^<svg [^>]*>\n<title>Domino board/);
  expect(await fling.tikz(FLING)).toContain("\\begin{tikzpicture}");
});

test("a figure that cannot be made says why", async () => {
  for (const [options, kind, why] of [
    [{ theme: "sepia" }, TypeError, /"theme".*light.*dark.*print/],
    [{ step: -1 }, TypeError, /"step".*whole number/],
    [{ layer: "forced" }, TypeError, /choose what-if, route/],
    [{ algorithm: "augment" }, TypeError, /choose dfs or union-find/],
    [{ seed: 0.5 }, RangeError, /seed/],
    [{ marks: "shade 1,1\nshade 99,1" }, InputError, /^line 2, column 7: in the marks/],
  ]) {
    const error = await maze.svg(LOOP, options).catch((error) => error);
    expect(error).toBeInstanceOf(kind);
    expect(error.message).toMatch(why);
  }
  await expect(domino.svg("1000")).rejects.toThrow(RuleError);
  await expect(domino.svg("1000")).rejects.toThrow("too large to draw as shapes");
});
