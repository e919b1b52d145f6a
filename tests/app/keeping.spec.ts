// Nothing is lost: the address, storage, and what happens when they or the engine fail.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FLING, LOOP, NO_LOOP, perfectMaze } from "../support/boards.ts";
import { expect, Site, test } from "../support/fixtures.ts";
import { expectMoves, playSolution } from "../support/playing.ts";

test("reload, Back and a shared link all give the board", async ({ site, page, browser }) => {
  const board = await site.open("maze", NO_LOOP);
  await board.click([0, 0.5]);
  await page.reload();
  await expect.poll(() => board.text()).toBe(LOOP);
  await site.fromMenu("Copy the link");
  await expect.poll(() => site.clipboard()).toBe(page.url());

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect.poll(() => new Site(friend, site.url).board("maze").text()).toBe(LOOP);
  await friend.close();

  await page.goBack();
  await expect.poll(() => board.text()).toBe(NO_LOOP);
  await page.goForward();
  await expect.poll(() => board.text()).toBe(LOOP);
});

test("the address catches up after more edits than browsers allow history changes", async ({
  site,
  page,
}) => {
  const board = await site.open("domino", `24 24\n${`${".".repeat(24)}\n`.repeat(24)}`);
  await board.drag(...Array.from({ length: 22 }, (_, turn) => [turn, turn % 2 ? 0 : 23]));
  const code = await board.element.evaluate((element) => element.linkCode());
  await expect(page).toHaveURL(`${site.url}#/domino?board=${code}`);
});

test("each tab's board, and the tab, survive a restart", async ({ site, page }) => {
  await site.open("fling", FLING);
  await site.open("maze", LOOP);
  await page.goto("about:blank");
  await page.goto(site.url);
  await expect.poll(() => site.board("maze").text()).toBe(LOOP);
  await page.getByRole("link", { name: "Fling" }).click();
  await expect.poll(() => site.board("fling").text()).toBe(FLING);
});

for (const [fault, code, cause] of [
  ["cut-off", "1.8x7.gQZQ_anis", /cut off/],
  ["newer", "2.8x7.gQZQ_anisA0752d577", /newer/],
] as const) {
  test(`a ${fault} link says so, and destroys nothing`, async ({ site, page }) => {
    const board = await site.open("fling", FLING);
    const before = await site.stored();
    await page.goto("about:blank");
    await page.goto(`${site.url}#/fling?board=${code}`);
    await expect(site.notices).toContainText(cause);
    await board.report();
    expect(await board.text()).toBe(FLING);
    expect(await site.stored()).toEqual(before);
    expect(page.url()).toContain(code);
  });
}

