import assert from "node:assert/strict";
import { test } from "node:test";
import { channelTo } from "../../web/engine/channel.ts";

test("a thread that could not start is tried again by the next call", async () => {
  const starts = [() => Promise.reject(new RangeError("Out of memory")), async () => ({})];
  const channel = channelTo({ workers: [], newBindings: () => ({ default: starts.shift() }) });
  await assert.rejects(channel.thread(), { name: "EngineError", code: "engine-crashed" });
  assert.equal(typeof (await channel.thread()).send, "function");
});
