// The calls under way on one build of the wasm, and the thread that they share.

import type { Core } from "./cores.ts";
import { toError } from "./failures.ts";
import type { Reply } from "./protocol.ts";
import { openThread, type Thread } from "./thread.ts";

/** How long an idle thread keeps a large memory, in case more large work follows. */
const KEEP_MEMORY_MS = 10_000;

const channels = new WeakMap<Core, Channel>();

export function channelTo(core: Core): Channel {
  const channel = channels.get(core) ?? new Channel(core);
  channels.set(core, channel);
  return channel;
}

class Channel {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private opened?: Promise<Thread>;
  private lastId = 0;
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly core: Core) {}

  thread(): Promise<Thread> {
    this.opened ??= openThread(this.core, {
      reply: (reply) => this.deliver(reply),
      died: () => this.restart(),
    }).catch((cause: unknown) => {
      // The next call tries again.
      this.opened = undefined;
      throw toError({ kind: "crash" }, cause);
    });
    return this.opened;
  }

  /** Gives a new call its id. */
  expect(listener: (reply: Reply) => void): number {
    this.waiting.set(++this.lastId, listener);
    return this.lastId;
  }

  forget(id: number, used: Thread): void {
    this.waiting.delete(id);
    if (!used.bloated) return;
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.waiting.size === 0 && this.restart(), KEEP_MEMORY_MS);
    // Node would wait for it before ending.
    Object(this.idleTimer).unref?.();
  }

  private deliver(reply: Reply): void {
    if (reply.type === "failed" && reply.fault.kind === "crash") this.restart();
    else this.waiting.get(reply.id)?.(reply);
  }

  /** Fails whatever is running. The next call opens a new thread. */
  private restart(): void {
    this.opened?.then(
      (old) => old.close(),
      () => undefined,
    );
    this.opened = undefined;
    for (const [id, settle] of this.waiting) {
      settle({ type: "failed", id, fault: { kind: "crash" } });
    }
  }
}
