// The elements' public face: text, attributes, properties, events, custom properties, parts, slots.

import { readFileSync } from "node:fs";
import { FLING, FLING_MOVES, FULL_DOMINO, LOOP, MUTILATED, NO_LOOP } from "./boards.ts";
import { boardIn, expect, listen, PLAYABLE, tag, test, win } from "./pages.ts";

const set = (board, properties) =>
  board.element.evaluate(
    (element, properties) => void Object.assign(element, properties),
    properties,
  );
const part = (board, name) => board.element.locator(`[part=${name}]`);

for (const [name, content] of Object.entries({
  "a pre with white space round it": `\n    <pre>\n${LOOP}</pre>\n  `,
  "an indented pre": `<pre>\n${LOOP.replace(/^/gm, "      ")}</pre>`,
  "a pre with a blank line in it": `<pre>\n\n${LOOP}\n\n</pre>`,
  "plain text": `\n${LOOP}`,
  "a code block with a Copy button": `<div><pre><button>Copy</button><code>${LOOP}</code></pre></div>`,
  "the line breaks and hard spaces of a page editor": LOOP.replaceAll(" ", "&nbsp;").replaceAll(
    "\n",
    "<br>",
  ),
  "a pre beside slotted content": `<div slot="panel"><pre>Try it.</pre></div><pre>${LOOP}</pre>`,
})) {
  test(`the board may be ${name}`, async ({ show }) => {
    const board = await show(`<gridproof-maze>${content}</gridproof-maze>`);
    expect((await board.report()).status).toBe("has-loop");
    expect(await board.text()).toBe(LOOP);
  });
}

test("the board follows the text, and the attribute or property overrides it", async ({
  page,
  show,
}) => {
  const board = await show(tag("maze", LOOP));
  await board.report();
  await page.locator("pre").evaluate((pre, text) => pre.replaceChildren(text), NO_LOOP);
  expect((await board.report()).status).toBe("loop-free");
  await board.element.evaluate((element, text) => element.setAttribute("board", text), LOOP);
  expect((await board.report()).status).toBe("has-loop");
  await set(board, { board: null });
  expect((await board.report()).status).toBe("loop-free");
});

test("properties that were set before the script ran are kept", async ({ show }) => {
  const early = `Object.assign(document.body.firstChild, ${JSON.stringify({ board: FLING, mode: "play" })})`;
  await win(await show(`<gridproof-fling></gridproof-fling><script>${early}</script>`));
});

test("report is read-only, and never the report on an older board", async ({ show }) => {
  const board = await show(tag("maze", LOOP));
  await board.report();
  const seen = await board.element.evaluate((element, text) => {
    const isWritable = Reflect.set(element, "report", null);
    element.remove();
    element.board = text;
    return [isWritable, element.report, element.board];
  }, NO_LOOP);
  expect(seen).toEqual([false, null, NO_LOOP]);
});

test("a board handed back by a framework keeps its history, and a new one clears it", async ({
  show,
}) => {
  const board = await show(tag("domino", FULL_DOMINO));
  await board.element.evaluate((element) => {
    element.addEventListener("gridproof-change", ({ detail }) => Object.assign(element, detail));
  });
  await board.click([0, 0]);
  await expect(board.button("Undo")).toBeEnabled();
  await set(board, { board: MUTILATED });
  await expect(board.button("Undo")).toBeDisabled();
});

test("mode decides what a click does", async ({ show }) => {
  const board = await show(tag("fling", FLING, 'mode="view" controls="mode"'));
  await board.report();
  const given = await board.text();
  await board.click([1, 1]);
  expect(await board.text()).toBe(given);
  await board.button("Play").click();
  await expect(board.element).toHaveAttribute("mode", "play");
  await win(board);
  await board.element.evaluate((element) => element.removeAttribute("mode"));
  await expect(board.element).toHaveJSProperty("mode", "edit");
  await board.click([1, 1]);
  expect(await board.text()).toContain("B.B.B\n.B...");
});

test("a hidden answer is neither written nor drawn until it is asked for", async ({ show }) => {
  const board = await show(tag("domino", FULL_DOMINO, 'mode="view" answer="hidden"'));
  await board.report();
  await expect(board.verdict).toHaveCount(0);
  const bare = await board.colourAt([0, 0]);
  await board.button("Show the answer").click();
  await expect(board.verdict).toContainText("Can be tiled");
  await expect.poll(() => board.colourAt([0, 0])).not.toEqual(bare);
});

