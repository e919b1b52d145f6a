// The scheduler, with a fake clock and jobs that take a known time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Scheduler } from "../../web/engine/scheduler.ts";

/** A search has its verdict after `verdictMs` of work, and its count after `totalMs`. */
function rig() {
  const world = { now: 0, live: 0, mostLive: 0, replies: new Map(), progress: [], wake: undefined };
  class Job {
    worked = 0;
    isStopped = false;
    constructor(plan) {
      this.plan = plan;
      world.mostLive = Math.max(world.mostLive, ++world.live);
    }
    advance(deadline) {
      const { totalMs, verdictMs = totalMs, throws } = this.plan;
      while (!this.isStopped && this.worked < totalMs) {
        world.now++;
        this.worked++;
        if (world.now >= deadline && this.worked < totalMs) return undefined;
      }
      if (throws) throw throws;
      if (this.worked >= totalMs) return ["counted"];
      return [this.worked >= verdictMs ? "verdict" : "unknown"];
    }
    stop() {
      this.isStopped = true;
    }
    progress = () => ({ steps: this.worked });
    takeDraft = () => undefined;
    free() {
      world.live--;
    }
  }
  const clock = {
    now: () => world.now,
    pause: () => new Promise((resolve) => Object.assign(world, { wake: resolve })),
  };
  const hear = (reply) => {
    if (reply.type === "progress") world.progress.push(reply);
    else world.replies.set(reply.id, reply.result ?? reply.fault.kind);
  };
  const scheduler = new Scheduler({ Job, solve: (plan) => new Job(plan) }, hear, clock);
  return Object.assign(world, {
    send: (request) => scheduler.receive(request),
    call: (id, plan, timeLimitMs = Infinity) =>
      scheduler.receive({ type: "call", id, name: "solve", args: [{ value: plan }], timeLimitMs }),
    async runFor(ms) {
      for (const end = world.now + ms; world.wake && world.now < end; ) {
        const { wake } = world;
        world.wake = undefined;
        wake();
        await new Promise(setImmediate);
      }
    },
  });
}

const ENDLESS = { totalMs: Infinity };

test("an answer is the same however many other calls there are", async () => {
  const plans = [
    [{ verdictMs: 2, totalMs: Infinity }, "verdict"],
    [{ verdictMs: 900, totalMs: Infinity }, "verdict"],
    [{ totalMs: 990 }, "counted"],
    [{ totalMs: 1010 }, "unknown"],
  ];
  for (const [plan, answer] of plans) {
    for (const calls of [1, 3, 6, 20]) {
      const world = rig();
      for (let id = 0; id < calls; id++) world.call(id, plan, 1000);
      await world.runFor(calls * 2000);
      assert.deepEqual([...world.replies.values()], Array(calls).fill(answer));
      assert.equal(world.live, 0);
    }
  }
});

test("three jobs hold memory between turns, and one more during its first", async () => {
  const world = rig();
  for (let id = 0; id < 50; id++) world.call(id, ENDLESS);
  await world.runFor(5000);
  assert.equal(world.mostLive, 4);
  assert.ok(world.live <= 3);
});

test("endless jobs hold up neither an easy one nor a slow one", async () => {
  const world = rig();
  for (let id = 0; id < 4; id++) world.call(id, ENDLESS);
  await world.runFor(1000);
  world.call(4, { totalMs: 1 });
  world.call(5, { totalMs: 700 });
  await world.runFor(20);
  assert.deepEqual([...world.replies], [[4, "counted"]]);
  await world.runFor(30_000);
  assert.equal(world.replies.get(5), "counted");
});

test("Stop gives what a job had found, even if it has been put aside since", async () => {
  for (const waitMs of [1300, 1500, 1700, 2500]) {
    const world = rig();
    for (let id = 0; id < 4; id++) world.call(id, { verdictMs: 150, totalMs: Infinity });
    await world.runFor(waitMs);
    for (let id = 0; id < 4; id++) world.send({ type: "stop", id });
    await world.runFor(1);
    assert.deepEqual([...world.replies.values()], Array(4).fill("verdict"));
  }
});

test("progress never goes back when a job starts afresh", async () => {
  const world = rig();
  for (let id = 0; id < 4; id++) world.call(id, ENDLESS);
  await world.runFor(10_000);
  const steps = world.progress.filter(({ id }) => id === 2).map(({ progress }) => progress.steps);
  assert.ok(steps.length > 10);
  assert.deepEqual(
    steps,
    steps.toSorted((a, b) => a - b),
  );
});

test("a cancelled job is freed with no reply, and a failure ends its own job alone", async () => {
  const world = rig();
  world.call(0, ENDLESS);
  world.call(1, { totalMs: 20, throws: { kind: "rule" } });
  world.call(2, { totalMs: 20, throws: new WebAssembly.RuntimeError() });
  world.call(3, { totalMs: 100 });
  await world.runFor(50);
  world.send({ type: "cancel", id: 0 });
  await world.runFor(1000);
  assert.deepEqual(Object.fromEntries(world.replies), { 1: "rule", 2: "crash", 3: "counted" });
  assert.equal(world.live, 1, "only the job that trapped is left unfreed");
});
