import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { Task } from "../../web/elements/work/task.ts";

function harness() {
  const runs = [];
  const task = new Task({ changed() {} });
  const follow = (input) =>
    task.follow([input], (work) => new Promise((finish) => runs.push({ work, finish })));
  return { task, runs, follow };
}

test("a value is never kept past its inputs, or taken from abandoned work", async () => {
  const { task, runs, follow } = harness();
  follow("a");
  follow("b");
  follow("b");
  assert.deepEqual(
    runs.map(({ work }) => work.signal.aborted),
    [true, false],
  );
  runs[1].finish("for b");
  runs[0].finish("for a");
  await tick();
  assert.equal(task.value, "for b");
  follow("c");
  assert.equal(task.value, undefined);
  task.clear();
});

test("paused work starts afresh, and finished work is kept", async () => {
  const { task, runs, follow } = harness();
  follow("a");
  task.pause();
  follow("a");
  runs[1].finish("done");
  await tick();
  task.pause();
  follow("a");
  assert.deepEqual([runs.length, task.value], [2, "done"]);
});

test("a job with an empty list of inputs runs once", async () => {
  let runs = 0;
  const task = new Task({ changed() {} });
  for (let time = 0; time < 2; time++) task.follow([], async () => ++runs);
  await tick();
  assert.equal(task.value, 1);
});
