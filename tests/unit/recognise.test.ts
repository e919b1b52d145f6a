import assert from "node:assert/strict";
import { test } from "node:test";
import { looksLikeOutput } from "../../web/elements/tools/batch/recognise.ts";

const isOutput = (text, file) => looksLikeOutput({ text }, { state: { file } });

test("verdicts are output, however they are spaced, numbered or introduced", () => {
  for (const text of [
    "Yes No Yes",
    "Case #1: NO",
    "1. yes",
    "debug 5\nYES",
    "n=5\nNo",
    "3\nYes\nNo\nNo",
  ]) {
    assert.ok(isOutput(text), text);
  }
});

test("a board that is copied with its answer is still a board", () => {
  for (const text of [
    "1\n1 3\nB.B\nYes",
    "Sample input\n4\n1 1\n2 2\nOutput\nNo",
    "oxo\nNo",
    "No loops here?\n _\n|_|",
  ]) {
    assert.ok(!isOutput(text, {}), text);
  }
});

test("a column of digits is output only beside a file of boards", () => {
  assert.deepEqual([isOutput("1\n0\n1"), isOutput("1\n0\n1", {})], [false, true]);
});