test("a board too large for a link says so when asked for one, offers the file, and survives a reload", async ({
  site,
  page,
}) => {
  const maze = perfectMaze(400);
  const board = await site.open("maze", maze);
  await expect(page).toHaveURL(`${site.url}#/maze`);
  await expect(site.notices).toBeEmpty();
  await site.fromMenu("Copy the link");
  await expect(site.notices).toContainText("too large for a link");
  await expect(page).toHaveURL(`${site.url}#/maze`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a file" }).click();
  expect((await download).suggestedFilename()).toBe("maze-400x400.txt");
  const isShown = async () => (await board.text()) === maze;
  await page.reload();
  await expect.poll(isShown).toBe(true);
  await page.goBack();
  await expect.poll(isShown).toBe(false);
  await page.goForward();
  await expect.poll(isShown).toBe(true);
});

test("damaged storage is reported, and set aside whole", async ({ site, page }) => {
  await site.open("maze");
  await page.evaluate(() => {
    localStorage["gridproof.board.fling"] = "damaged board";
    localStorage["gridproof.ladder"] = '{"version":2}';
  });
  await site.comeBack();
  const board = await site.open("fling");
  await expect(site.notices).toContainText("Your saved board could not be opened");
  await expect(site.notices).toContainText("newer");
  await board.click([0, 0]);
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(
    expect.arrayContaining(["damaged board", '{"version":2}']),
  );
});

test("full storage says so, offers the export, and loses nothing once there is room", async ({
  site,
  page,
}) => {
  const board = await site.open("maze", NO_LOOP);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await board.click([0, 0.5]);
  await expect(site.notices).toContainText("storage is full");
  const code = await board.element.evaluate((element) => element.linkCode());
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export to a file" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(code);

  await site.comeBack();
  await expect.poll(() => board.text()).toBe(LOOP);
  await expect.poll(async () => JSON.stringify(await site.stored())).toContain(code);
  await expect(site.notices).toBeEmpty();
});

test("blocked storage is reported once, and everything else works", async ({ site, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  const board = await site.open("maze", NO_LOOP);
  await expect(site.notices).toContainText("storage is blocked");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await board.click([0, 0.5]);
  await expect(board.verdict).toContainText("Has a loop");
  await expect(site.notices).toBeEmpty();
});

for (const [fault, sabotage] of [
  [
    "dies",
    () => {
      self.onmessage = () => {
        throw new Error("The worker broke.");
      };
    },
  ],
  [
    "runs out of memory",
    () => {
      Uint8Array.prototype.set = () => {
        throw new RangeError("Out of memory");
      };
    },
  ],
] as const) {
  test(`when the worker ${fault}, the board stays and the next solve works`, async ({ site }) => {
    const board = await site.open("domino", "66\n");
    await (await site.solvingWorker("domino")).evaluate(sabotage);
    await site.paste("68\n1 1\n1 3\n");
    await expect(board.element.getByRole("alert")).toContainText("stopped unexpectedly");
    expect(await board.text()).toBe("68\n1 1\n1 3\n");
    await board.button("Try again").click();
    await expect(board.verdict).toContainText("Cannot be tiled");
  });
}

test("an edit to a small board does not wait for the worker", async ({ site }) => {
  const board = await site.open("maze", NO_LOOP);
  await (await site.solvingWorker("maze")).evaluate(() => {
    self.onmessage = null;
  });
  await board.click([0, 0.5]);
  await expect(board.verdict).toContainText("Has a loop");
});

test("when the wasm cannot load, the page says why and keeps the link", async ({ page, host }) => {
  const { url } = await host({ headers: { "Content-Security-Policy": "default-src 'self'" } });
  const link = `${url}#/fling?board=1.8x7.gQZQ_anisA0752d577`;
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  expect(page.url()).toBe(link);
});

test("an address that the browser refuses to write is written later", async ({ site, page }) => {
  const board = await site.open("maze", NO_LOOP);
  const before = page.url();
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
    };
  });
  await board.click([0, 0.5]);
  await expect(board.verdict).toContainText("Has a loop");
  expect(page.url()).toBe(before);
  await page.evaluate(() => delete history.pushState && delete history.replaceState);
  const code = await board.element.evaluate((element) => element.linkCode());
  await expect(page).toHaveURL(`${site.url}#/maze?board=${code}`);
});

test("a reload finds the latest edit even while the address is stale", async ({ site, page }) => {
  const board = await site.open("maze", NO_LOOP);
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
    };
  });
  await board.click([0, 0.5]);
  await page.reload();
  await expect.poll(() => board.text()).toBe(LOOP);
});

test("a history with no room for a large board still gets its address", async ({ site, page }) => {
  await site.open("maze", NO_LOOP);
  await page.evaluate(() => {
    history.pushState = (state, ...rest) => {
      if (state.largeCode) throw new DOMException("Too much data", "QuotaExceededError");
      History.prototype.pushState.call(history, state, ...rest);
    };
  });
  await site.paste(perfectMaze(400));
  await expect(page).toHaveURL(`${site.url}#/maze`);
});

test("the site works in a sandboxed frame, and says that nothing is kept", async ({
  page,
  host,
}) => {
  const frame =
    '<iframe sandbox="allow-scripts" src="index.html#/maze" width="1000" height="700"></iframe>';
  await page.goto(`${(await host({ files: { "frame.html": frame } })).url}frame.html`);
  await expect(page.frameLocator("iframe").locator("[part=verdict]")).toContainText("loop");
  await expect(page.frameLocator("iframe").locator(".notices")).toContainText("blocked");
});

test("the one-file site keeps a game when it is opened from disk", async ({ page }) => {
  const site = new Site(page, pathToFileURL("dist/gridproof.html").href);
  const board = await site.open("fling");
  await playSolution(await site.openLevel(26), 1);
  await site.comeBack();
  await expectMoves(board, 1);
  await expect(site.notices).toBeEmpty();
});
