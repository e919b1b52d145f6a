// Finds somewhere to run jobs: a worker from a URL, a worker from a blob, or the calling thread.

import type { Core } from "./cores.ts";
import type { Argument, Reply, Request, WorkerMessage } from "./protocol.ts";
import { Recent } from "./recent.ts";
import { RESIDENT_SQUARES } from "./residents.ts";
import { isBloated, Scheduler } from "./scheduler.ts";

/** Some hosts block a worker without any error. */
const START_TIMEOUT_MS = 4000;

export interface Thread {
  send(request: Request): void;
  close(): void;
  /** Whether closing it would give back much memory. */
  bloated: boolean;
}

export interface ThreadListener {
  reply(reply: Reply): void;
  died(): void;
}

export async function openThread(core: Core, listener: ThreadListener): Promise<Thread> {
  for (const create of core.workers) {
    const thread = await openWorker(create, core.module, listener).catch(() => undefined);
    if (thread) return thread;
  }
  const bindings = core.newBindings();
  const { memory } = await bindings.default({ module_or_path: core.module });
  const scheduler = new Scheduler(bindings, listener.reply);
  return {
    send: (request) => scheduler.receive(request),
    close: () => scheduler.clear(),
    get bloated() {
      return isBloated(memory);
    },
  };
}

/**
 * Gives a function that leaves a board's squares out of a request if the worker has them already.
 * It knows which those are by keeping the same list of recent boards as the worker does.
 */
function omittingHeldBoards(): (request: Request) => Request {
  const held = new Recent<number, undefined>(RESIDENT_SQUARES);
  const omitIfHeld = (argument: Argument): Argument => {
    if (!("board" in argument) || argument.board.baseId === undefined) return argument;
    const { baseId, rows, cols } = argument.board;
    const isHeld = held.has(baseId);
    held.use(baseId, rows * cols, () => undefined);
    return isHeld ? { board: { ...argument.board, base: undefined } } : argument;
  };
  return (request) =>
    request.type === "call" ? { ...request, args: request.args.map(omitIfHeld) } : request;
}

function openWorker(
  create: () => Worker,
  module: WebAssembly.Module,
  listener: ThreadListener,
): Promise<Thread> {
  return new Promise((resolve, reject) => {
    const [worker, omitHeldBoards] = [create(), omittingHeldBoards()];
    const thread: Thread = {
      send: (request) => worker.postMessage(omitHeldBoards(request)),
      close: () => worker.terminate(),
      bloated: false,
    };
    let onFailure = (): void => {
      thread.close();
      reject();
    };
    const timeout = setTimeout(onFailure, START_TIMEOUT_MS);
    worker.onerror = worker.onmessageerror = (event: Event) => {
      // Left alone, the error would also be reported as the host page's own.
      event.preventDefault();
      onFailure();
    };
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (data.type === "ready") {
        clearTimeout(timeout);
        onFailure = listener.died;
        resolve(thread);
      } else if (data.type === "bloated") {
        thread.bloated = true;
      } else {
        listener.reply(data);
      }
    };
    worker.postMessage(module);
  });
}
