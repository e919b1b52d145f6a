// Worksheets: what is on them, how they print, and their links.

import AxeBuilder from "@axe-core/playwright";
import { FLING, LOOP, MUTILATED, perfectMaze } from "../support/boards.ts";
import { expect, test } from "../support/fixtures.ts";

const button = (page, name: string) => page.getByRole("button", { name, exact: true });
const choose = (page, field: string, label: string) =>
  page.getByRole("combobox", { name: field }).selectOption({ label });
const pictures = (page) => page.locator(".puzzle svg[role=img] > desc").allTextContents();

async function ready(page, count: number) {
  await expect(page.locator(".puzzle .picture svg")).toHaveCount(count);
  await expect(button(page, "Print")).toBeEnabled();
}

async function addOwn(page, text: string) {
  await page.getByLabel("A board or its link").fill(text);
  await button(page, "Add this board").click();
}

async function openEmpty(site, puzzle: string) {
  await site.page.goto(`${site.url}#/sheet/${puzzle}?v=1&count=0`);
  await site.page.getByText("Your own boards").click();
}

/** Each page's width and height, in millimetres. */
async function printed(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map((box) => box.slice(1).map((points) => Math.round((points * 25.4) / 72)));
}

for (const [puzzle, rule, impossible] of [
  ["fling", "across at least one empty square", "Impossible."],
  ["domino", "two squares that share a side", "Impossible."],
  ["maze", "uses no passage twice", "No loop."],
]) {
  test(`one click makes eight graded ${puzzle} puzzles and their key`, async ({ site, page }) => {
    await site.open(puzzle);
    await site.fromMenu("Make a worksheet");
    await ready(page, 8);
    await expect(page.locator(".puzzle .number")).toHaveText([..."12345678"]);
    await expect(page.locator(".grade")).toHaveText(
      "easy easy easy medium medium hard hard hard".split(" "),
    );
    await expect(page.locator(".puzzles .rules")).toContainText([rule, rule]);
    const key = page.getByRole("region", { name: "Key" });
    await expect(key.locator(".picture svg")).toHaveCount(8);
    await expect(key.locator("strong", { hasText: impossible })).toHaveCount(3);
    for (const words of await key.locator("li > p").allTextContents())
      expect(words).toMatch(/^\d[\w ]+\. .{15,}/);
    if (puzzle === "fling") await expect(key.locator(".proof svg")).toHaveCount(3);

    const colours = await page
      .locator(".picture svg")
      .evaluateAll((all) => all.flatMap((svg) => svg.outerHTML.match(/="#\w{6}"/g)));
    expect([...new Set(colours)].sort()).toEqual(['="#000000"', '="#ffffff"']);
    await button(page, "Print").focus();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("it is one print job on any paper, with labels that can be read", async ({ site, page }) => {
  await page.goto(`${site.url}#/sheet/domino`);
  await ready(page, 8);
  await page.getByLabel("A key").uncheck();
  await choose(page, "Lines for saying why", "0");
  for (const [paper, direction, perPage, size] of [
    ["A4", "Upright", 4, [210, 297]],
    ["A4", "Landscape", 2, [297, 210]],
    ["Letter", "Upright", 6, [216, 279]],
    ["Letter", "Landscape", 1, [279, 216]],
  ]) {
    await choose(page, "Paper", paper);
    await choose(page, "Direction", direction);
    await choose(page, "To a page", `${perPage}`);
    await ready(page, 8);
    expect(await printed(page)).toEqual(Array(Math.ceil(8 / perPage)).fill(size));

    // A page fits itself to the paper, for which the window stands in here.
    const [width, height] = size.map((length) => Math.round(((length - 24) * 96) / 25.4));
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ media: "print" });
    const points = await page
      .locator(".puzzle svg text")
      .evaluateAll((all) =>
        all.map((text) => 0.75 * text.getAttribute("font-size") * text.getScreenCTM().a),
      );
    expect(points.length).toBeGreaterThan(8);
    expect(Math.min(...points)).toBeGreaterThan(7);
    await page.emulateMedia({ media: null });
  }
  await page.getByLabel("A key").check();
  await expect(page.locator(".answer .picture svg")).toHaveCount(8);
  expect((await printed(page)).length).toBeGreaterThan(8);
});

test("its link gives the same sheet elsewhere, and its title stays text", async ({
  site,
  page,
  browser,
}) => {
  await page.goto(`${site.url}#/sheet/maze`);
  await ready(page, 8);
  const title = "<b>Circle</b> & 5 + 5?";
  await page.getByLabel("Title").fill(title);
  await choose(page, "Direction", "Landscape");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy the link").click();
  await expect.poll(() => site.clipboard()).toContain("turn=landscape");
  await ready(page, 8);

  const other = await browser.newPage();
  await other.goto(`${await site.clipboard()}.`);
  await ready(other, 8);
  await expect(other.locator(".puzzles h2").first()).toHaveText(title);
  expect(await other.locator(".papers").innerHTML()).toContain("across-2");
  const shapes = (of) =>
    of.locator(".picture svg").evaluateAll((all) => all.map((e) => e.outerHTML));
  expect(await shapes(other)).toEqual(await shapes(page));
  await other.close();
});

test("puzzles are swapped, removed and added, and the sheet is kept", async ({ site, page }) => {
  await page.goto(`${site.url}#/sheet/domino`);
  await ready(page, 8);
  await choose(page, "How many", "3");
  await choose(page, "How hard", "Medium");
  await choose(page, "Answers", "All impossible");
  await button(page, "Make a new sheet").click();
  await expect(page.locator(".answer strong")).toHaveText(Array(3).fill("Impossible."));
  await ready(page, 3);
  const before = await pictures(page);

  await button(page, "Another in place of puzzle 2").click();
  await expect.poll(async () => (await pictures(page)).join()).not.toBe(before.join());
  await ready(page, 3);
  expect((await pictures(page)).map((each, at) => each === before[at])).toEqual([
    true,
    false,
    true,
  ]);
  await expect(page.locator(".answer strong")).toHaveText(Array(3).fill("Impossible."));
  await expect(page.locator(".grade")).toHaveText(Array(3).fill("medium"));
  await button(page, "Remove puzzle 1").click();
  await ready(page, 2);

  await choose(page, "Puzzle", "Maze");
  await choose(page, "How many", "1");
  await button(page, "Add to this one").click();
  await expect(page.locator(".rules")).toContainText(["dominoes", "loop"]);
  await ready(page, 3);
  const last = await pictures(page);
  await page.goBack();
  await ready(page, 2);
  await site.comeBack("#/sheet/domino");
  await ready(page, 3);
  expect(await pictures(page)).toEqual(last);
});

test("one's own boards come from a tab, a text or a link", { tag: "@quick" }, async ({
  site,
  page,
}) => {
  await site.open("maze", LOOP);
  const link = page.url();
  await site.open("fling", FLING);
  await openEmpty(site, "fling");
  await button(page, "Add the board in the Fling tab").click();
  await ready(page, 1);
  await addOwn(page, link);
  await ready(page, 2);
  await addOwn(page, "2\n1 3\nB.B\n1 2\nBB\n");
  await expect(page.locator(".answer strong")).toHaveText([
    "Can be won.",
    "Has a loop.",
    "Can be won.",
    "Impossible.",
  ]);
  await expect(page.locator(".answer").first()).toContainText(/1\. a\d \w+.*3\. .*End/s);

  await addOwn(page, "B?B");
  await expect(page.getByRole("alert")).toContainText("line 1, column 2");
  await expect(page.getByLabel("A board or its link")).toHaveValue("B?B");
  await choose(page, "Puzzle", "Maze");
  await addOwn(page, perfectMaze(70));
  await expect(page.locator(".fault")).toContainText("more than 64 rows");
  await expect(button(page, "Print")).toBeDisabled();
});

test("the chequer is a switch, and a reason that counts colours keeps it", async ({
  site,
  page,
}) => {
  await openEmpty(site, "domino");
  await addOwn(page, MUTILATED);
  await ready(page, 1);
  await expect(page.locator(".puzzle pattern")).toHaveCount(0);
  await expect(page.locator(".answer pattern").first()).toBeAttached();
  await page.getByLabel("The chequer").check();
  await expect(page.locator(".puzzle pattern").first()).toBeAttached();
});

test("version 1 of a sheet's link opens, and a cut or newer one says so", async ({
  site,
  page,
}) => {
  const link =
    "#/sheet/fling?v=1&title=Monday&paper=letter&turn=landscape&per=2&count=2&boards=" +
    "fling*hard*1.8x7.gQZQ_anisA0752d577+fling*own*1.8x7.gQZQ_anisA0752d577";
  await site.comeBack(link);
  await ready(page, 2);
  await expect(page.locator(".grade")).toHaveText(["hard", ""]);
  await expect(page.getByRole("heading", { name: "Key: Monday" })).toBeVisible();
  expect((await printed(page))[0]).toEqual([279, 216]);

  for (const [damaged, words] of [
    [link.slice(0, -35), "cut off"],
    [link.slice(0, -4), "cannot go on a sheet"],
    [link.replace("v=1", "v=3"), "newer"],
  ]) {
    await site.comeBack(damaged);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(button(page, "Print")).toBeDisabled();
  }
});

const MONDAY =
  "#/sheet/fling?v=1&title=Monday&per=4&count=1&boards=fling*own*1.8x7.gQZQ_anisA0752d577";

test("each sheet is work of its own, which neither Back nor another's link replaces", async ({
  site,
  page,
}) => {
  await page.goto(`${site.url}#/sheet/domino`);
  await ready(page, 8);
  await choose(page, "How many", "2");
  await button(page, "Make a new sheet").click();
  await ready(page, 2);
  await page.goBack();
  await ready(page, 8);
  await site.comeBack(MONDAY.replace("sheet/fling", "sheet/domino"));
  await page.getByText("Your worksheets").click();
  const listed = page.locator(".sheets li");
  await expect(listed).toHaveText([/2 puzzles/, /8 puzzles/]);
  await choose(page, "Paper", "Letter");
  await expect(listed).toHaveText([/Monday/, /2 puzzles/, /8 puzzles/]);

  await button(page, "Remove the worksheet Monday").click();
  await expect(listed).toHaveCount(2);
  await page.getByRole("button", { name: /8 puzzles/ }).click();
  await ready(page, 8);
  await site.open("maze");
  const { work } = JSON.parse(await site.exportProgress());
  expect(work.map(({ now }) => now.count)).toEqual(["2", "8"]);
});

test("each change to a sheet is undone alone, in any window and after a restart", async ({
  site,
  page,
}) => {
  await site.comeBack(MONDAY);
  await page.getByLabel("Title").pressSequentially("Wet ");
  await choose(page, "Direction", "Landscape");
  await button(page, "Remove puzzle 1").click();
  const other = (await site.another("#/sheet/fling")).page;
  await button(other, "Undo").click();
  await ready(page, 1);
  await other.close();
  await page.reload();
  await expect(page.locator(".papers")).toHaveClass(/landscape/);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(page.locator(".papers")).toHaveClass(/upright/);
  await expect(page.getByLabel("Title")).toHaveValue(/Wet/);
  await button(page, "Undo").click();
  await expect(page.getByLabel("Title")).toHaveValue("Monday");
  await button(page, "Redo").click();
  await expect(page.getByLabel("Title")).toHaveValue(/Wet/);
});

/** The side of the smallest square of any puzzle on paper, in millimetres. */
async function smallestSquare(page, rows: number) {
  await page.setViewportSize({ width: 703, height: 1032 });
  await page.emulateMedia({ media: "print" });
  const heights = await page
    .locator(".puzzle .picture svg")
    .evaluateAll((all) =>
      all.map((svg) => (svg.getAttribute("height") - 40) * svg.getScreenCTM().a),
    );
  await page.emulateMedia({ media: null });
  return (Math.min(...heights) * 25.4) / 96 / rows;
}

test("only layouts that a pencil can use are offered, even by a link", async ({ site, page }) => {
  await site.comeBack("#/sheet/domino?v=1&per=12&count=0");
  await page.getByText("Your own boards").click();
  const offered = page.getByRole("combobox", { name: "To a page" }).locator("option");
  await addOwn(page, "4\n");
  await ready(page, 1);
  await expect(offered).toHaveText(["1", "2", "4", "6", "9", "12"]);
  await button(page, "Remove puzzle 1").click();
  await addOwn(page, "16\n");
  await ready(page, 1);
  await expect(offered).toHaveText(["1", "2", "4"]);
  expect(await smallestSquare(page, 16)).toBeGreaterThan(4);
  await choose(page, "Lines for saying why", "6");
  await expect(offered).toHaveText(["1"]);
  await ready(page, 1);
  await expect(page.locator(".puzzle .line")).toHaveCount(6);
  expect(await smallestSquare(page, 16)).toBeGreaterThan(4);
});

test("colouring problems go from the plain chequer to counting one part", async ({
  site,
  page,
}) => {
  await page.goto(`${site.url}#/sheet/domino?v=1&count=0`);
  await choose(page, "Kind", "Colouring");
  await choose(page, "How many", "3");
  await choose(page, "Answers", "All impossible");
  await button(page, "Make a new sheet").click();
  await ready(page, 3);
  const reasons = [/dark squares but \d+ light/, /only \d+ neighbours/, /only \d+ neighbours/];
  await expect(page.locator(".answer > p")).toHaveText(reasons);
  await expect(page.locator(".rules")).toContainText("colour the squares");
  await expect(page.locator(".example svg")).toHaveCount(2);
  const before = await pictures(page);
  await page.reload();
  const kind = page.getByRole("combobox", { name: "Kind" });
  await expect(kind.locator("option:checked")).toHaveText("Colouring");
  await button(page, "Another in place of puzzle 1").click();
  await expect.poll(async () => (await pictures(page)).join()).not.toBe(before.join());
  await ready(page, 3);
  await expect(page.locator(".answer > p")).toHaveText(reasons);
  await expect(page.locator(".rules")).toContainText("colour the squares");
});

test("edited instructions stay text, and the usual ones are not stored", async ({ site, page }) => {
  await site.comeBack(MONDAY);
  await ready(page, 1);
  await page.getByText("Instructions", { exact: true }).click();
  const field = page.getByLabel("Instructions: Fling");
  await expect(field).toHaveValue(/^Can you leave just one ball\?/);
  await field.fill("");
  await expect(page.locator(".rules")).toHaveText("");
  const words = '<img src=x> &amp; { $a } "5 + 5"\nЗачем?';
  await field.pressSequentially(words);
  await expect.poll(() => decodeURIComponent(page.url())).toContain("Зачем?");
  await page.reload();
  await expect(page.locator(".rules")).toHaveJSProperty("textContent", words);
  await page.getByText("Instructions", { exact: true }).click();
  await button(page, "Back to the usual words").click();
  await expect(page.locator(".rules strong")).toHaveText("Can you leave just one ball?");
  await expect(page).not.toHaveURL(/words=/);
});

test("version 2 of a sheet's link and of its stored form open whole", async ({ site, page }) => {
  const link =
    "#/sheet/fling?v=2&title=Lunes&paper=a4&per=2&lang=es&example=none&lines=3" +
    "&words=%7B%22fling%22%3A%22Deja+una+bola.%22%7D&count=1&boards=fling*own*1.8x7.gQZQ_anisA0752d577";
  const isWhole = async () => {
    await ready(page, 1);
    await expect(page.locator(".rules")).toHaveText("Deja una bola.");
    await expect(page.locator("[lang=es] > .paper")).toHaveCount(2);
    await expect(page.locator(".line")).toHaveCount(3);
    await expect(page.locator(".example")).toHaveCount(0);
  };
  await site.comeBack(link);
  await isWhole();
  await page.locator(".sheet-form input[type=text]").fill("Martes");
  await site.comeBack("#/sheet/fling");
  await isWhole();
  await site.comeBack(link.replace("%7D", ""));
  await expect(page.getByRole("alert")).toBeVisible();
  await site.comeBack(MONDAY);
  await ready(page, 1);
  await expect(page.locator(".papers")).toHaveAttribute("lang", "en");
});
