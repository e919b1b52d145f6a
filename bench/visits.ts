// First visits to the site and to other people's pages, in Chromium with its main thread slowed
// four times, as on a middling phone.

import { type Browser, chromium, type Locator } from "@playwright/test";
import type { PuzzleKind } from "#wasm";
import { CHROMIUM_FLAGS, chromiumPath } from "../scripts/browsers.ts";
import { serve } from "../tests/support/server.ts";
import { scattered } from "./inputs/domino.ts";
import { gameBoards, judgeText } from "./inputs/fling.ts";
import { randomMaze } from "./inputs/maze.ts";
import { markFirstVerdict } from "./probes.ts";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

export const SMALL_BOARDS: [string, PuzzleKind, () => string][] = [
  ["Fling, 8x7 with 14 balls", "fling", () => judgeText(gameBoards().slice(400, 401))],
  ["Dominoes, 12x12", "domino", () => scattered(12, 0.05)],
  ["Maze, 16x16", "maze", () => randomMaze(16, 16)],
];

/**
 * For each puzzle, someone's page with its own script (`fling.html`) and one with the script that
 * has everything (`fling-all.html`). `bare.html` is the least that a page with a script can do.
 */
function otherPages(): Record<string, string> {
  const page = (script: string, body: string): string =>
    `<!doctype html><script src="${script}" defer></script>${body}`;
  const pages: Record<string, string> = {
    "bare.html": page("bare.js", "<canvas></canvas>"),
    "bare.js": `document.querySelector("canvas").getContext("2d").fillRect(0, 0, 100, 100);
      dispatchEvent(new Event("gridproof-verdict"));`,
  };
  for (const [, puzzle, make] of SMALL_BOARDS) {
    const tag = `<gridproof-${puzzle} mode="play"><pre>${make()}</pre></gridproof-${puzzle}>`;
    pages[`${puzzle}.html`] = page(`gridproof-${puzzle}.js`, tag);
    pages[`${puzzle}-all.html`] = page("gridproof.js", tag);
  }
  return pages;
}

export interface Visit {
  /** The site's board. */
  element: Locator;
  firstVerdictMs: number;
  /** When the page first showed anything. At the site's plain address, that is a board and its verdict. */
  firstPaintMs(): Promise<number>;
  /** The files that the page itself has asked for so far. */
  asked: Set<string>;
}

export type Visitor = (address: string, use: (visit: Visit) => unknown) => Promise<void>;

/** Each visit is a first one, with nothing cached or stored. */
function visitor(browser: Browser, url: string): Visitor {
  return async (address, use) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(120_000);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    // tsx wraps each named function, the probes' included, in a call to this.
    await page.addInitScript("globalThis.__name = (value) => value");
    await page.addInitScript(markFirstVerdict);
    const asked = new Set<string>();
    page.on("request", (request) => asked.add(request.url().slice(url.length)));
    await page.goto(url + address);
    const mark = await page.waitForFunction(
      () => performance.getEntriesByName("verdict")[0]?.startTime,
    );
    const element = page.locator("main > :is(gridproof-fling, gridproof-domino, gridproof-maze)");
    const firstPaintMs = async (): Promise<number> => {
      const painted = await page.waitForFunction(
        () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
      );
      return Number(await painted.jsonValue());
    };
    await use({ element, asked, firstPaintMs, firstVerdictMs: Number(await mark.jsonValue()) });
    await page.close();
  };
}

export function withSite(measure: (visit: Visitor) => Promise<void>): () => Promise<void> {
  return async () => {
    const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
    const host = await serve({ files: otherPages() });
    try {
      console.log(`\nChromium ${browser.version()}, with a slowdown of ${SLOWDOWN}`);
      await measure(visitor(browser, host.url));
    } finally {
      await Promise.all([browser.close(), host.close()]);
    }
  };
}