test("the judge's word comes only with the text control, and for judge input", async ({ show }) => {
  const board = await show(tag("domino", MUTILATED));
  await expect(board.verdict).toContainText("Cannot be tiled");
  await expect(board.verdict).not.toContainText("judge");
  await set(board, { controls: "text" });
  await expect(board.verdict).toContainText("judge: No");
  await set(board, { board: FULL_DOMINO });
  await expect(board.verdict).toContainText("Can be tiled");
  await expect(board.verdict).not.toContainText("judge");
});

test("controls chooses what is offered", async ({ show }) => {
  const board = await show(tag("fling", FLING, 'controls="none"'));
  const signs = {
    question: board.element.getByText("Can you leave just one ball?"),
    mode: board.button("Play"),
    history: board.button("Undo"),
    size: board.element.getByLabel("Rows", { exact: true }),
    timeline: part(board, "timeline"),
    explore: board.element.getByText("Explore"),
    new: board.element.getByText("New puzzle").first(),
    text: board.textBox,
    hints: board.button("Hint"),
    answer: board.button("Show the answer"),
  };
  await board.report();
  await expect(board.element.locator("button, input, textarea, summary")).toHaveCount(0);
  for (const control of Object.keys(signs)) {
    await set(board, { controls: control, mode: /hints|answer/.test(control) ? "play" : "edit" });
    for (const [name, sign] of Object.entries(signs)) {
      await expect(sign, `${name}, given ${control}`).toHaveCount(name === control ? 1 : 0);
    }
  }
});

test("layers are offered by name, and layer is the one that is on", async ({ show }) => {
  const board = await show(
    tag("domino", FULL_DOMINO, 'controls="none" layers="count, forced" layer="count"'),
  );
  await expect(part(board, "finding")).toContainText("36 tilings");
  await expect(board.element.getByRole("button")).toHaveCount(2);
  await board.element.getByRole("button", { pressed: false }).click();
  await expect(board.element).toHaveAttribute("layer", "forced");
});

test("reading chooses between the ways to read a text", async ({ show }) => {
  const board = await show(
    tag("maze", "11111\n10001\n10101\n10001\n11111", 'reading="usual-walls"'),
  );
  expect((await board.report()).regions).toBe(1);
  await set(board, { reading: "swapped-walls" });
  await expect.poll(async () => (await board.report()).regions).toBe(2);
});

test("the theme follows the page unless it is set, on the canvas too", async ({ page, show }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await show(tag("fling", FLING));
  const isDark = async () => (await board.hueAt([1, 1])) === "dark";
  const styleBody = (style: string) => page.evaluate((css) => (document.body.style = css), style);
  expect(await isDark()).toBe(false);
  await styleBody("color: oklch(90% 0 0); font-family: cursive");
  await expect.poll(isDark).toBe(true);
  await expect(part(board, "verdict")).toHaveCSS("font-family", "cursive");
  await styleBody("");
  await expect.poll(isDark).toBe(false);
  await set(board, { theme: "auto" });
  await expect.poll(isDark).toBe(true);
  await set(board, { theme: "light" });
  await expect.poll(isDark).toBe(false);
  await page.emulateMedia({ colorScheme: "light" });
  await set(board, { theme: "dark" });
  await expect.poll(isDark).toBe(true);
  await expect(part(board, "frame")).toHaveCSS("background-color", "rgb(29, 32, 38)");
});

