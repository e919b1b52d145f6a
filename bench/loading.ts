// What a first visit costs: the download, and the wait for the first verdict.

import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { quantile, ratio, table, time, weight } from "./table.ts";
import { SMALL_BOARDS, withSite } from "./visits.ts";

const VISITS = 5;

const KINDS = ["one-puzzle script", "gridproof.js", "site"];
const addressesOf = (puzzle: string): string[] => [
  `${puzzle}.html`,
  `${puzzle}-all.html`,
  `#/${puzzle}`,
];

function gzipped(asked: Set<string>): number {
  const paths = [...asked].map((name) => `dist/${name || "index.html"}`).filter(existsSync);
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

export const download = withSite(async (visit) => {
  const row = table("All that a page has fetched by its first verdict, gzipped.", [
    "board",
    ...KINDS,
  ]);
  for (const [name, puzzle] of SMALL_BOARDS) {
    const weights: string[] = [];
    for (const address of addressesOf(puzzle)) {
      await visit(address, ({ asked }) => weights.push(weight(gzipped(asked))));
    }
    row(name, ...weights);
  }
});

export const firstVisit = withSite(async (visit) => {
  const row = table(
    `The first verdict, against a bare page that draws one square. Medians of ${VISITS} visits, in turns.`,
    ["board", "bare page", ...KINDS.flatMap((kind) => [kind, "/bare"])],
  );
  for (const [name, puzzle] of SMALL_BOARDS) {
    const pages = ["bare.html", ...addressesOf(puzzle)].map((address) => ({
      address,
      times: [] as number[],
    }));
    for (let round = 0; round < VISITS; round++) {
      for (const { address, times } of pages)
        await visit(address, (seen) => times.push(seen.firstVerdictMs));
    }
    const [bare = 0, ...ours] = pages.map(({ times }) => quantile(times, 0.5));
    row(name, time(bare), ...ours.flatMap((ms) => [time(ms), ratio(ms, bare)]));
  }

  const [bare, still]: [number[], number[]] = [[], []];
  for (let round = 0; round < VISITS; round++) {
    await visit("bare.html", (seen) => bare.push(seen.firstVerdictMs));
    await visit("", async (seen) => still.push(await seen.firstPaintMs()));
  }
  const [bareMs = 0, stillMs = 0] = [bare, still].map((times) => quantile(times, 0.5));
  const stillRow = table("The board and verdict in the site's HTML.", [
    "bare page",
    "painted",
    "/bare",
  ]);
  stillRow(time(bareMs), time(stillMs), ratio(stillMs, bareMs));
});
