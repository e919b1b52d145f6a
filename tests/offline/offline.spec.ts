// The site without a network, and one release taking over from another.

import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { chromium } from "@playwright/test";
import { MUTILATED } from "../hosts/boards.ts";
import { boardIn, workersOf } from "../hosts/pages.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { mazeSvg, PICTURED_MAZE, rendered } from "../support/pictures.ts";
import { STRICT_POLICY } from "../support/server.ts";

const HOSTING = {
  base: "/some/folder/",
  headers: { "Content-Security-Policy": STRICT_POLICY, "Cache-Control": "no-store" },
};
const PUZZLES = ["fling", "domino", "maze"];

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const cacheNames = (page) => page.evaluate(() => caches.keys());

test("no page of the site asks another origin for anything", async ({ page, context, host }) => {
  // Without a policy, which would hide such a request by blocking it.
  const site = new Site(page, (await host({ base: HOSTING.base })).url);
  const [asked, missing] = [[], []];
  context.on("request", (request) => asked.push(request.url()));
  context.on("response", (response) => response.ok() || missing.push(response.url()));
  for (const puzzle of PUZZLES) {
    await site.open(puzzle);
    await page.getByRole("link", { name: "Lesson" }).click();
    await page.locator(`.lesson gridproof-${puzzle}`).first().scrollIntoViewIfNeeded();
    await boardIn(page).report();
  }
  await kept(page);
  expect(asked.length).toBeGreaterThan(3);
  expect(asked.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(missing).toEqual([]);
});

test("the installed app opens a picture that is shared with it, once", async ({ page, host }) => {
  const site = new Site(page, (await host(HOSTING)).url);
  await site.open("maze");
  await kept(page);
  const { share_target: target } = JSON.parse(readFileSync("dist/manifest.webmanifest", "utf8"));
  // The system sends what a form would.
  await page.evaluate(({ action, method, enctype, params }) => {
    const form = Object.assign(document.createElement("form"), { action, method, enctype });
    form.append(
      Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name }),
    );
    document.body.append(form);
  }, target);
  await page.locator("body > form input").setInputFiles(await rendered(page, mazeSvg()));
  await page.locator("body > form").evaluate((form) => form.submit());
  await expect(site.board("maze").button("Adjust the grid")).toBeVisible();
  expect(await site.board("maze").text()).toBe(PICTURED_MAZE);
  expect(page.url()).not.toContain("shared");
  expect(await cacheNames(page)).toHaveLength(1);
});

test("after one visit, all of the site works with its server gone", { tag: "@quick" }, async ({
  page,
  context,
  host,
}) => {
  const server = await host(HOSTING);
  const text = await (await new Site(page, server.url).open("domino", MUTILATED)).text();
  const link = page.url();
  await kept(page);
  await server.close();
  await context.setOffline(true);

  const later = await context.newPage();
  await page.close();
  const site = new Site(later, `${server.url}index.html?from=homework`);
  for (const puzzle of PUZZLES) await site.open(puzzle);
  expect(await (await site.open("domino")).text()).toBe(text);
  const domino = site.board("domino").element;
  await domino.evaluate((element) => Object.assign(element, { layer: "count" }));
  await expect(domino.locator("[part=finding]")).toContainText(/tiling/);
  expect(workersOf(later)).toContain("http");
  await domino.evaluate((element) => Object.assign(element, { layer: undefined }));
  await expect(later.locator("body")).toHaveCSS("margin", "0px");
  await later.goto(`${server.url}#/lesson/maze`);
  await later.locator("gridproof-maze").first().scrollIntoViewIfNeeded();
  await boardIn(later).report();
  await later.goto(`${server.url}#/sheet/maze`);
  await expect(later.locator(".answer .picture svg")).toHaveCount(8);
  await later.getByRole("button", { name: "Projector" }).click();
  await expect(later.getByText("Puzzle 1", { exact: true })).toBeVisible();
  await later.goto(link.replace("#/", "#/embed/"));
  await expect(boardIn(later).verdict).toContainText("30 dark squares");
});

