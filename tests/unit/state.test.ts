import assert from "node:assert/strict";
import { test } from "node:test";
import { layerOf, showsAnswer } from "../../web/elements/state/state.ts";
import {
  after,
  edit,
  layer,
  mode,
  moves,
  open,
  openFile,
  position,
  redo,
  reveal,
  start,
  undo,
} from "./boards.ts";

const midGame = after(start("101"), mode("play"), moves(1), moves(2));

test("undoing a stray edit brings the game back, with its own undo", () => {
  const stray = after(midGame, mode("edit"), edit("111"));
  assert.equal(position(stray), "111+0");
  assert.equal(position(after(stray, undo, mode("play"))), "101+2");
  assert.equal(position(after(stray, undo, mode("play"), undo)), "101+1");
});

test("undo and redo in Edit pass over the moves that it does not show", () => {
  const state = after(start("100"), edit("101"), mode("play"), moves(1), moves(2), mode("edit"));
  assert.equal(position(after(state, undo)), "100+0");
  assert.equal(position(after(state, undo, redo)), "101+2");
  assert.equal(position(after(midGame, mode("edit"), undo)), "101+2");
});

test("undo in Play stops at the game's start, unless another game lies behind it", () => {
  assert.equal(
    position(after(start("100"), edit("101"), mode("play"), moves(1), undo, undo)),
    "101+0",
  );
  assert.equal(position(after(midGame, open("011"), undo)), "101+2");
  assert.equal(position(after(midGame, open("011"), undo, redo)), "011+0");
});

test("a board that is opened again has its game", () => {
  assert.equal(after(midGame, open("101")).history.past.length, midGame.history.past.length);
  assert.equal(position(after(midGame, open("101"))), "101+2");
  assert.equal(position(after(midGame, open("011"), open("101"))), "101+2");
});

test("a drag is one step, and one that is retracted leaves no trace", () => {
  const dragged = after(start("000"), edit("100"), edit("110", true));
  assert.equal(position(after(dragged, undo)), "000+0");
  assert.deepEqual(after(dragged, { type: "retract" }).history, start("000").history);
});

test("an action that makes no sense gives the same state", () => {
  const [editing, looking] = [start("101"), start("101", { mode: "view" })];
  for (const action of [moves(1), { type: "claim" }, undo, redo, { type: "pick", place: 3 }]) {
    assert.equal(after(editing, action), editing);
  }
  for (const action of [edit("111"), layer("route"), { type: "set-step", step: 1 }]) {
    assert.equal(after(midGame, action), midGame);
  }
  assert.equal(after(looking, edit("111")), looking);
});

test("a layer neither enters Play nor leaves it", () => {
  const playing = after(start("101"), layer("route"), mode("play"), reveal);
  assert.equal(layerOf(playing.view), undefined);
  assert.equal(layerOf(after(playing, layer("route"), mode("edit")).view), undefined);
  assert.equal(
    layerOf(after(playing, layer("route"), { type: "conceal" }, reveal).view),
    undefined,
  );
});

test("a page's layer waits with its hidden answer", () => {
  const hidden = start("101", { mode: "view", hidesAnswers: true, layer: "forced" });
  assert.equal(showsAnswer(hidden), false);
  assert.equal(layerOf(after(hidden, reveal).view)?.id, "forced");
});

test("picks outlast an edit, but not a resize or another board", () => {
  const picked = after(start("101"), layer("route", [0, 2]));
  assert.deepEqual(layerOf(after(picked, edit("111")).view)?.picks, [[0, 2]]);
  assert.deepEqual(layerOf(after(picked, edit("11")).view)?.picks, []);
  assert.deepEqual(layerOf(after(picked, open("111")).view)?.picks, []);
});

test("a secret's answer shows only when asked for, whatever comes between", () => {
  const secret = after(start("100"), open("101", { isSecret: true }));
  for (const actions of [
    [],
    [mode("play"), mode("edit")],
    [edit("111")],
    [reveal, undo, redo],
    [open("011"), open("101")],
    [open("011"), undo],
  ]) {
    assert.equal(showsAnswer(after(secret, ...actions)), false);
  }
  assert.equal(showsAnswer(after(secret, reveal, edit("111"), undo)), true);
  assert.equal(showsAnswer(after(secret, undo)), true);
});

test("a new board in Play hides the answer that was on show", () => {
  assert.equal(after(midGame, reveal, open("011")).view.shows, "game");
});

test("an edit restarts a walkthrough, and Play ends it", () => {
  const walking = start("101", { algorithm: "backtrack", step: 4 });
  assert.deepEqual(after(walking, edit("111")).view, { ...walking.view, step: 0 });
  assert.equal(after(walking, mode("play"), mode("edit")).view.shows, "answer");
});

test("a file's list outlasts picks, edits and links to its boards, and Undo brings it back", () => {
  const listed = after(start("1"), openFile("101", "110"));
  assert.equal(after(listed, { type: "pick", place: 1 }, edit("111")).file, listed.file);
  assert.equal(after(listed, open("110")).history.now.place, 1);
  assert.equal(after(listed, open("000")).file, undefined);
  assert.equal(after(listed, open("000"), undo).file, listed.file);
});

test("a program's output goes with the input that it was for", () => {
  const output = { type: "set-output", output: "Yes\nNo" } as const;
  const compared = after(start("1"), openFile("101", "110"), output);
  assert.equal(after(compared, { type: "pick", place: 1 }).output, "Yes\nNo");
  assert.equal(after(compared, openFile("101", "011")).output, undefined);
  assert.equal(after(start("1"), output, edit("0")).output, undefined);
});

test("a board has one game, however it is reached", () => {
  assert.equal(position(after(midGame, mode("edit"), edit("111"), edit("101"))), "101+2");
  const further = after(midGame, open("011"), open("101"), moves(3), mode("edit"));
  assert.equal(position(after(further, undo, undo)), "101+3");
});

test("a right claim outlasts the view that showed it", () => {
  const claimed = after(midGame, { type: "claim" }, mode("edit"), open("011"));
  assert.equal(claimed.history.now.isClaimed, false);
  assert.equal(after(claimed, undo).history.now.isClaimed, true);
});
