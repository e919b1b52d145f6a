// The worker. Its first message is the compiled wasm; the rest are requests.

import type { Bindings, Request, WorkerMessage } from "./protocol.ts";
import { isBloated, Scheduler } from "./scheduler.ts";

const send = (message: WorkerMessage): void => postMessage(message);

export function serve(bindings: Bindings): void {
  self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    const { memory } = bindings.initSync({ module });
    const scheduler = new Scheduler(bindings, (reply) => {
      if (isBloated(memory)) send({ type: "bloated" });
      send(reply);
    });
    self.onmessage = ({ data }: MessageEvent<Request>) => scheduler.receive(data);
    send({ type: "ready" });
  };
}
