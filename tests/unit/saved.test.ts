import assert from "node:assert/strict";
import { test } from "node:test";
import { restoredState, savedState } from "../../web/elements/state/saved.ts";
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

const decoder = {
  board: ({ code }) => board(code),
  checkGame: (_, moves) => assert(moves.every(({ direction }) => direction === "right")),
  read: async (text) => source(...text.split("\n")),
};
const save = (state) =>
  JSON.parse(JSON.stringify(savedState(state, ({ base }) => ({ code: base.join("") }))));
const restore = (saved) => restoredState(saved, "fling", decoder);
const plain = (value) => JSON.parse(JSON.stringify(value));

test("every state on a seeded random walk comes back equal, and goes on alike", async () => {
  const actions = [
    ...[undo, undo, redo, reveal, { type: "conceal" }, mode("play"), mode("edit"), mode("view")],
    ...[moves(1), moves(2), moves(5), layer("route", [0, 1]), { type: "claim", isRight: true }],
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
  const illegal = [{ board: 0, origin: 0, kept: 0, moves: [[0, 0, "up"]] }];
  for (const [value, why] of [
    [null, /not a saved state/],
    [{ ...saved, version: 2 }, /newer/],
    [{ ...saved, puzzle: "maze" }, /another puzzle/],
    [{ ...saved, now: 9 }, /damaged/],
    [{ ...saved, now: "length" }, /damaged/],
    [{ ...saved, codes: null }, /damaged/],
    [{ ...saved, now: 0, line: illegal }, /damaged/],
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
