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

test("new work is listed first whichever window saved last, but follows no wrong clock", async () => {
  const browser = new Browser();
  const [here, there] = [libraryOn(browser), libraryOn(browser)];
  const named = (name) => ({ kind: "board", puzzle: "fling", name });
  here.save(named("ahead"), { savedAt: Date.now() + 1e9 });
  for (const name of ["one", "two"]) here.save(named(name));
  await browser.catchUp();
  there.save(named("three"));
  assert.deepEqual(
    there.all().map(({ name }) => name),
    ["ahead", "three", "two", "one"],
  );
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

const pictureWith = (reading) => ({ image: "data:image/png;base64,AAAA", reading, unsure: [] });
const correct = (window, cells, picture) =>
  window.element.store.dispatch({ type: "edit", board: board(cells), picture });
const codesIn = (window) => window.recent().map(({ code }) => code);

test("a picture and its corrections are one board, and one step for Back", async () => {
  const window = await new Browser().openWindow();
  await window.element.open({ text: "100", picture: pictureWith({ strokes: 0 }) });
  correct(window, "110", pictureWith({ strokes: 1 }));
  correct(window, "111", pictureWith({ strokes: 2 }));
  assert.deepEqual(codesIn(window), ["111"]);
  await window.go(-1);
  assert.equal(window.element.linkCode(), "000");
  await window.go(1);
  assert.deepEqual(window.element.picture, pictureWith({ strokes: 2 }));
});

test("on a later visit, an answer changes the stored board and an edit makes another", async () => {
  const window = await new Browser().openWindow();
  await window.element.open({ text: "100", picture: pictureWith({ answers: 0 }) });
  await window.closeAndOpen(true);
  correct(window, "100", pictureWith({ answers: 1 }));
  assert.deepEqual(codesIn(window), ["100"]);
  correct(window, "110");
  assert.deepEqual(codesIn(window), ["110", "100"]);
  await window.recent()[1].open();
  assert.deepEqual(window.element.picture, pictureWith({ answers: 1 }));
});

test("answers that change no square outlast opening the picture again, and are imported", async () => {
  const [asRead, answered] = [pictureWith({ answers: 0 }), pictureWith({ answers: 1 })];
  const [home, away] = [await new Browser().openWindow(), await new Browser().openWindow()];
  for (const { element } of [home, away]) await element.open({ text: "100", picture: asRead });
  correct(home, "100", answered);
  const file = await home.exportFile();
  await home.element.open({ text: "100", picture: asRead });
  assert.equal((await away.importFile(file)).added.length, 1);
  assert.equal((await away.importFile(file)).added.length, 0);
  for (const window of [home, away]) {
    const answers = [];
    for (const listed of window.recent()) {
      await listed.open();
      answers.push(window.element.picture.reading.answers);
    }
    assert.deepEqual(answers.sort(), [0, 1]);
  }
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
