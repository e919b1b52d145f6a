// Other people's pages, with the built script in them.

import type { Page } from "@playwright/test";
import { Board } from "../support/board.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { FLING, FLING_MOVES, HARD_FLING } from "./boards.ts";

export { expect };

export const SCRIPT = '<script src="gridproof.js" defer></script>';

export function pageOf(body: string, head = SCRIPT): string {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A lesson</title>${head}<body>${body}`;
}

export function tag(puzzle: string, text: string, attributes = ""): string {
  return `<gridproof-${puzzle} ${attributes}><pre>\n${text}</pre></gridproof-${puzzle}>`;
}

export const PLAYABLE = tag("fling", FLING, 'mode="play"');

export function boardIn(parent: Pick<Page, "locator">, index = 0): Board {
  return new Board(parent.locator("gridproof-fling, gridproof-domino, gridproof-maze").nth(index));
}

/** Wins the game in `PLAYABLE` with the mouse. */
export async function win(board: Board) {
  expect((await board.report()).status).toBe("solvable");
  for (const move of FLING_MOVES) await board.move(move);
  await expect(board.element.getByText("Solved!", { exact: true })).toBeVisible();
}

/**
 * For a page to run: keeps each search of a board as tall as `HARD_FLING` from its worker until it
 * is stopped, and lists those that are waiting in `window.stalled`.
 */
export function stallSearches() {
  const { postMessage } = Worker.prototype;
  window.stalled = new Map();
  window.stopStalling = () => void Object.assign(Worker.prototype, { postMessage });
  Worker.prototype.postMessage = function (request) {
    // A search that was stopped while its worker started comes with no time at all.
    if (request.name === "solve" && request.args[0].board.rows >= 16 && request.timeLimitMs) {
      stalled.set(request.id, request);
      const data = { type: "progress", id: request.id, progress: { steps: 1, elapsedMs: 1000 } };
      this.dispatchEvent(new MessageEvent("message", { data }));
      return;
    }
    const search = request.type === "stop" && stalled.get(request.id);
    stalled.delete(request.id);
    postMessage.call(this, search ? { ...search, timeLimitMs: 0 } : request);
  };
}

/** Starts a search that would not end, and stops it with the button. */
export async function stopHardSearch(board: Board) {
  await board.element.evaluate(stallSearches);
  await board.element.evaluate((element, text) => {
    Object.assign(element, { mode: "edit", board: text });
  }, HARD_FLING);
  await board.button("Stop").click();
  expect((await board.report()).status).toBe("unknown");
}

/** Where the workers that are running came from: `http`, or `blob`. */
export function workersOf(page: Page): string[] {
  return page.workers().map((worker) => worker.url().split(":")[0]);
}

/** The same after a call that needs one, as a small board is solved without. */
export async function workersForACall(page: Page): Promise<string[]> {
  await page.evaluate((text) => gridproof.fling.solve(text), FLING);
  return workersOf(page);
}

/** Notes the elements' events as they reach the document, in `window.heard`. */
export async function listen(page: Page) {
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["change", "verdict", "solved", "error"]) {
      document.addEventListener(`gridproof-${type}`, ({ detail }) => {
        heard.push({ type, ...detail, ...(type === "error" && { message: detail.message }) });
      });
    }
  });
  return (type: string) =>
    page.evaluate((type) => heard.filter((event) => event.type === type), type);
}

export function frames(page: Page, count: number) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

export const test = base.extend<{ show(body: string, head?: string): Promise<Board> }>({
  /** Opens a page with this body, and gives its first board. */
  show: async ({ page, host }, use) => {
    await use(async (body, head) => {
      const { url } = await host({ files: { "lesson.html": pageOf(body, head) } });
      await page.goto(`${url}lesson.html`);
      return boardIn(page);
    });
  },
});
