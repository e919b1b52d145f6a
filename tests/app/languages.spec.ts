// The site, the elements and the API in each language, and in a host's own words.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { domino, fling, maze } from "../../lib/index.js";
import { PUZZLES } from "../../scripts/cores.ts";
import { FLING, MUTILATED } from "../hosts/boards.ts";
import { boardIn, pageOf, tag } from "../hosts/pages.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { wordsOnShow } from "../support/words-on-show.ts";

const LOCALES = { es: "es-MX", ru: "ru-RU", zh: "zh-CN" };
const ENGLISH =
  /\b(the|and|is|of|with|this|that|you|your|to|it|for|not|are|board|square|ball)s?\b/i;
const SCRIPTS = { es: /[¿áéíóñ]/, ru: /[а-я]/, zh: /[\u4e00-\u9fff]/ };
/** A problem's own title is not translated. */
const TITLES = /Placing Dominoes on Chessboard/g;

function expectOnly(lang, texts: string[]) {
  expect(texts.join()).toMatch(SCRIPTS[lang]);
  expect(texts.filter((text) => ENGLISH.test(text.replace(TITLES, "")))).toEqual([]);
}

for (const [lang, locale] of Object.entries(LOCALES)) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test("gets its lessons and worksheets with no English", async ({ page, site }) => {
      for (const puzzle of PUZZLES) {
        await site.comeBack(`#/lesson/${puzzle}`);
        await boardIn(page).report();
        expectOnly(lang, await page.evaluate(wordsOnShow, false));
        await site.comeBack(`#/sheet/${puzzle}`);
        await expect(page.locator(".answer .picture svg")).toHaveCount(8);
        const figures = await page.locator(".papers svg").allTextContents();
        expectOnly(lang, [...(await page.evaluate(wordsOnShow, false)), ...figures]);
      }
    });
  });

  test(`the API words its reports, figures, steps and errors in ${lang}`, async () => {
    const options = { lang: locale };
    const [plain, report] = await Promise.all([
      domino.solve(MUTILATED),
      domino.solve(MUTILATED, options),
    ]);
    expect(plain.summary).toMatch(ENGLISH);
    expect({ ...report, summary: 0, mentions: 0 }).toEqual({ ...plain, summary: 0, mentions: 0 });
    expect(report.mentions).toHaveLength(plain.mentions.length);
    for (const { phrase, start, end } of report.mentions)
      expect(report.summary.slice(start, end)).toBe(phrase);
    const { code, steps } = await fling.trace(FLING, { algorithm: "backtrack", ...options });
    const figure = /<desc[^>]*>(.*)<\/desc>/.exec(await fling.svg(FLING, options))[1];
    const [english, error] = await Promise.all(
      [{}, options].map((each) => maze.solve("2 3\n?\n", each).catch((thrown) => thrown)),
    );
    expect(error.code).toBe(english.code);
    const hint = (await fling.hint(FLING, [], options)).stages;
    const says = steps.map((step) => step.says);
    expectOnly(lang, [
      report.summary,
      figure,
      error.message,
      error.reason,
      ...code,
      ...says,
      ...hint,
    ]);
    expect(await fling.tikz(FLING, options)).toContain("\\begin{tikzpicture}");
  });
}

for (const [puzzle, board, lang] of [
  ["fling", FLING, "ru"],
  ["domino", MUTILATED, "zh"],
  ["maze", "2 3\n _ _ _\n|   |_|\n|_ _|_|\n", "es"],
]) {
  test(`every button of a ${puzzle} exercise in ${lang} gives no English on an English page`, async ({
    page,
    host,
  }) => {
    const body = `<div lang="${lang}">${tag(puzzle, board, 'mode="play" controls="all"')}</div>`;
    await page.goto(`${(await host({ files: { "a.html": pageOf(body) } })).url}a.html`);
    await boardIn(page).report();
    expectOnly(lang, await page.evaluate(wordsOnShow, true));
  });
}