test("the browser finds nothing against installing it", async ({ host, launchOptions }) => {
  const { url } = await host(HOSTING);
  // The usual test context is a private window, where nothing can be installed.
  const profile = test.info().outputPath("profile");
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  try {
    const page = await context.newPage();
    const browser = await context.newCDPSession(page);
    const objections = async () =>
      (await browser.send("Page.getInstallabilityErrors")).installabilityErrors;
    await page.goto(`${url}gridproof.html`);
    expect(await objections()).not.toEqual([]);
    await page.goto(url);
    await kept(page);
    expect(await objections()).toEqual([]);
    expect(await browser.send("Page.getAppManifest")).toMatchObject({
      errors: [],
      manifest: { startUrl: url, scope: url },
    });
  } finally {
    await context.close();
  }
});

test("two copies on one origin keep their own files, and leave the host's pages alone", async ({
  page,
  host,
}) => {
  const copy = Object.fromEntries(
    Object.entries(filesIn("dist")).map(([name, content]) => [`copy/${name}`, content]),
  );
  const files = { ...copy, "notes.html": "Old notes" };
  const server = await host({ ...HOSTING, files });
  await page.goto(`${server.url}copy/`);
  await kept(page);
  await page.evaluate(() => caches.open("the host's own"));
  await page.goto(server.url);
  await kept(page);
  expect(await cacheNames(page)).toHaveLength(3);
  await page.goto(`${server.url}notes.html`);
  files["notes.html"] = "New notes";
  await page.reload();
  await expect(page.getByText("New notes")).toBeVisible();
  await server.close();
  for (const url of [server.url, `${server.url}copy/`]) await new Site(page, url).open("maze");
});

