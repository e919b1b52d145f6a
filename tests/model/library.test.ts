// What the model leaves out: what the person is told, pictures, worksheets, and odd records of version 1.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SheetRecorder } from "../../web/app/sheet/recorder.ts";
import { Library } from "../../web/app/storage/library.ts";
import { say } from "../../web/words/index.ts";
import { board } from "../unit/boards.ts";
import "./no-build.ts";

const { Browser } = await import("./site.ts");
const { importReport } = await import("../../web/app/storage/progress-file.ts");

const libraryOn = (browser, troubled = () => {}) =>
  new Library(browser.connect(), browser.local, troubled);

test("full storage is told once, and a deletion that makes room sends what was refused", async () => {
  const [browser, told] = [new Browser(), []];
  const library = libraryOn(browser, (trouble) => told.push(trouble));
  const old = library.save({ kind: "board", puzzle: "fling", name: "old" });
  await library.settled();
  browser.isFull = true;
  for (const name of ["one", "two"]) library.save({ kind: "board", puzzle: "fling", name });
  assert.equal(await library.settled(), false);
  browser.isFull = false;
  library.remove([old]);
  assert.equal(await library.settled(), true);
  assert.deepEqual(told, ["full", undefined]);
  assert.deepEqual(browser.stored().boards, ["one", "two"]);
});

test("a picture stays with its board through edits, Back, a restart, a paste and a file", async () => {
  const picture = { image: "data:image/png;base64,AAAA", reading: { left: 1 }, unsure: [] };
  const window = await new Browser().openWindow();
  await window.element.open({ text: "100", picture });
  for (const cells of ["110", "111"])
    window.element.store.dispatch({ type: "edit", board: board(cells) });
  for (const comeBack of [
    () => window.go(-1),
    () => window.closeAndOpen(false).then(() => window.recent()[0].open()),
    () => window.closeAndOpen(false).then(() => window.element.open({ text: "111" })),
  ]) {
    await window.openExample("001");
    assert.equal(window.element.picture, null);
    await comeBack();
    await window.browser.catchUp();
    assert.deepEqual([window.element.linkCode(), window.element.picture], ["111", picture]);
  }
  const away = await new Browser().openWindow();
  await away.importFile(await window.exportFile());
  await away.openLink("111");
  assert.deepEqual(away.element.picture, picture);
});

test("two windows that change one worksheet unknown to each other both keep theirs", async () => {
  const browser = new Browser();
  const [here, there] = [libraryOn(browser), libraryOn(browser)];
  const mine = new SheetRecorder(here, "maze", { title: "a" });
  mine.change({ title: "b" });
  await browser.catchUp();
  const [stored] = there.all("sheet");
  new SheetRecorder(there, "maze", stored.now, stored).change({ title: "theirs" });
  mine.undo();
  await browser.catchUp();
  assert.equal(mine.follow(), false);
  assert.deepEqual(
    here
      .all("sheet")
      .map(({ now }) => now.title)
      .sort(),
    ["a", "theirs"],
  );
});

test("version 1 gives up a game that it filed under another board, and a longer copy in a history", async () => {
  const turn = (board, kept, ...cols) => ({
    board,
    origin: 0,
    kept,
    moves: cols.map((col) => [0, col, "right"]),
  });
  const record = (code, codes, line) => ({
    ...{ version: 1, code, savedAt: 1, isOwn: false, moves: 1, isWon: false },
    state: {
      ...{
        version: 1,
        puzzle: "fling",
        mode: "play",
        shows: "game",
        codes,
        line,
        now: line.length - 1,
      },
      ...{ boards: codes.map((_, code) => ({ code })), origins: [{ isSecret: false }] },
    },
  });
  const boards = [
    record("010", ["010"], [turn(0, 0), turn(0, 0, 1)]),
    record("011", ["010", "100"], [turn(0, 0, 1, 2), turn(1, 0), turn(1, 0, 0)]),
  ];
  const puzzles = { fling: { boards, lesson: { version: 1, boards: {} } } };
  const file = JSON.stringify({
    gridproof: "progress",
    version: 1,
    ladder: { version: 1, solved: [] },
    puzzles,
  });
  const window = await new Browser().openWindow();
  const report = async () => say(importReport(await window.importFile(file), true));
  assert.match(await report(), /^Imported 2 boards\. The boards are under Recent\. One differs/);
  assert.deepEqual(
    window
      .recent()
      .map(({ code, line }) => `${code} ${line}`)
      .sort(),
    ["010 1", "010 12", "100 0"],
  );
  assert.match(await report(), /^Nothing was imported/);
});
