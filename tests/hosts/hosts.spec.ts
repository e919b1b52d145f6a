// Each kind of host, and where the engine ends up running on it.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { Site } from "../support/fixtures.ts";
import { STRICT_POLICY } from "../support/server.ts";
import { FLING, HARD_FLING, LOOP, MUTILATED, NO_LOOP } from "./boards.ts";
import {
  boardIn,
  expect,
  frames,
  listen,
  PLAYABLE,
  pageOf,
  SCRIPT,
  stallSearches,
  stopHardSearch,
  tag,
  test,
  win,
  workersForACall,
  workersOf,
} from "./pages.ts";

const files = { "lesson.html": pageOf(PLAYABLE) };
const policy = (text: string) => ({ "Content-Security-Policy": text });
const scriptFrom = (url: string, more = "") =>
  `<script src="${url}gridproof.js" ${more} defer></script>`;

/** A folder that holds one built file, and nothing else of ours. */
function folderWith(name: string): URL {
  const folder = test.info().outputPath("my files é");
  mkdirSync(folder, { recursive: true });
  copyFileSync(`dist/${name}`, `${folder}/${name}`);
  return pathToFileURL(`${folder}/`);
}

test("under a sub-path, the script is its own worker, and nothing else is fetched", async ({
  page,
  host,
}) => {
  const { url } = await host({ base: "/school/year%209/", files });
  const asked = new Set();
  page.context().on("request", (request) => asked.add(request.url()));
  await page.goto(`${url}lesson.html`);
  await win(boardIn(page));
  expect(await workersForACall(page)).toEqual(["http"]);
  expect([...asked]).toEqual([`${url}lesson.html`, `${url}gridproof.js`]);
});

for (const [name, headers, attribute] of [
  ["with CORS", { "Access-Control-Allow-Origin": "*" }, "crossorigin"],
  ["with CORS, as a module", { "Access-Control-Allow-Origin": "*" }, 'type="module"'],
  ["without CORS", {}, ""],
] as const) {
  test(`from another origin ${name}, the worker is a blob`, async ({ page, host }) => {
    const other = await host({ headers });
    const lesson = pageOf(PLAYABLE, scriptFrom(other.url, attribute));
    await page.goto((await host({ files: { "index.html": lesson } })).url);
    await win(boardIn(page));
    expect(await workersForACall(page)).toEqual(["blob"]);
  });
}

test("the strict policy is never violated", async ({ page, host }) => {
  const all = 'controls="all"';
  const lesson = pageOf(PLAYABLE + tag("domino", MUTILATED, all) + tag("maze", LOOP, all));
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      violations.push(event.violatedDirective),
    );
  });
  await page.goto(
    (await host({ headers: policy(STRICT_POLICY), files: { "index.html": lesson } })).url,
  );
  await win(boardIn(page));
  for (const index of [1, 2]) {
    await boardIn(page, index).element.scrollIntoViewIfNeeded();
    await expect(boardIn(page, index).verdict).toContainText("judge");
  }
  await expect(page.locator("[part=frame]").first()).toHaveCSS("display", "grid");
  expect(await workersForACall(page)).toEqual(["http"]);
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test("where wasm is forbidden, it names the source to add and keeps the text", async ({
  page,
  host,
}) => {
  const heard = await listen(page);
  const { url } = await host({ headers: policy("default-src 'self'"), files });
  await page.goto(`${url}lesson.html`);
  await expect(page.getByRole("alert")).toContainText("Add 'wasm-unsafe-eval' to its script-src");
  await expect(page.getByText("B.B.B")).toBeVisible();
  expect(await heard("error")).toMatchObject([{ name: "EngineError" }]);
  await page.goto(url);
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
});

