// How soon the site answers a click, and how smoothly it moves a large board.

import type { Locator } from "@playwright/test";
import type { PuzzleKind } from "#wasm";
import { scattered } from "./inputs/domino.ts";
import { randomMaze } from "./inputs/maze.ts";
import { seeded } from "./inputs/random.ts";
import { type Delay, frameTimes, nextVerdict } from "./probes.ts";
import { quantile, table, time } from "./table.ts";
import { SMALL_BOARDS, withSite } from "./visits.ts";

/** Long enough for a zoom to settle, and for the site to store an edit. */
const PAUSE_MS = 400;

async function open(element: Locator, board: string): Promise<Delay> {
  const probe = await element.evaluateHandle(nextVerdict, board);
  const delay = await probe.evaluate(({ delay }) => delay);
  await element.page().waitForTimeout(PAUSE_MS);
  return delay;
}

/** Clicks twice on each of some `places` near the middle, so that the board stays as it was. */
async function clicks(element: Locator, places: number): Promise<Delay[]> {
  const { mouse } = element.page();
  const box = await element.locator("[part=board] > canvas").boundingBox();
  if (!box) throw new Error("The board is not shown.");
  const random = seeded(places);
  const delays: Delay[] = [];
  for (let place = 0; place < places; place++) {
    const offset = (): number => random(300) - 150;
    const [x, y] = [box.x + box.width / 2 + offset(), box.y + box.height / 2 + offset()];
    for (let click = 0; click < 2; click++) {
      await mouse.move(x, y);
      await element.page().waitForTimeout(PAUSE_MS / 4 + random(17));
      const probe = await element.evaluateHandle(nextVerdict, undefined);
      await mouse.down();
      delays.push(await probe.evaluate(({ delay }) => delay));
      await mouse.up();
    }
  }
  return delays;
}

function usualAndSlow(times: number[]): string {
  return `${time(quantile(times, 0.5))} / ${time(quantile(times, 0.9))}`;
}

export const response = withSite(async (visit) => {
  const row = table("Game-sized boards. Pairs are the median and the 90th percentile.", [
    "board",
    "click to verdict",
    "click to drawing",
  ]);
  for (const [name, puzzle, make] of SMALL_BOARDS) {
    await visit(`#/${puzzle}`, async ({ element }) => {
      await open(element, make());
      const delays = await clicks(element, 15);
      const verdicts = usualAndSlow(delays.map(({ verdictMs }) => verdictMs));
      row(name, verdicts, usualAndSlow(delays.map(({ drawnMs }) => drawnMs)));
    });
  }
});

const LARGE_BOARDS: [string, PuzzleKind, number, (side: number) => string][] = [
  ["Dominoes", "domino", 1000, (side) => scattered(side, 0.01)],
  ["Dominoes", "domino", 2048, (side) => scattered(side, 0.01)],
  ["Maze", "maze", 1000, (side) => randomMaze(side, side, 9)],
  ["Maze", "maze", 4096, (side) => randomMaze(side, side, 9)],
];

export const largeBoards = withSite(async (visit) => {
  const row = table("Large boards. Pairs are the median and the 90th percentile of frame times.", [
    ...[
      "board",
      "open",
      "zoom, per frame",
      "pan far, per frame",
      "pan near, per frame",
      "edit to drawn verdict",
    ],
  ]);
  for (const [name, puzzle, side, make] of LARGE_BOARDS) {
    await visit(`#/${puzzle}`, async ({ element }) => {
      const canvas = element.locator("[part=board] > canvas");
      const gesture = async (wheel?: number): Promise<number[]> => {
        const times = await canvas.evaluate(frameTimes, { frames: wheel ? 30 : 90, wheel });
        await element.page().waitForTimeout(PAUSE_MS);
        return times;
      };
      const opening = await open(element, make(side));
      // Thirty of these steps multiply the size of a square by `factor`.
      const zoomBy = (factor: number) => gesture((-100 * Math.log(factor)) / 30);
      const zoomFar = await zoomBy(side / 500);
      const panFar = await gesture();
      const zoomNear = await zoomBy(12);
      const panNear = await gesture();
      const edits = (await clicks(element, 4)).map(({ drawnMs }) => drawnMs);
      row(
        ...[`${name}, ${side}x${side}`, time(opening.drawnMs)],
        ...[[...zoomFar, ...zoomNear], panFar, panNear].map(usualAndSlow),
        time(quantile(edits, 0.5)),
      );
    });
  }
});
