// How programs reach the judge, and how they are kept.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { LOOP } from "../support/boards.ts";
import { holdTimers } from "../support/timers.ts";
import { expect, Judge, SLOWLY, test } from "./pages.ts";
import { cpp, node, python } from "./programs.ts";

test("source code that is pasted on a board goes to the judge, beside the code that was there @quick", async ({
  plainSite: site,
  judge,
  page,
}) => {
  await site.open("domino");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), node("// first"));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page).toHaveURL(/#\/judge\/domino$/);
  await expect(judge.button("JavaScript")).toHaveAttribute("aria-pressed", "true");
  await expect(judge.result).toBeHidden();

  await page.evaluate((text) => navigator.clipboard.writeText(text), node("// second"));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(judge.editor).toContainText("// second");
  await page.reload();
  await judge.element.getByLabel("Your programs").selectOption({ index: 1 });
  await expect(judge.editor).toContainText("// first");

  // In the editor, a paste is only a paste.
  await page.evaluate((text) => navigator.clipboard.writeText(text), LOOP);
  await judge.editor.press("ControlOrMeta+V");
  await expect.poll(() => judge.code()).toBe(LOOP + node("// first"));
});

test("a program that is pasted over one in another language leaves that one whole", async ({
  plainSite: site,
  judge,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}#/judge/domino`);
  await judge.type(python());
  await page.evaluate((text) => navigator.clipboard.writeText(text), cpp());
  await judge.editor.press("ControlOrMeta+A");
  await judge.editor.press("ControlOrMeta+V");
  await expect(judge.button("C++")).toHaveAttribute("aria-pressed", "true");
  const codes = async () => Object.values(await site.stored()).map(({ code }) => code);
  await expect.poll(async () => (await codes()).sort()).toEqual([cpp(), python()]);
});

test("each language keeps its code, which reaches the lesson, another window and the progress file", async ({
  plainSite: site,
  judge,
  page,
}) => {
  await page.goto(`${site.url}#/judge/domino`);
  await judge.type(python());
  await judge.button("JavaScript").click();
  await expect(judge.editor).toContainText("readFileSync");
  const other = new Judge((await site.another("#/lesson/domino")).page);
  await other.element.scrollIntoViewIfNeeded();
  await expect(other.editor).toContainText("open(0)");
  await other.type("# from the lesson");
  await judge.button("Python").click();
  await expect(judge.editor).toHaveText("# from the lesson");

  await site.open("domino");
  expect(JSON.parse(await site.exportProgress()).work).toMatchObject([
    { kind: "program", puzzle: "domino", name: "python", code: "# from the lesson", failures: [] },
  ]);
  await site.importProgress(readFileSync("tests/app/stored/programs-2.json", "utf8"));
  await expect(site.notices).toContainText("1 program");
  await page.getByRole("link", { name: "Judge" }).click();
  await judge.button("JavaScript").click();
  await expect(judge.editor).toContainText("from another browser");
  await judge.button("Run").click();
  await expect(judge.result).toContainText("failed before still fails", SLOWLY);
});

test("a link's program is not run, and replaces no one's own", async ({
  plainSite: site,
  judge,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}#/judge/maze`);
  await judge.type('print("a & b"); # 100%');
  await holdTimers(page, 1000);
  await judge.button("Copy a link to this program").click();
  await expect(site.notices).not.toBeEmpty();
  const link = await site.clipboard();
  await judge.type("# mine");

  await site.comeBack(new URL(link).hash);
  await expect(judge.editor).toHaveText('print("a & b"); # 100%');
  await expect(site.notices).toContainText("only when you press Run");
  await expect(judge.result).toBeHidden();
  await judge.type("# theirs, changed");
  const codes = async () => Object.values(await site.stored()).map(({ code }) => code);
  await expect.poll(async () => (await codes()).sort()).toEqual(["# mine", "# theirs, changed"]);

  await site.comeBack(new URL(link).hash.slice(0, -8));
  await expect(site.notices).toContainText("cut off");
});

test("a fence gives the starting code, and a reader's own outlasts a reload", async ({
  tutorial,
  page,
}) => {
  const fence = "puzzle: domino\nlanguage: javascript\nname: two\n---\n// start here\n";
  const judge = await tutorial(`<pre><code class="language-gridproof-judge">${fence}</code></pre>`);
  expect(await judge.code()).toBe("// start here\n");
  await judge.type("// mine");
  await page.reload();
  await expect(judge.editor).toHaveText("// mine");
  await judge.button("Go back to the starting code").click();
  await expect(judge.editor).toHaveText("// start here");
  await judge.editor.press("ControlOrMeta+Z");
  await expect(judge.editor).toHaveText("// mine");

  const sample = readFileSync("tests/judge/program-1.json", "utf8");
  await page.evaluate(
    (text) => localStorage.setItem("gridproof.program.two.domino.javascript", text),
    sample,
  );
  await page.reload();
  await expect(judge.editor).toContainText("from an earlier visit");
  await judge.button("Run").click();
  await expect(judge.result).toContainText("failed before still fails", SLOWLY);
});

for (const puzzle of ["fling", "domino", "maze"]) {
  test(`the ${puzzle} problem's sample is right, and its starting code only reads`, async ({
    tutorial,
  }) => {
    const judge = await tutorial(`<gridproof-judge puzzle="${puzzle}"></gridproof-judge>`);
    const [input, output] = await judge.element.locator(".sample pre").allTextContents();
    const library = await import("../../lib/index.js");
    const reports = await library[puzzle].solveAll(input);
    expect(reports.map(({ answer }) => `${answer}\n`).join("")).toBe(output);
    for (const language of ["javascript", "python"])
      expect(await judge.run(language, null)).toMatchObject({
        outcome: "unreadable",
        got: "",
        errors: "",
      });
  });
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`a result is in sight, and axe finds nothing: ${colorScheme}, ${width} wide`, async ({
    plainSite: site,
    judge,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    await page.goto(`${site.url}#/judge/domino?language=javascript`);
    await judge.type(node("if (n > 2) null.x;"));
    await judge.editor.press("ControlOrMeta+Enter");
    await expect(judge.verdict).toContainText("Crash", SLOWLY);
    await expect(judge.verdict).toBeInViewport();
    await expect(judge.editor.locator(".blamed")).toContainText("null.x");
    await judge.result.locator("[part=board] canvas").waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);
  });
}