test("custom properties and parts restyle a board that is already drawn", async ({
  page,
  show,
}) => {
  const board = await show(tag("domino", MUTILATED, 'mode="play"'));
  await board.drawn();
  await page.addStyleTag({
    content: `:root {
        --gridproof-light-square: lime; --gridproof-panel: rgb(1, 2, 3); --gridproof-radius: 3px;
        --gridproof-font: cursive; --gridproof-board-height: 300px;
      }
      gridproof-domino::part(caption) { display: none }`,
  });
  await expect.poll(() => board.colourAt([0, 0])).toEqual([0, 255, 0, 255]);
  await expect(part(board, "frame")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(part(board, "frame")).toHaveCSS("border-radius", "3px");
  await expect(part(board, "frame")).toHaveCSS("font-family", "cursive");
  await expect(part(board, "board")).toHaveCSS("height", "300px");
  await expect(board.caption).toBeHidden();
});

test("the panel slot always shows, and the won slot after a win", async ({ page, show }) => {
  const slots = '<p slot="panel">Start on the left.</p><a slot="won" href="#next">Next</a>';
  const board = await show(PLAYABLE.replace("<pre>", `${slots}<pre>`));
  await expect(page.getByText("Start on the left.")).toBeVisible();
  await expect(page.getByRole("link")).toBeHidden();
  await win(board);
  await expect(page.getByRole("link")).toBeVisible();
});

test("an edit sends a change and a verdict out through a shadow root", async ({ page, show }) => {
  const heard = await listen(page);
  const board = await show(
    `<div><template shadowrootmode="open">${tag("domino", FULL_DOMINO)}</template></div>`,
  );
  await board.report();
  expect(await heard("change")).toEqual([]);
  await board.click([0, 0]);
  const report = await board.report();
  expect(await heard("change")).toEqual([{ type: "change", board: await board.text() }]);
  expect(await heard("verdict")).toMatchObject([{ status: "tileable" }, report]);
});

test("a win, or a right claim that there is none, sends gridproof-solved", async ({
  page,
  show,
}) => {
  const heard = await listen(page);
  await win(await show(PLAYABLE + tag("domino", MUTILATED, 'mode="play"')));
  await page.locator("gridproof-domino").scrollIntoViewIfNeeded();
  const domino = boardIn(page, 1);
  await domino.button("It’s impossible").click();
  await expect(domino.button("Colour the board")).toBeVisible();
  await domino.click([2, 2]);
  await domino.click([3, 3]);
  await expect
    .poll(() => heard("solved"))
    .toMatchObject([
      { moves: FLING_MOVES, claimed: false },
      { moves: [], claimed: true },
    ]);
});

test("bad text stays on show, as text, with its place; mending it starts the board", async ({
  page,
  show,
}) => {
  const heard = await listen(page);
  const board = await show(tag("fling", "2 5\nB.B.B\n..&lt;b>"));
  await expect(page.getByRole("alert")).toContainText(/line 3, column 3/i);
  await expect(page.getByText("..<b>").first()).toBeVisible();
  expect(await heard("error")).toMatchObject([{ name: "InputError", line: 3, column: 3 }]);
  await set(board, { board: FLING });
  await board.report();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the manifest and the manual name all that the element has", async ({ page, show }) => {
  const board = await show(tag("fling", FLING, 'controls="all"') + PLAYABLE);
  await board.report();
  await win(boardIn(page, 1));
  const real = await board.element.evaluate((element) => {
    const roots = [...document.body.children].map((each) => each.shadowRoot);
    const values = (selector, name) =>
      roots.flatMap((root) =>
        [...root.querySelectorAll(selector)].map((each) => each.getAttribute(name)),
      );
    const css = element.constructor.elementStyles.join();
    return {
      attributes: element.constructor.observedAttributes,
      cssParts: values("[part]", "part"),
      slots: values("slot[name]", "name"),
      cssProperties: css.match(/--gridproof-[a-z-]+/g),
    };
  });
  const events = readFileSync("dist/gridproof.js", "utf8").match(/(?<=emit\(")gridproof-\w+/g);
  const manual = readFileSync("docs/embedding.md", "utf8");
  const [{ declarations }] = JSON.parse(readFileSync("lib/custom-elements.json", "utf8")).modules;
  expect(declarations.map(({ tagName }) => tagName).sort()).toEqual([
    "gridproof-domino",
    "gridproof-fling",
    "gridproof-maze",
  ]);
  for (const [kind, names] of Object.entries({
    ...real,
    events,
    members: [...real.attributes, "report"],
  })) {
    const listed = declarations[0][kind].map(({ name }) => name).filter(Boolean);
    expect(names.length, kind).toBeGreaterThan(1);
    expect(listed, kind).toEqual(expect.arrayContaining(names));
    const undocumented = listed.filter(
      (name) =>
        !manual.includes(`\`${name}\``) &&
        !manual.includes(`\`${name}(`) &&
        !manual.includes(`\`${name.replace("--gridproof-", "")}\``),
    );
    expect(undocumented, kind).toEqual([]);
  }
});