test("a browser with WebAssembly turned off is told so", async ({ page, show }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await show(PLAYABLE);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("a policy that demands Trusted Types still gets a working board", async ({ page, host }) => {
  const headers = policy(`${STRICT_POLICY}; require-trusted-types-for 'script'`);
  await page.goto(`${(await host({ headers, files })).url}lesson.html`);
  await win(boardIn(page));
});

test("a script with the wrong MIME type, in a page that is not UTF-8, works", async ({
  page,
  host,
}) => {
  const other = await host({ headers: { "Content-Type": "application/octet-stream" } });
  const headers = { "Content-Type": "text/html; charset=windows-1252" };
  await page.addInitScript(stallSearches);
  const lesson = pageOf(tag("fling", HARD_FLING), scriptFrom(other.url));
  await page.goto((await host({ headers, files: { "index.html": lesson } })).url);
  await expect(boardIn(page).verdict).toHaveText("Working it out…");
  await expect(boardIn(page).button("Stop")).toBeVisible();
});

test("a script that its own host serves with the wrong MIME type has a worker", async ({
  page,
  host,
}) => {
  const bin = {
    "index.html": pageOf(PLAYABLE, '<script src="script.bin" defer></script>'),
    "script.bin": readFileSync("dist/gridproof.js"),
  };
  await page.goto((await host({ files: bin })).url);
  await win(boardIn(page));
  expect(await workersForACall(page)).toHaveLength(1);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`in an iframe ${sandbox ? "that is sandboxed" : "from another origin"}`, async ({
    page,
    host,
    show,
  }) => {
    const { url } = await host({ files });
    await show(`<iframe ${sandbox} src="${url}lesson.html" width="900" height="600"></iframe>`, "");
    const board = boardIn(page.frameLocator("iframe"));
    await win(board);
    await stopHardSearch(board);
  });
}

test("the whole site works in a sandboxed iframe, where storage throws", async ({
  page,
  host,
  show,
}) => {
  const { url } = await host();
  await show(
    `<iframe sandbox="allow-scripts" src="${url}#/domino" width="1200" height="760"></iframe>`,
    "",
  );
  const board = boardIn(page.frameLocator("iframe"));
  await board.report();
  const before = await board.text();
  await board.click([2, 2]);
  await expect.poll(() => board.text()).not.toBe(before);
  await board.report();
});

test("a page opened from a file has a worker", async ({ page }) => {
  const lesson = new URL("lesson.html", folderWith("gridproof.js"));
  writeFileSync(lesson, pageOf(PLAYABLE));
  await page.goto(lesson.href);
  await win(boardIn(page));
  expect(await workersForACall(page)).toEqual(["blob"]);
});

test("gridproof.html works alone from a file, offline, and keeps its board", async ({
  page,
  context,
}) => {
  const site = new Site(page, `${folderWith("gridproof.html")}gridproof.html`);
  const asked = new Set();
  context.on("request", (request) => request.url().startsWith("blob:") || asked.add(request.url()));
  await context.setOffline(true);
  for (const puzzle of ["fling", "maze", "domino"]) await site.open(puzzle);
  const board = site.board("domino");
  const before = await board.text();
  await board.click([2, 2]);
  await expect.poll(() => board.text()).not.toBe(before);
  const edited = await board.text();
  await page.reload();
  await board.report();
  expect(await board.text()).toBe(edited);
  await page.getByRole("link", { name: "Lesson" }).click();
  await page.locator(".lesson gridproof-domino").first().scrollIntoViewIfNeeded();
  await boardIn(page).report();
  expect([...asked]).toEqual([site.url]);
});

test.describe("where no worker is allowed", () => {
  test.beforeEach(async ({ page, host }) => {
    // The page's own thread gives a search one short turn a second.
    await page.addInitScript(() => {
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message) {
        setTimeout(() => postMessage.call(this, message), 1000);
      };
    });
    const other = await host();
    const lesson = pageOf(tag("fling", HARD_FLING) + PLAYABLE, scriptFrom(other.url));
    const headers = policy(`${STRICT_POLICY} ${other.url}`);
    await page.goto((await host({ headers, files: { "index.html": lesson } })).url);
  });

  test("the page goes on working during a search, which can be stopped", async ({ page }) => {
    const [hard, easy] = [boardIn(page), boardIn(page, 1)];
    await expect(hard.button("Stop")).toBeVisible();
    await frames(page, 10);
    await easy.element.scrollIntoViewIfNeeded();
    await win(easy);
    await hard.button("Stop").click();
    expect((await hard.report()).status).toBe("unknown");
    expect(workersOf(page)).toEqual([]);
  });

  test("a long run of easy boards does not freeze the page", async ({ page }) => {
    await boardIn(page).button("Stop").click();
    const outcome = await page.evaluate((board) => {
      const options = { signal: AbortSignal.timeout(0) };
      return gridproof.fling.solveAll(`50000\n${board.repeat(50_000)}`, options).then(
        () => "never paused",
        ({ name }) => name,
      );
    }, FLING);
    expect(outcome).toBe("TimeoutError");
  });
});

test("a worker that dies fails its search with a message, and the next one works", async ({
  page,
  show,
}) => {
  await page.addInitScript(stallSearches);
  const board = await show(tag("fling", HARD_FLING));
  await expect(board.button("Stop")).toBeVisible();
  // Stop may show before the worker has started.
  await page.waitForFunction(() => stalled.size === 1);
  await expect.poll(() => workersOf(page)).toHaveLength(1);
  await page.workers()[0].evaluate(() => setTimeout(() => reportError(new Error("out of memory"))));
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await board.button("Try again").click();
  await board.button("Stop").click();
  expect((await board.report()).status).toBe("unknown");
});

test("after a trap on the page's own thread, a new instance takes over", async ({ page, show }) => {
  await page.addInitScript(() => {
    window.instances = 0;
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
      apply: (...call) => ++instances && Reflect.apply(...call),
    });
  });
  const board = await show(tag("maze", LOOP));
  await board.report();
  await page.evaluate(
    (text) => {
      // A job reads the clock when it pauses, so this throws from inside the wasm, as a trap does.
      performance.now = new Proxy(performance.now, {
        apply(...call) {
          if (!new Error().stack.includes("wasm-function")) return Reflect.apply(...call);
          delete performance.now;
          throw new WebAssembly.RuntimeError("unreachable");
        },
      });
      document.body.insertAdjacentHTML("beforeend", text);
    },
    tag("fling", HARD_FLING),
  );
  await expect.poll(() => page.evaluate(() => instances)).toBe(2);
  await board.element.evaluate((element, text) => Object.assign(element, { board: text }), NO_LOOP);
  await expect(board.verdict).toContainText("No loops");
  await board.drawn();
});

