// gridproof-auto.js, on CommonMark's own HTML.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";
import { domino, fling, maze } from "../../lib/index.js";
import { FLING, LOOP, MUTILATED } from "../hosts/boards.ts";
import { boardIn, expect, pageOf, tag, test, win } from "../hosts/pages.ts";
import { STRICT_POLICY } from "../support/server.ts";
import { AUTO, fence, markdownPage, rendered } from "./pages.ts";

test("a page loads only the scripts of its own boards, also after navigation @quick", async ({
  page,
  host,
}) => {
  const headers = { "Content-Security-Policy": STRICT_POLICY };
  const { url } = await host({ headers, files: { "index.html": markdownPage("# No board") } });
  const asked = new Set<string>();
  page.on("request", (request) => asked.add(request.url().slice(url.length)));
  await page.goto(url);
  expect([...asked]).toEqual(["", "gridproof-auto.js"]);
  expect(gzipSync(readFileSync("dist/gridproof-auto.js")).length).toBeLessThan(5000);

  const navigate = (html: string) =>
    page.evaluate((html) => (document.body.innerHTML = html), html);
  await navigate(rendered(fence("fling", FLING, "mode: play")));
  await win(boardIn(page));
  await expect(page.locator("code")).toBeHidden();
  expect([...asked]).toEqual(["", "gridproof-auto.js", "gridproof-fling.js"]);

  await navigate(tag("maze", LOOP));
  expect((await boardIn(page).report()).status).toBe("has-loop");
  await expect(page.locator("gridproof-fling")).toHaveCount(0);
});

test("a board follows its block when a framework changes or removes that", async ({
  page,
  show,
}) => {
  const board = await show(rendered(fence("domino", MUTILATED)), AUTO + AUTO);
  expect((await board.report()).status).toBe("untileable");
  await page.locator("code").evaluate((code) => (code.firstChild.data = "..\n.."));
  await expect(board.verdict).toContainText("2 dominoes");
  await expect(page.locator("gridproof-domino")).toHaveCount(1);
  await page.locator("body > pre").evaluate((block) => block.remove());
  await expect(page.locator("gridproof-domino")).toHaveCount(0);
});

test("a block may repeat its language on its first line", async ({ show }) => {
  const board = await show(
    rendered(fence("domino", MUTILATED, "gridproof-domino", "mode: view")),
    AUTO,
  );
  expect((await board.report()).status).toBe("untileable");
});

test("a block cannot set what is not an attribute, and says so", async ({ page, show }) => {
  await show(rendered(fence("fling", FLING, "onclick: alert(1)")), AUTO);
  await expect(page.getByRole("alert")).toContainText("no attribute “onclick”");
  await expect(page.locator("[onclick], gridproof-fling")).toHaveCount(0);
  await expect(page.getByText("B.B.B").locator("visible=true")).toHaveCount(1);
});

test("a misspelt value is reported, and gives no answer away", async ({ page, show }) => {
  const wrong = ["mode: paly", "answer: hide", "controls: hints histroy", "step: last"];
  const right = ["mode: Play", "answer: hidden", "controls: Hints, history", "step: 12"];
  const blocks = [...wrong.map((line) => [line]), right].map((lines) =>
    fence("fling", FLING, ...lines),
  );
  await show(rendered(blocks.join("")), AUTO);
  await expect(page.getByRole("alert")).toContainText([
    "“mode” cannot be “paly”. It takes: edit, play, view.",
    "“hide”",
    "“histroy”",
    "“last”",
  ]);
  await expect(page.locator("gridproof-fling")).toHaveCount(1);
});

test("a misspelt layer is reported, with every layer that the core has", async ({ page, show }) => {
  await show(
    rendered(
      ["layer: dead-end", "layers: route repiar"].map((line) => fence("maze", LOOP, line)).join(""),
    ),
    AUTO,
  );
  await expect(page.getByRole("alert")).toContainText(["“dead-end”", "“repiar”"]);
  const listed = (text) => text.match(/([\w-]+, )+[\w-]+(?=\.$)/)[0].split(", ");
  // The one layer that no figure can show.
  const known = ["count"];
  for (const [puzzle, board] of [
    [fling, FLING],
    [domino, MUTILATED],
    [maze, LOOP],
  ])
    known.push(
      ...listed((await puzzle.svg(board, { layer: "?" }).catch((error) => error)).message),
    );
  const offered = listed(await page.getByRole("alert").first().textContent());
  expect(new Set(offered)).toEqual(new Set(known));
});

test("settings may be front matter, or lack their rule, and a title is not one", async ({
  page,
  show,
}) => {
  const heads = ["---\nmode: play\n---\n", "mode: play\n", "Level: easy\n"];
  await show(rendered(heads.map((head) => fence("fling", head + FLING)).join("")), AUTO);
  for (const [index, mode] of ["play", "play", "edit"].entries()) {
    const board = boardIn(page, index);
    expect((await board.report()).status).toBe("solvable");
    await expect(board.element).toHaveJSProperty("mode", mode);
  }
});

test("a block shows as text without scripts, or while its script is missing", async ({
  browser,
  page,
  host,
}) => {
  const { url } = await host({ files: { "index.html": markdownPage(fence("fling", FLING)) } });
  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(url);
  await expect(scriptless.locator("code")).toBeVisible();
  await scriptless.close();

  await page.route("**/gridproof-fling.js", (route) => route.abort(), { times: 1 });
  await page.goto(url);
  await expect(page.locator("gridproof-fling > pre")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  expect((await boardIn(page).report()).status).toBe("solvable");
});

test("the editorial has no HTML of its own, and its table is the real run", async ({
  host,
  page,
}) => {
  const editorial = readFileSync("examples/editorial.md", "utf8");
  expect(editorial).not.toMatch(/<\w/);
  const html = pageOf(`<main>${rendered(editorial)}</main>`, AUTO);
  await page.goto((await host({ files: { "index.html": html } })).url);
  await expect(page.locator("gridproof-domino")).toHaveCount(
    editorial.match(/```gridproof/g).length,
  );
  await boardIn(page).report();
  const { steps } = await domino.trace(await boardIn(page).text(), {
    algorithm: "augment",
    from: 8,
  });
  await expect(page.locator("tbody td:nth-child(2)")).toHaveText(steps.map(({ says }) => says));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("every copy of the build has the licences of the libraries inside it @quick", () => {
  const archive = unzipSync(readFileSync("dist/gridproof.zip"));
  const files = [
    "dist/LICENSES.txt",
    "lib/LICENSES.txt",
    "dist/gridproof.js",
    "dist/gridproof.html",
  ];
  const copies = files.map((path) => readFileSync(path, "utf8"));
  for (const copy of [...copies, strFromU8(archive["gridproof/gridproof-parts/LICENSES.txt"])]) {
    for (const name of ["Gridproof", "lit-html", "lucide", "fflate", "@fluent/bundle", "serde"]) {
      expect(new RegExp(`==== .*${name}`).test(copy), name).toBe(true);
    }
    expect(copy.includes("Redistribution and use in source and binary forms")).toBe(true);
  }
});
