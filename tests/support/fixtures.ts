// `test`, with hosts that close themselves, and a failure for any uncaught error in the page.

import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { Board } from "./board.ts";
import { type Host, type HostOptions, STRICT_POLICY, serve } from "./server.ts";

export { expect };

/** The built site in a page. */
export class Site {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  board(puzzle: string) {
    return new Board(this.page.locator(`main > gridproof-${puzzle}`));
  }

  /** Opens a puzzle's tab, and pastes `text` into it. */
  async open(puzzle: string, text?: string) {
    await this.page.goto(`${this.url}#/${puzzle}`);
    const board = this.board(puzzle);
    await board.report();
    if (text !== undefined) await this.paste(text);
    await board.drawn();
    return board;
  }

  /** Pastes with the real clipboard, and waits until the text has been read. */
  async paste(text: string) {
    const { page } = this;
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+V");
    const element = page.locator("main > .board");
    await expect.poll(() => element.evaluate(({ isOpening }) => isOpening)).toBe(false);
  }

  /** Loads an address afresh, as after the browser was closed. */
  async comeBack(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + hash);
  }

  unfold(name: string) {
    return new Board(this.page.locator("main > .board")).unfold(name);
  }

  async openLevel(number: number, puzzle = "fling") {
    await this.unfold("Levels");
    await this.page.getByRole("button", { name: `Level ${number},` }).click();
    await expect(this.page.getByText(`Level ${number} of`)).toBeVisible();
    await this.board(puzzle).settled();
    return this.board(puzzle);
  }

  /** The worker that solves the board on show, which this starts. A large board's `core` is `solvers`. */
  async solvingWorker(puzzle: string, core = puzzle) {
    await this.board(puzzle).element.evaluate((element) => element.write("link"));
    for (const worker of this.page.workers()) {
      if (worker.url().includes(`core-${core}`)) return worker;
    }
    throw new Error("No worker has started.");
  }

  /** One table of the site's database, by key, once the writes under way have ended. */
  async stored(table = "work") {
    await this.page.locator("gridproof-app").evaluate((app) => app.workspace.library.settled());
    return this.page.evaluate(async (table) => {
      const result = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await result(indexedDB.open("gridproof"));
      const store = database.transaction(table).objectStore(table);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      database.close();
      return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
    }, table);
  }

  /** Another window of the same browser. */
  async another(hash = "") {
    const page = await this.page.context().newPage();
    await page.goto(this.url + hash);
    return new Site(page, this.url);
  }

  async exportProgress() {
    await this.fromMenu("Your progress…");
    const download = this.page.waitForEvent("download");
    await this.page.getByRole("dialog").getByRole("button", { name: "Export to a file" }).click();
    const text = readFileSync(await (await download).path(), "utf8");
    await this.page.keyboard.press("Escape");
    return text;
  }

  async importProgress(text: string) {
    await this.fromMenu("Your progress…");
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("button", { name: "Import a file…" }).click();
    const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await (await chooser).setFiles(file);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async fromMenu(name: string) {
    await this.page.getByRole("button", { name: "Menu" }).click();
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  get notices() {
    return this.page.locator(".notices");
  }
}

export const test = base.extend<{ host(options?: HostOptions): Promise<Host>; site: Site }>({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
  host: async ({ browserName: _ }, use) => {
    const hosts: Host[] = [];
    await use(async (options) => hosts[hosts.push(await serve(options)) - 1]);
    await Promise.all(hosts.map((host) => host.close()));
  },
  // Every test of the site also tests it under a sub-path and the strict policy.
  site: async ({ page, host }, use) => {
    const headers = { "Content-Security-Policy": STRICT_POLICY };
    await use(new Site(page, (await host({ base: "/some/folder/", headers })).url));
  },
});
