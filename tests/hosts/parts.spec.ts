// The one-puzzle scripts and the site, which fetch further parts when they first need them.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { STRICT_POLICY } from "../support/server.ts";
import { FLING, FULL_DOMINO, grid, LOOP, MUTILATED } from "./boards.ts";
import {
  boardIn,
  expect,
  PLAYABLE,
  pageOf,
  stopHardSearch,
  tag,
  test,
  win,
  workersOf,
} from "./pages.ts";

const QUICK = { tag: "@quick" };
const policy = (text: string) => ({ "Content-Security-Policy": text });
const script = (name: string, more = "") => `<script src="${name}" ${more} defer></script>`;
const lesson = (from = "", more = "") =>
  pageOf(tag("domino", FULL_DOMINO, 'controls="all"'), script(`${from}gridproof-domino.js`, more));

/** Counting needs the panel of layers and the full core, and the light script has neither. */
async function count(parent) {
  const board = boardIn(parent);
  await board.report();
  await board.element.evaluate((element) => Object.assign(element, { layer: "count" }));
  await expect(board.element.locator("[part=finding]")).toContainText("36");
}

function requestsOf(page): string[] {
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  return asked;
}

test.describe("a one-puzzle script finds its parts", () => {
  test(
    "under a sub-path and the strict policy, which it never violates",
    QUICK,
    async ({ page, host }) => {
      await page.addInitScript(() => {
        window.violations = [];
        addEventListener("securitypolicyviolation", (event) =>
          violations.push(event.violatedDirective),
        );
      });
      const files = { "lessons/one.html": lesson("../") };
      const { url } = await host({ base: "/year%209/", headers: policy(STRICT_POLICY), files });
      await page.goto(`${url}lessons/one.html`);
      await count(page);
      expect(new Set(workersOf(page))).toEqual(new Set(["http"]));
      expect(await page.evaluate(() => violations)).toEqual([]);
      await expect(page.locator("script")).toHaveCount(1);
    },
  );

  for (const [name, headers, attribute] of [
    ["without CORS", {}, ""],
    ["with CORS", { "Access-Control-Allow-Origin": "*" }, "crossorigin"],
    ["with CORS, as a module", { "Access-Control-Allow-Origin": "*" }, 'type="module"'],
  ] as const) {
    test(`on another origin ${name}`, async ({ page, host }) => {
      const other = await host({ headers });
      await page.goto((await host({ files: { "index.html": lesson(other.url, attribute) } })).url);
      await count(page);
      expect(new Set(workersOf(page))).toEqual(new Set(["blob"]));
    });
  }

  test("from a file", QUICK, async ({ page }) => {
    const folder = test.info().outputPath("my files é");
    cpSync("dist", folder, { recursive: true });
    writeFileSync(`${folder}/lesson.html`, lesson());
    await page.goto(pathToFileURL(`${folder}/lesson.html`).href);
    await count(page);
    expect(new Set(workersOf(page))).toEqual(new Set(["blob"]));
  });

  test("in a sandboxed iframe", async ({ page, host, show }) => {
    const { url } = await host({ files: { "index.html": lesson() } });
    await show(
      `<iframe sandbox="allow-scripts" src="${url}" width="900" height="700"></iframe>`,
      "",
    );
    await count(page.frameLocator("iframe"));
  });

  for (const [name, text, attribute] of [
    ["forbids fetching", "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'", ""],
    ["goes by a nonce", "script-src 'nonce-abc123' 'wasm-unsafe-eval'", 'nonce="abc123"'],
    ["demands Trusted Types", `${STRICT_POLICY}; require-trusted-types-for 'script'`, ""],
  ]) {
    test(`under a policy that ${name}`, async ({ page, host }) => {
      const files = { "index.html": lesson("", attribute) };
      await page.goto((await host({ headers: policy(text), files })).url);
      await count(page);
    });
  }

  test("in a page that has an AMD loader, and adds no global but its own", async ({
    page,
    show,
  }) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new Error("The page's loader was called.");
      };
      window.define = window.require = Object.assign(refuse, { amd: {} });
    });
    const globals = () =>
      page.evaluate(() => Object.keys(window).filter((name) => !name.startsWith("__")));
    await show("", "");
    const before = await globals();
    await show(tag("domino", FULL_DOMINO, 'controls="all"'), script("gridproof-domino.js"));
    await count(page);
    // Lit lists its versions, and shares its metadata, in globals of its own.
    const added = (await globals()).filter((name) => !before.includes(name));
    expect(added.filter((name) => !/^(lit|reactiveElement)/.test(name))).toEqual(["gridproof"]);
  });
});

