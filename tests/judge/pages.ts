// A judge in a page, and what tests do with it.

import type { Locator, Page } from "@playwright/test";
import { test as base, expect, pageOf } from "../hosts/pages.ts";
import { Site } from "../support/fixtures.ts";
import type { HostOptions } from "../support/server.ts";
import { holdTimers } from "../support/timers.ts";

export { expect };

const AUTO = '<script src="gridproof-auto.js" defer></script>';
export const DOMINO_JUDGE = '<gridproof-judge puzzle="domino"></gridproof-judge>';
/** Long enough to start a runtime on a busy machine. */
export const SLOWLY = { timeout: 240_000 };

export class Judge {
  readonly element: Locator;

  constructor(page: Page) {
    this.element = page.locator("gridproof-judge");
  }

  get editor() {
    return this.element.locator(".cm-content");
  }

  get result() {
    return this.element.locator("[part=result]");
  }

  get verdict() {
    return this.result.locator("> [part=verdict]");
  }

  button(name: string | RegExp) {
    return this.element.getByRole("button", { name, exact: true });
  }

  code() {
    return this.element.evaluate((element) => element.code);
  }

  async type(code: string) {
    await this.editor.press("ControlOrMeta+A");
    await this.element.page().keyboard.insertText(code);
  }

  run(language: string, code: string) {
    return this.element.evaluate((element, program) => Object.assign(element, program).run(), {
      language,
      code,
    });
  }

  /** Each of `programs` is its code, and what the result must match. */
  async check(language: string, programs) {
    for (const [name, [code, wanted]] of Object.entries(programs)) {
      const patterns = Object.entries(wanted).map(([key, value]) => [
        key,
        value instanceof RegExp ? expect.stringMatching(value) : value,
      ]);
      // On a slow machine the time limit could come before what the program is to meet.
      const release =
        wanted.outcome !== "time-out" && (await holdTimers(this.element.page(), 1000));
      expect.soft(await this.run(language, code), name).toMatchObject(Object.fromEntries(patterns));
      if (release) await release();
    }
  }
}

export const test = base.extend<{
  tutorial(body?: string, options?: HostOptions): Promise<Judge>;
  plainSite: Site;
  judge: Judge;
}>({
  judge: ({ page }, use) => use(new Judge(page)),
  tutorial: async ({ page, host, judge }, use, info) => {
    info.setTimeout(600_000);
    await use(async (body = DOMINO_JUDGE, options = {}) => {
      const files = { "tutorial.html": pageOf(body, AUTO), ...options.files };
      await page.goto(`${(await host({ ...options, files })).url}tutorial.html`);
      await judge.editor.waitFor();
      return judge;
    });
  },
  /** The strict policy of the usual `site` forbids the sandbox. */
  plainSite: async ({ page, host }, use, info) => {
    info.setTimeout(600_000);
    await use(new Site(page, (await host({ base: "/some/folder/" })).url));
  },
});