function filesIn(folder: string): Record<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The site as the real build makes it, after `additions` to the ends of some sources. */
function release(additions: Record<string, string>, offline = true): Record<string, Buffer> {
  const folder = mkdtempSync(join(tmpdir(), "gridproof-release-"));
  try {
    for (const name of [
      "web",
      "scripts",
      "build/wasm",
      "crates",
      "locales",
      "index.html",
      "tsconfig.json",
      "package.json",
    ]) {
      cpSync(name, join(folder, name), { recursive: true });
    }
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
    for (const [name, text] of Object.entries(additions)) appendFileSync(join(folder, name), text);
    mkdirSync(join(folder, "dist"));
    const build = `import { writeSite } from "./scripts/bundle/site.ts";
      import { readCatalogue } from "./scripts/bundle/messages.ts";
      import { listCores } from "./scripts/cores.ts";
      await writeSite("dist", listCores(false), { catalogue: readCatalogue(), notices: "", quick: false, offline: ${offline} });`;
    execFileSync(process.execPath, ["--import=tsx", "--input-type=module", "-e", build], {
      cwd: folder,
    });
    return filesIn(join(folder, "dist"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test.describe("a new release", () => {
  const NEW_SCRIPT = { "web/app/main.ts": 'document.body.dataset.release = "new";' };
  const NEW_STYLE = { "web/app/page.css": "body { --release: new }" };
  const running = (page) =>
    page.evaluate(() => ({
      script: document.body.dataset.release ?? "old",
      style: getComputedStyle(document.body).getPropertyValue("--release") || "old",
    }));

  /** Has the browser look for a new release, and says whether it took one. */
  const update = (page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const before = registration.active;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
      return registration.active !== before;
    });

  async function visit(page, host) {
    const files = filesIn("dist");
    // No folder lies under these files, so what is deleted here is gone.
    const server = await host({ ...HOSTING, folder: test.info().outputDir, files });
    const site = new Site(page, server.url);
    const board = await site.open("domino", MUTILATED);
    await board.click([2, 2]);
    await kept(page);
    const upload = (wanted) => {
      for (const name of Object.keys(files)) delete files[name];
      Object.assign(files, wanted);
    };
    return { server, site, board, upload, text: await board.text() };
  }

  test("replaces the old one whole when asked, and the board stays", async ({ page, host }) => {
    const { server, site, board, upload, text } = await visit(page, host);
    const [oldCache] = await cacheNames(page);
    await expect(site.notices).not.toContainText("new version");
    upload(release({ ...NEW_SCRIPT, ...NEW_STYLE }));
    await page.reload();
    await expect(site.notices).toContainText("A new version of Gridproof is ready.");
    expect(await running(page)).toEqual({ script: "old", style: "old" });
    await board.report();
    expect(await board.text()).toBe(text);
    await board.click([4, 4]);
    const edited = await board.text();
    expect(edited).not.toBe(text);

    await server.close();
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("button", { name: "Reload" }).click(),
    ]);
    await board.report();
    expect(await running(page)).toEqual({ script: "new", style: "new" });
    expect(await board.text()).toBe(edited);
    expect(await cacheNames(page)).toEqual([oldCache, expect.not.stringContaining(oldCache)]);
  });

  test("leaves an open page its own parts, and only one old release is kept", async ({
    page,
    host,
  }) => {
    const { site, upload } = await visit(page, host);
    const [firstCache] = await cacheNames(page);
    const old = filesIn("dist");
    const next = release({ "web/engine/worker.ts": "Object.assign(globalThis, { release: 2 });" });
    const mazeCore = Object.keys(old).find((name) => name.includes("core-maze"));
    expect(old[mazeCore] && !next[mazeCore]).toBe(true);
    upload(next);
    expect(await update(page)).toBe(true);
    await site.open("maze");

    upload(release(NEW_STYLE));
    expect(await update(page)).toBe(true);
    expect(await cacheNames(page)).toHaveLength(2);
    expect(await cacheNames(page)).not.toContain(firstCache);
  });

  test("from the development server ends the service worker, and brings none", async ({
    page,
    host,
  }) => {
    const { board, upload } = await visit(page, host);
    const registrations = () =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
    upload(release(NEW_SCRIPT, false));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(registrations).toBe(0);
    await page.reload();
    await board.report();
    expect((await running(page)).script).toBe("new");
    expect(await registrations()).toBe(0);
  });

  for (const [changed, additions, extension] of [
    ["script", NEW_SCRIPT, ".js"],
    ["style", NEW_STYLE, ".css"],
  ] as const) {
    test(`with a new ${changed} is not taken until all of it is uploaded`, async ({
      page,
      host,
    }) => {
      const { board, upload, text } = await visit(page, host);
      const [old, next] = [filesIn("dist"), release(additions)];
      const name = Object.keys(next).find(
        (each) => !old[each] && each.startsWith("app-") && each.endsWith(extension),
      );
      const half = (content) => content.subarray(0, content.length / 2);
      for (const [fault, files] of Object.entries({
        "a missing file": { [name]: undefined },
        "half a file": { [name]: half(next[name]) },
        "the page in place of a file": { [name]: next["index.html"] },
        "the old page": { "index.html": old["index.html"] },
        "half the page": { "index.html": half(next["index.html"]) },
        "a missing core": { [Object.keys(next).find((each) => each.endsWith(".wasm"))]: undefined },
        "a missing icon": { "icon-512.png": undefined },
      })) {
        upload({ ...old, ...next, ...files });
        expect(await update(page), fault).toBe(false);
      }
      await page.reload();
      await board.report();
      expect(await running(page)).toEqual({ script: "old", style: "old" });
      expect(await cacheNames(page)).toHaveLength(1);

      upload(next);
      await expect(async () => {
        await update(page);
        await expect(page.getByRole("button", { name: "Reload" })).toBeVisible({ timeout: 2000 });
      }).toPass();
      await page.reload();
      await board.report();
      expect(await running(page)).toEqual({ script: "old", style: "old", [changed]: "new" });
      expect(await board.text()).toBe(text);
    });
  }
});
