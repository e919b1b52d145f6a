// An element's manners in someone else's page.

import { FLING, FULL_DOMINO, grid, HARD_FLING, LOOP, MUTILATED } from "./boards.ts";
import {
  boardIn,
  expect,
  frames,
  PLAYABLE,
  SCRIPT,
  stallSearches,
  tag,
  test,
  win,
  workersOf,
} from "./pages.ts";

const EDITABLE = tag("domino", FULL_DOMINO);
const ZOOMABLE = tag(
  "domino",
  grid(80, () => "."),
);
const LONG = '<div style="height: 3000px"></div>';

const scrolled = (page) => page.evaluate(() => scrollY);
const removed = async (board) =>
  (await board.report()).tiling.flatMap((line, row) =>
    [...line].flatMap((mark, col) => (mark === "#" ? [[row, col]] : [])),
  );

test.describe("keys", () => {
  const SHORTCUTS = `${SCRIPT}<script>
    const keys = [];
    addEventListener("keydown", ({ key }) => keys.push(key));
  </script>`;
  const hostHeard = (page) => page.evaluate(() => keys);
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  test("a board with focus keeps its keys from the host, and the page from scrolling", async ({
    page,
    show,
  }) => {
    const board = await show(EDITABLE + LONG, SHORTCUTS);
    await board.click([0, 0]);
    await press(page, "ArrowDown", "ArrowRight", "ArrowRight", "Space", "n");
    expect(await removed(board)).toEqual([
      [0, 0],
      [1, 2],
    ]);
    await press(page, "Control+z", "PageDown", "Escape", "Tab");
    expect(await removed(board)).toEqual([[0, 0]]);
    expect(await hostHeard(page)).toEqual(["Control", "Escape", "Tab"]);
    expect(await scrolled(page)).toBe(0);
  });

  test("so do its text box and its slider", async ({ page, show }) => {
    const board = await show(tag("fling", FLING, 'controls="all"'), SHORTCUTS);
    await board.element.getByRole("slider").press("ArrowRight");
    await (await board.openText()).press("ArrowLeft");
    await board.textBox.press("s");
    expect(await hostHeard(page)).toEqual([]);
  });

  test("a board without focus takes no key, even under the mouse", async ({ page, show }) => {
    const board = await show(`<p>A lesson</p>${EDITABLE}${LONG}`, SHORTCUTS);
    await board.drawn();
    expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
    await board.click([0, 0]);
    await page.getByText("A lesson").click();
    await page.mouse.move(...(await board.screenPoint([1, 1])));
    await press(page, "ArrowRight", "Control+z", "Space");
    expect(await hostHeard(page)).toEqual(["ArrowRight", "Control", "z", " "]);
    expect(await removed(board)).toEqual([[0, 0]]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  });

  test("keys in what the host has put in a slot are the host's", async ({ page, show }) => {
    await (
      await show(
        '<gridproof-domino><input slot="panel"><pre>..</pre></gridproof-domino>',
        SHORTCUTS,
      )
    ).drawn();
    await page.locator("[slot]").press("Enter");
    expect(await hostHeard(page)).toEqual(["Enter"]);
  });
});

test("the wheel scrolls the page, and zooms a large board only with the control key", async ({
  page,
  show,
}) => {
  const board = await show(ZOOMABLE + LONG);
  const cell = () => board.element.evaluate(({ controller }) => controller.input.surface.view.cell);
  await page.mouse.move(...(await board.screenPoint([40, 40])));
  const whole = await cell();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -300);
  await page.keyboard.up("Control");
  await expect.poll(cell).toBeGreaterThan(whole);
  const zoomed = await cell();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrolled(page)).toBe(100);
  expect(await cell()).toBe(zoomed);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

  test("a board is no wider than the screen", async ({ page, show }) => {
    await (
      await show(
        tag(
          "domino",
          grid(80, () => "."),
          'controls="all"',
        ),
      )
    ).drawn();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test.describe("clicks land on the square under the pointer", () => {
  test("after the layout shifts", async ({ page, show }) => {
    const board = await show(`<div id="advert"></div>${EDITABLE}`);
    await board.click([0, 0]);
    await page.addStyleTag({ content: "#advert { height: 137px } body { margin-left: 93px }" });
    await board.click([2, 3]);
    expect(await removed(board)).toEqual([
      [0, 0],
      [2, 3],
    ]);
  });

  for (const style of [
    "transform: scale(0.6)",
    "transform: rotate(25deg) scale(0.7)",
    "transform: perspective(900px) rotateY(30deg)",
    "zoom: 0.7",
    "direction: rtl",
  ]) {
    test(`inside ${style}`, async ({ show }) => {
      const board = await show(
        `<div style="width: 900px; margin: 150px auto; ${style}">${EDITABLE}</div>`,
      );
      await board.click([0, 3]);
      await board.drag([3, 0], [3, 1]);
      expect(await removed(board)).toEqual([
        [0, 3],
        [3, 0],
        [3, 1],
      ]);
    });
  }
});

for (const [name, wrapper, reveal] of [
  ["display: none", "<div hidden>", (parent) => parent.removeAttribute("hidden")],
  ["a closed details", "<details>", (parent) => parent.setAttribute("open", "")],
  ["a dialog", '<dialog style="width: 800px">', (parent) => parent.showModal()],
  [
    "a box with no width",
    '<div style="width: 0; overflow: hidden">',
    (parent) => parent.removeAttribute("style"),
  ],
] as const) {
  test(`a board that starts in ${name} is drawn when it is shown`, async ({ page, show }) => {
    const board = await show(wrapper + PLAYABLE);
    await frames(page, 5);
    await page.locator("body > *").evaluate(reveal);
    expect(await board.hueAt([0, 0])).toBe("blue");
    await win(board);
  });
}

test("a board has a usable width in a box that shrinks to fit", async ({ show }) => {
  const board = await show(`<div style="display: inline-block">${PLAYABLE}</div>`);
  await win(board);
  expect((await board.canvas.boundingBox()).width).toBeGreaterThan(250);
});

test("fifty boards share one engine, are painted when seen, and draw nothing while idle", async ({
  page,
  show,
}) => {
  await page.addInitScript(() => {
    window.calls = {};
    const count = (owner, name) => {
      calls[name] = 0;
      owner[name] = new Proxy(owner[name], {
        apply: (...call) => ++calls[name] && Reflect.apply(...call),
      });
    };
    count(WebAssembly, "instantiate");
    for (const name of ["requestAnimationFrame", "setTimeout"]) count(window, name);
    count(CanvasRenderingContext2D.prototype, "clearRect");
  });
  const kinds = [tag("fling", FLING), tag("domino", MUTILATED), tag("maze", LOOP)];
  const first = await show(Array.from({ length: 50 }, (_, index) => kinds[index % 3]).join(""));
  await first.report();
  const painted = () =>
    page
      .locator("body > *")
      .evaluateAll((all) => all.filter((each) => each.controller?.input.surface.view).length);
  await boardIn(page, 49).report();
  expect(await painted()).toBeLessThan(6);
  for (let index = 0; index < 50; index++) {
    await boardIn(page, index).element.evaluate((element) => element.scrollIntoView());
    await frames(page, 2);
  }
  await expect.poll(painted).toBe(50);
  expect(workersOf(page).length).toBeLessThanOrEqual(1);
  expect(await page.evaluate(() => calls.instantiate)).toBe(1);

  const activity = () => page.evaluate(() => JSON.stringify(calls));
  await expect(async () => {
    const before = await activity();
    await page.mouse.wheel(0, -2000);
    await page.waitForTimeout(1000);
    expect(await activity()).toBe(before);
  }).toPass();
});

test("one hard board does not hold up the others", async ({ page, show }) => {
  await page.addInitScript(stallSearches);
  const hard = await show(tag("fling", HARD_FLING) + tag("domino", FULL_DOMINO));
  await expect(hard.button("Stop")).toBeVisible();
  const easy = boardIn(page, 1);
  await easy.click([0, 0]);
  await expect.poll(async () => (await easy.report()).status).toBe("untileable");
  await expect(hard.button("Stop")).toBeVisible();
});

test("a board that is removed and put back keeps its edits and its history", async ({
  page,
  show,
}) => {
  const board = await show(EDITABLE);
  await board.click([0, 0]);
  const element = await board.element.elementHandle();
  const pixels = await element.evaluate((element) => {
    element.remove();
    return element.shadowRoot.querySelector("canvas").width;
  });
  expect(pixels).toBe(0);
  await frames(page, 3);
  await element.evaluate((element) => document.body.append(element));
  await board.click([1, 1]);
  await element.evaluate((element) => document.body.prepend(element));
  await board.drawn();
  expect(await removed(board)).toEqual([
    [0, 0],
    [1, 1],
  ]);
  await board.button("Undo").click();
  await board.button("Undo").click();
  expect(await removed(board)).toEqual([]);
});

test("removed boards end their searches and are collected", async ({ page, show }) => {
  await page.addInitScript(stallSearches);
  await show(tag("fling", HARD_FLING) + tag("maze", LOOP));
  await page.waitForFunction(() => {
    const [hard, easy] = document.body.children;
    const isSearching = stalled.size === 1 && hard.shadowRoot.querySelector("progress") !== null;
    return isSearching && easy.report !== null;
  });
  await page.evaluate(() => {
    window.gone = [...document.body.children].map((element) => new WeakRef(element));
    document.body.replaceChildren();
  });
  await page.waitForFunction(() => stalled.size === 0);
  const kept = async () => {
    await page.requestGC();
    return page.evaluate(() => gone.flatMap((each) => each.deref()?.localName ?? []));
  };
  await expect.poll(kept).toEqual([]);
});

test("an element leaves the host's address, storage, styles and globals alone", async ({
  page,
  show,
}) => {
  const state = () =>
    page.evaluate(async () => ({
      address: [location.href, history.length, history.state, document.title],
      storage: [
        localStorage.length,
        sessionStorage.length,
        document.cookie,
        await caches.keys(),
        await indexedDB.databases(),
        (await navigator.serviceWorker.getRegistrations()).length,
      ],
      styles: [
        document.styleSheets.length,
        document.adoptedStyleSheets.length,
        document.fonts.size,
      ],
      markup: document.documentElement.outerHTML.replace(/<script.*<\/script>/, ""),
    }));
  const globals = () => page.evaluate(() => Object.keys(window));
  const board = await show(tag("domino", FULL_DOMINO, 'controls="all"'), "");
  const [before, known] = [await state(), await globals()];
  await page.addScriptTag({ url: "gridproof.js" });
  await board.click([0, 0]);
  await board.button("Undo").click();
  await board.report();
  expect(await state()).toEqual(before);
  // Lit lists its versions in globals of its own.
  const added = (await globals()).filter(
    (name) => !known.includes(name) && !/^(lit|reactive)/.test(name),
  );
  expect(added).toEqual(["gridproof"]);
});

test("the host's styles and forms do not reach inside", async ({ page, show }) => {
  const style =
    "<style>body { font: italic 40px/3 serif; letter-spacing: 9px } canvas, button { display: none }</style>";
  const board = await show(`<form action="sent">${PLAYABLE}</form>`, SCRIPT + style);
  await board.button("Show the answer").click();
  const reason = board.element.locator("[part=reason]");
  for (const [name, value] of Object.entries({
    "font-size": "15px",
    "font-style": "normal",
    "letter-spacing": "normal",
  })) {
    await expect(reason).toHaveCSS(name, value);
  }
  await expect(board.canvas).toBeVisible();
  expect(page.url()).toMatch(/lesson\.html$/);
});