test("the script may be loaded twice", async ({ page, show }) => {
  await win(await show(PLAYABLE + SCRIPT));
  const report = await page.evaluate((text) => gridproof.maze.solve(text), LOOP);
  expect(report.status).toBe("has-loop");
  expect(workersOf(page)).toHaveLength(1);
});

test("a script that is not deferred waits for the whole board of a slow page", async ({
  page,
  host,
}) => {
  const script = `<script src="${(await host()).url}gridproof.js"></script>`;
  const lesson = pageOf(PLAYABLE, script);
  const cut = lesson.indexOf("B.B") + 3;
  let finish = () => {};
  const server = createServer((request, response) => {
    if (request.url !== "/") return response.end();
    response
      .writeHead(200, { "Content-Type": "text/html; charset=utf-8" })
      .write(lesson.slice(0, cut));
    finish = () => response.end(lesson.slice(cut));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const heard = await listen(page);
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
    await expect(page.getByText("B.B")).toBeVisible();
    await frames(page, 5);
    // Time enough to have read the half that has come.
    await page.evaluate((text) => gridproof.maze.solve(text), LOOP);
    finish();
    await win(boardIn(page));
    expect(await heard("error")).toEqual([]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the board's text shows, spaces and all", async ({ page, show }) => {
    await show(tag("maze", LOOP));
    await expect(page.locator("pre")).toBeVisible();
    expect(await page.locator("pre").innerText()).toBe(LOOP);
  });
});