test("an element follows the nearest lang, fetches only that language, and takes a host's words", async ({
  page,
  host,
}) => {
  const words = `<script type="text/fluent" lang="de">
    puzzle-domino-question = Passen die Steine? { $typo }
    </script>`;
  const boards = ["", 'lang="de-AT" controls="question"']
    .map((lang) => tag("domino", MUTILATED, lang))
    .join("");
  const script = '<script src="gridproof-domino.js" defer></script>';
  const { url } = await host({ files: { "a.html": pageOf(words + boards, script) } });
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/words-\w+/) ?? [])));
  await page.goto(`${url}a.html`);
  const [first, german] = [boardIn(page), boardIn(page, 1)];
  const { summary } = await first.report();
  await expect(german.element).toContainText("Passen die Steine? {$typo}");
  expect((await german.report()).summary).toBe(summary);
  expect(fetched).toEqual([]);

  await page.evaluate(() => document.documentElement.setAttribute("lang", "ru"));
  await expect(first.element.locator('[part="reason"]')).toContainText(SCRIPTS.ru);
  expect((await first.report()).summary).toMatch(SCRIPTS.ru);
  expect(fetched).toEqual(["words-ru"]);

  await page.evaluate(() => gridproof.addMessages("ru", "puzzle-domino-title = Костяшки"));
  await expect(first.element.locator("canvas").first()).toHaveAccessibleName(/Костяшки/);
  const svg = await first.element.evaluate((element) => element.draw("svg"));
  expect(svg).toMatch(SCRIPTS.ru);
});

test("the site's switch keeps the board, is remembered, and works offline", async ({
  page,
  context,
  host,
}) => {
  const server = await host();
  const site = new Site(page, server.url);
  const fetched = new Set();
  context.on("request", (request) => fetched.add(request.url().match(/words-\w+/)?.[0]));
  const text = await (await site.open("domino", MUTILATED)).element.evaluate((it) => it.board);
  await page.getByRole("combobox", { name: "Language" }).selectOption("Русский");
  await expect(page).toHaveTitle(SCRIPTS.ru);
  await site.board("domino").report();
  expect(await site.board("domino").element.evaluate((it) => it.board)).toBe(text);
  await expect
    .poll(() => page.evaluate(async () => !!(await caches.match("language ru"))))
    .toBe(true);
  expect([...fetched].filter(Boolean)).toEqual(["words-ru"]);

  await server.close();
  await site.comeBack("#/lesson/maze");
  await expect(page.locator("article h1")).toContainText(SCRIPTS.ru);
});

test("where storage is full, the address keeps the chosen language until there is room", async ({
  page,
  site,
}) => {
  await site.open("domino", MUTILATED);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.getByRole("combobox", { name: "Language" }).selectOption("Русский");
  await expect(page).toHaveTitle(SCRIPTS.ru);
  await page.getByRole("combobox", { name: "Язык" }).selectOption("English");
  await expect(page.getByRole("combobox", { name: "Language" })).toBeVisible();
  expect(new URL(page.url()).search).toBe("");
});

test("a worksheet's link keeps its language", async ({ browser, page, site }) => {
  const teacher = await (await browser.newContext({ locale: "zh-CN" })).newPage();
  await teacher.goto(`${site.url}#/sheet/domino`);
  await expect(teacher).toHaveURL(/lang=zh/);
  await page.goto(teacher.url());
  await teacher.context().close();
  await expect(page.getByRole("heading", { name: "Worksheet", level: 1 }).first()).toBeVisible();
  await expect(page.locator(".papers svg title").first()).toBeAttached();
  expectOnly("zh", await page.locator(".papers").allTextContents());
  await page.getByRole("button", { name: "Projector" }).click();
  await expect(page.locator(".projector .shown [slot=label]")).toHaveText(SCRIPTS.zh);
});

test("the one-file app has every language inside", async ({ browser }) => {
  const page = await (await browser.newContext({ locale: "es" })).newPage();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${pathToFileURL(resolve("dist/gridproof.html"))}#/lesson/fling`);
  await expect(page.locator("article")).toContainText(SCRIPTS.es);
  expect(asked.filter((url) => url.includes("gridproof-parts"))).toEqual([]);
  await page.context().close();
});
