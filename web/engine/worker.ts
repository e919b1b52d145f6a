// The worker. Its first message is the compiled wasm; the rest are requests.

import type { Bindings, Request, WorkerMessage } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";

/** Wasm memory never shrinks, so a worker that has grown past this is replaced once it is idle. */
const BLOATED_BYTES = 32 << 20;

const send = (message: WorkerMessage): void => postMessage(message);

export function serve(bindings: Bindings): void {
  self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    const { memory } = bindings.initSync({ module });
    const scheduler = new Scheduler(bindings, (reply) => {
      if (memory.buffer.byteLength > BLOATED_BYTES) send({ type: "bloated" });
      send(reply);
    });
    self.onmessage = ({ data }: MessageEvent<Request>) => scheduler.receive(data);
    send({ type: "ready" });
  };
}
