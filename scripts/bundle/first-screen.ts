// The board and verdict of a first visit, solved and drawn by the full core during the build.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Check } from "lucide";
import type { Job, JobOf } from "#wasm";
import { flingExamples } from "../../web/app/examples/fling.ts";
import { logo } from "../../web/app/logo.ts";
import { flingPuzzle } from "../../web/puzzles/fling.ts";
import { COLOURS } from "../../web/surface/palette.ts";
import { type Message, say, wording } from "../../web/words/index.ts";
import type { Core } from "../cores.ts";

const SQUARE_SIZE = 64;

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function finished<Result>(job: JobOf<Result>): Result {
  return ((job as Job).advance(Infinity) as [Result])[0];
}

function sentence(message: Message): string {
  const { text, mentions } = wording(message);
  const parts = mentions.map(({ phrase, start }, index) => {
    const before = text.slice(mentions[index - 1]?.end ?? 0, start);
    return `${escaped(before)}<u>${escaped(phrase)}</u>`;
  });
  return parts.join("") + escaped(text.slice(mentions.at(-1)?.end ?? 0));
}

/** The figure without its margin, so that it fits its box as the live board does. */
function cropped(svg: string, rows: number, cols: number): string {
  const [across, down] = [cols * SQUARE_SIZE, rows * SQUARE_SIZE];
  return svg.replace(/viewBox="0 0 (\S+) (\S+)"/, (_, width, height) => {
    return `viewBox="${(width - across) / 2} ${(height - down) / 2} ${across} ${down}"`;
  });
}

/** The template that web/app/first-screen/show.ts shows. The English words must have been added. */
export async function firstScreen(full: Core): Promise<string> {
  const wasm: typeof import("#wasm") = await import(pathToFileURL(full.glue).href);
  wasm.initSync({ module: readFileSync(full.wasm) });
  const [setup] = wasm.readPlain("fling", flingExamples[0].text)?.boards ?? [];
  if (!setup) throw new Error("The first example must be plain text.");
  const { rows, cols, cells } = setup;
  const board = new wasm.BoardHandle("fling", rows, cols, cells);
  const explanation = finished(wasm.solve(board, true))[1]?.explanation;
  if (explanation?.verdict !== "yes") throw new Error("The first example must be solvable.");

  const figures = (["light", "dark"] as const).map((theme) => {
    const request = { theme, step: "0", rulers: "hidden", squareSize: SQUARE_SIZE } as const;
    const svg = finished(wasm.writeFigure(board, "svg", request, { tag: "en", source: "" }));
    return `<div class="still" data-theme="${theme}">${cropped(svg, rows, cols)}</div>`;
  });
  const tick = Check.map(([, { d }]) => `<path d="${d}"/>`).join("");
  return `<template id="first-screen"><div class="first-screen">
<p class="name">${logo.strings.join("")}<span>Gridproof</span></p>
<div class="card">
<p class="asked"><b>${escaped(say(flingPuzzle.question))}</b><small>${escaped(say(flingPuzzle.rule))}</small></p>
${figures.join("")}
<div class="answered"><p><svg viewBox="-8 -8 40 40" aria-hidden="true">${tick}</svg><b>${escaped(say(explanation.headline))}</b></p>
<p>${sentence(explanation.summary)}</p></div>
</div></div></template>`;
}

export function firstScreenStyle(): string {
  const colours = (theme: 0 | 1): string =>
    Object.entries(COLOURS)
      .map(([name, values]) => `--${name}: ${values[theme]};`)
      .join("");
  return `.first-screen { ${colours(0)} }
    @media (prefers-color-scheme: dark) { .first-screen { ${colours(1)} } }
    ${readFileSync("web/app/first-screen/style.css", "utf8")}`;
}
