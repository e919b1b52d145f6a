import assert from "node:assert/strict";
import { test } from "node:test";
import { restoredState } from "../../web/elements/state/restored.ts";
import { savedState } from "../../web/elements/state/saved.ts";
import {
  after,
  board,
  edit,
  layer,
  mode,
  moves,
  open,
  openFile,
  position,
  redo,
  reveal,
  source,
  start,
  undo,
} from "./boards.ts";

const code = ({ base }) => base.join("");
const decoder = {
  code,
  board: ({ code }) => board(code),
  checkGame: (_, moves) => assert(moves.every(({ direction }) => direction === "right")),
  read: async (text) => source(...text.split("\n")),
};
const save = (state) =>
  JSON.parse(JSON.stringify(savedState(state, { code, board: (each) => ({ code: code(each) }) })));
const restore = (saved) => restoredState(saved, "fling", decoder);
const plain = (value) => JSON.parse(JSON.stringify(value));

test("every state on a seeded random walk comes back equal, and goes on alike", async () => {
  const actions = [
    ...[undo, undo, redo, reveal, { type: "conceal" }, mode("play"), mode("edit"), mode("view")],
    ...[moves(1), moves(2), moves(5), layer("route", [0, 1]), { type: "claim" }],
    ...[open("101"), open("011", { isSecret: true }), { type: "set-step", step: 2 }],
    ...[
      { type: "set-algorithm", algorithm: "dfs" },
      { type: "set-tool", tool: "t", value: [1] },
    ],
  ];
  let [state, seed] = [start("100"), 1];
  for (let step = 0; step < 400; step++) {
    seed = (seed * 48271) % 2147483647;
    const action = seed % 9 === 0 ? edit(step.toString(2)) : actions[seed % actions.length];
    const restored = await restore(save(state));
    assert.deepEqual(plain(restored), plain(state));
    state = after(state, action);
    assert.deepEqual(plain(after(restored, action)), plain(state));
  }
});

test("a file comes back with its place, and its boards outlive it", async () => {
  const saved = save(after(start("1"), openFile("101", "110"), { type: "pick", place: 1 }));
  const { file, history } = await restore(saved);
  assert.deepEqual(
    [file?.boards.length, history.now.place, history.now.origin.source],
    [2, 1, file],
  );
  assert.equal(position(await restore({ ...saved, file: undefined })), "110+0");
});

test("a long history keeps its latest steps", async () => {
  const edits = Array.from({ length: 1000 }, (_, step) => edit(step.toString(2)));
  const restored = await restore(save(after(start("0"), ...edits)));
  assert.equal(restored.history.past.length, 200);
  assert.equal(position(after(restored, undo)), `${(998).toString(2)}+0`);
});

test("what is damaged, newer or another puzzle's is refused with the reason", async () => {
  const saved = save(after(start("101"), mode("play"), moves(1)));
  const illegal = [{ code: "101", game: { moves: [[0, 0, "up"]], undo: [], redo: [] } }];
  for (const [value, why] of [
    [null, /not a saved state/],
    [{ ...saved, version: 3 }, /newer/],
    [{ ...saved, puzzle: "maze" }, /another puzzle/],
    [{ ...saved, now: 9 }, /damaged/],
    [{ ...saved, now: "length" }, /damaged/],
    [{ ...saved, codes: null }, /damaged/],
    [{ ...saved, games: illegal }, /damaged/],
  ]) {
    await assert.rejects(restore(value), why);
  }
});

test("a view that makes no sense is restored with the answer hidden", async () => {
  const saved = save(start("101"));
  assert.equal((await restore({ ...saved, shows: "claim" })).view.shows, "board");
  assert.equal(
    (await restore({ ...saved, mode: "play", shows: "walkthrough" })).view.shows,
    "game",
  );
});

test("the answer that a wrong claim once showed comes back as an answer", async () => {
  const saved = { ...save(start("101")), mode: "play", shows: "claim" };
  assert.equal((await restore({ ...saved, isRight: false })).view.shows, "answer");
  assert.equal((await restore({ ...saved, isRight: true })).view.shows, "claim");
});

test("no words are saved: notes and errors come back by reading the text again", async () => {
  const noted = { ...source("101"), notes: [{ messageId: "a-note" }] };
  const draft = { text: "bad", isInBox: true, error: new Error("Old words.") };
  const saved = save(
    after(start("1"), open("101", { source: noted }), { type: "set-draft", draft }),
  );
  assert.doesNotMatch(JSON.stringify(saved), /a-note|Old words/);
  const read = async (text) => (text === "bad" ? Promise.reject(new Error("New words.")) : noted);
  const restored = await restoredState(saved, "fling", { ...decoder, read });
  assert.deepEqual(restored.history.now.origin.source?.notes, noted.notes);
  assert.equal(restored.draft?.error?.message, "New words.");
});

test("a picture is saved once, and Undo finds its earlier placings", async () => {
  const picture = (left) => ({
    image: "data:image/png;base64,AAAA",
    reading: { left },
    unsure: [],
  });
  const placed = { ...edit("111"), picture: picture(2) };
  const saved = save(after(start("1"), open("101", { picture: picture(1) }), placed, edit("110")));
  assert.equal(JSON.stringify(saved).match(/base64/g)?.length, 1);
  const restored = await restore(saved);
  assert.deepEqual(restored.history.now.picture, picture(2));
  assert.deepEqual(after(restored, undo, undo).history.now.picture, picture(1));
  const remote = { ...saved, picture: { ...picture(2), image: "https://example.org/a.png" } };
  assert.equal((await restore(remote)).history.now.picture, undefined);
});

test("version 1 keeps every game in its line, even one that an edit had pushed aside", async () => {
  const turn = (board, kept, ...cols) => ({
    board,
    origin: 0,
    kept,
    moves: cols.map((col) => [0, col, "right"]),
  });
  const text = { text: "101", notes: ["An English note."], alternatives: [], isJudgeInput: true };
  const restored = await restore({
    ...{ version: 1, puzzle: "fling", mode: "play", shows: "claim", isRight: true, tools: {} },
    codes: ["101", "011"],
    boards: [{ code: 0 }, { code: 1 }, { code: 0 }],
    origins: [{ isSecret: false, text }],
    line: [turn(0, 0), turn(0, 0, 0), turn(0, 1, 1), turn(1, 0), turn(1, 0, 2), turn(2, 0)],
    now: 5,
  });
  assert.deepEqual([position(restored), restored.history.now.isClaimed], ["101+0", true]);
  assert.equal(restored.history.now.origin.source?.text, "101");
  assert.equal(position(after(restored, undo)), "101+2");
  assert.equal(position(after(restored, open("011"))), "011+1");
});

test("a file that can no longer be read keeps its text, with the reason", async () => {
  const saved = save(after(start("1"), openFile("101", "110")));
  const read = () => Promise.reject(new Error("Its readings disagree."));
  const restored = await restoredState(saved, "fling", { ...decoder, read });
  assert.equal(position(restored), "101+0");
  assert.deepEqual(
    [restored.draft?.text, restored.draft?.error?.message],
    ["101\n110", "Its readings disagree."],
  );
});
