// Builds the site with a catalogue whose every letter is accented, and presses every button that it
// can find. Any plain word that shows has escaped the catalogues.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Visitor } from "@fluent/syntax";
import { readCatalogue } from "../../scripts/bundle/messages.ts";
import { writeSite } from "../../scripts/bundle/site.ts";
import { listCores, PUZZLES } from "../../scripts/cores.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { wordsOnShow } from "../support/words-on-show.ts";

const ACCENTED = [..."àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž"];

class Accents extends Visitor {
  visitTextElement(element) {
    element.value = element.value.replace(/<\/?[a-z0-9-]+>|[a-z]/gi, (found) =>
      found.length > 1 ? found : ACCENTED[found.toLowerCase().charCodeAt(0) - 97],
    );
  }
}

/** Names of the product, languages and formats, the judges' words, files, the file names of tests, and dates. */
const NOT_MESSAGES =
  /^\d+: [a-z-]+,|Gridproof|^(English|Español)$|\b(Yes|No)\b|TikZ|gridproof[\w./-]*|[\w-]+\.(txt|json|zip)|\d+ [A-Z][a-z]+ \d{4}/g;

let folder: string;
test.describe.configure({ mode: "default", timeout: 600_000 });
test.beforeAll(async () => {
  const catalogue = readCatalogue();
  for (const entry of catalogue.values()) new Accents().visit(entry);
  const quick = readFileSync("build/wasm/full/stamp", "utf8").includes("wasm-quick");
  folder = mkdtempSync(join(tmpdir(), "gridproof-pseudo-"));
  await writeSite(folder, listCores(quick), {
    catalogue,
    notices: "",
    quick: true,
    offline: false,
  });
});
test.afterAll(() => rmSync(folder, { recursive: true }));

const escaped = (texts: string[]) =>
  texts.filter((text) => /[A-Za-z][a-z]{2}/.test(text.replace(NOT_MESSAGES, "")));

for (const puzzle of PUZZLES) {
  test(`no string of the ${puzzle} tab or its worksheet escapes the catalogues`, async ({
    page,
    host,
  }) => {
    const site = new Site(page, (await host({ folder })).url);
    await page.clock.setFixedTime("2026-12-29T12:00Z");
    await page.addInitScript(() => {
      let state = 1;
      Math.random = () => {
        state = (state * 48271) % 2147483647;
        return state / 2147483647;
      };
    });
    const texts = [];
    for (const start of ["edit", "play", "refusal", "sheet"]) {
      const board = await site.open(puzzle, start === "refusal" ? "2 2\n?!\n%" : undefined);
      if (start === "play") await board.element.evaluate((it) => it.setAttribute("mode", "play"));
      await board.settled();
      if (start === "sheet") {
        await site.comeBack(`#/sheet/${puzzle}`);
        await expect(page.locator(".answer .picture svg")).toHaveCount(8);
      }
      texts.push(...(await page.evaluate(wordsOnShow, true)));
      await page.goto("about:blank");
    }
    expect(new Set(texts).size).toBeGreaterThan(200);
    expect([...new Set(escaped(texts))]).toEqual([]);
  });
}