test("a script copied without its folder plays, names what it misses, and recovers", async ({
  page,
  host,
}) => {
  const name = "gridproof-fling.js";
  const files = {
    "index.html": pageOf(PLAYABLE, script(name)),
    [name]: readFileSync(`dist/${name}`),
  };
  const folder = test.info().outputPath("site");
  await page.goto((await host({ folder, files })).url);
  await win(boardIn(page));
  await stopHardSearch(boardIn(page));
  const generate = () =>
    page.evaluate(() =>
      gridproof.fling.generate({ balls: 4 }).then(
        () => "made",
        ({ name, message }) => `${name}: ${message}`,
      ),
    );
  expect(await generate()).toMatch(/^EngineError: .*online.*\/gridproof-parts\/.*\.js is there/);
  cpSync("dist", folder, { recursive: true });
  expect(await generate()).toBe("made");
});

test.describe("a light core hands over", () => {
  const rows = (text: string) => text.replaceAll("/", "\n");
  // The first has a stuck corner that only the learner finds. The second takes 20,000 positions.
  const HARD = rows(
    "...B....B./.........B/.B...B..../..B.B...../BBB..B..../.......B../.BBB....../....BBB.../.......B../.......B..",
  );
  const HARDISH = rows(".B...../.BB.BB./.....BB/....B.B/....B../B...B.B/B....../B.B....");
  const LARGE = grid(300, (row, col) => (row === 0 && col < 2 ? "#" : "."));
  const solved = (page, puzzle, text) =>
    page.evaluate(([puzzle, text]) => gridproof[puzzle].solve(text), [puzzle, text]);

  test("a hard board, whose report is then the full core's", QUICK, async ({ page, show }) => {
    await show("", script("gridproof.js"));
    const expected = await solved(page, "fling", HARD);
    const asked = requestsOf(page);
    await show(tag("fling", HARD), script("gridproof-fling.js"));
    expect(await boardIn(page).report()).toEqual(expected);
    const cores = asked.filter((url) => url.endsWith(".wasm") && !url.includes("/readers-"));
    expect(cores).toEqual([expect.stringMatching(/\/solvers-\w+\.wasm$/)]);
  });

  test("a large board", async ({ page, show }) => {
    const asked = requestsOf(page);
    await show(tag("domino", LARGE), script("gridproof-domino.js"));
    expect((await boardIn(page).report()).status).toBe("tileable");
    expect(asked).toContainEqual(expect.stringMatching(/\/solvers-\w+\.wasm$/));
  });

  test("neither, if the solvers are missing", async ({ page, show }) => {
    await page.route(/solvers-/, (route) => route.abort());
    await show("", script("gridproof-fling.js") + script("gridproof-domino.js"));
    expect((await solved(page, "fling", HARDISH)).status).toBe("unsolvable");
    expect((await solved(page, "domino", LARGE)).status).toBe("tileable");
  });
});

test("text that is not plain fetches the readers, and not the full core", async ({
  page,
  show,
}) => {
  const asked = requestsOf(page);
  await show(tag("maze", "#####\n#   #\n# # #\n#   #\n#####"), script("gridproof-maze.js"));
  expect((await boardIn(page).report()).status).toBe("has-loop");
  const cores = asked.filter((url) => url.endsWith(".wasm"));
  expect(cores).toEqual([expect.stringMatching(/\/readers-\w+\.wasm$/)]);
});

for (const names of [
  ["gridproof-fling.js", "gridproof-domino.js", "gridproof-maze.js"],
  ["gridproof-fling.js", "gridproof.js"],
  ["gridproof.js", "gridproof-maze.js", "gridproof-maze.js"],
]) {
  test(
    `${names.join(", ")} work together`,
    names.includes("gridproof.js") ? {} : QUICK,
    async ({ page, show }) => {
      const asked = requestsOf(page);
      await show(
        PLAYABLE + tag("domino", MUTILATED) + tag("maze", LOOP),
        names.map((name) => script(name)).join(""),
      );
      await win(boardIn(page));
      for (const [index, status] of [
        [1, "untileable"],
        [2, "has-loop"],
      ] as const) {
        await boardIn(page, index).element.scrollIntoViewIfNeeded();
        expect((await boardIn(page, index).report()).status).toBe(status);
      }
      const refusals = await page.evaluate(async () => {
        const errors = ["fling", "domino", "maze"].map((name) =>
          gridproof[name].solve("?").catch((error) => error),
        );
        return (await Promise.all(errors)).map((error) => error instanceof gridproof.InputError);
      });
      expect(refusals).toEqual([true, true, true]);
      expect(await page.evaluate(() => litElementVersions.length)).toBe(1);
      const cores = asked.filter((url) => url.endsWith(".wasm"));
      expect(cores).toHaveLength(names.includes("gridproof.js") ? 0 : 1);
    },
  );
}

test("a one-puzzle script gives only its own puzzle", async ({ page, show }) => {
  await show(tag("fling", FLING), script("gridproof-fling.js"));
  const given = await page.evaluate(() =>
    ["fling", "domino", "maze"].map((name) => [
      name in gridproof,
      !!customElements.get(`gridproof-${name}`),
    ]),
  );
  expect(given).toEqual([
    [true, true],
    [false, false],
    [false, false],
  ]);
});

test.describe("the site", () => {
  test.use({ serviceWorkers: "block" });

  test(
    "asks for its puzzle's wasm, once, before its script has come",
    QUICK,
    async ({ page, host }) => {
      const asked = requestsOf(page);
      const wasm = page.waitForRequest(/\.wasm$/);
      await page.route(/\/app-\w+\.js$/, (route) => wasm.then(() => route.continue()));
      await page.goto(`${(await host()).url}#/maze`);
      await boardIn(page).report();
      expect(asked.filter((url) => /\.wasm$|packed/.test(url))).toEqual([
        expect.stringMatching(/\/maze-\w+\.wasm$/),
      ]);
      await expect(page.locator("#not-loaded")).toBeHidden();
    },
  );

  test("works where the host does not know the type of wasm", async ({ page, host }) => {
    const asked = requestsOf(page);
    await page.route(/\.wasm$/, async (route) =>
      route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
    );
    await page.goto(`${(await host()).url}#/maze`);
    await boardIn(page).report();
    expect(asked.filter((url) => url.includes("packed"))).toEqual([]);
  });

  test("works from a file", async ({ page }) => {
    await page.goto(`${pathToFileURL("dist/index.html")}#/domino`);
    await boardIn(page).report();
    await boardIn(page).element.evaluate((element, text) => element.open({ text }), FULL_DOMINO);
    await count(page);
  });

  test("says what is wrong when its folder's address has lost the last slash", async ({
    page,
    host,
  }) => {
    const files = { sub: readFileSync("dist/index.html") };
    const headers = { "Content-Type": "text/html" };
    const { url } = await host({ folder: test.info().outputDir, files, headers });
    await page.goto(`${url}sub`);
    await expect(page.getByText("add a slash after the folder's name")).toBeVisible();
  });
});

test.describe("a browser that is too old", () => {
  test.beforeEach(({ page }) => page.addInitScript(() => delete window.DecompressionStream));

  test("is told so by an element, which keeps its text", async ({ page, show }) => {
    await show(PLAYABLE);
    await expect(page.getByRole("alert")).toContainText(/too old.*Safari 16\.4/);
    await expect(page.getByText("B.B.B")).toBeVisible();
  });

  for (const name of ["index.html", "gridproof.html"]) {
    test(`is told so by ${name}`, async ({ page, host }) => {
      await page.goto((await host()).url + name);
      await expect(page.locator("body > p")).toHaveText(/too old.*Firefox 115/);
    });
  }
});
