// One run of a JavaScript program: its streams, its timers, and how it ended.

import type { Ran } from "../protocol.ts";
import { isOverflow, Streams } from "../serve.ts";

export const FILE = "solution.js";
const FRAMES_SHOWN = 10;

/** Thrown to unwind a program that has ended. */
const ENDED = Symbol("ended");

interface Timer {
  at: number;
  act(): void;
}

/** The error with the program's own frames, in one form for every browser. */
export function traceOf(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = [
    ...stack.matchAll(/^(?:\s*at (?:async )?(?:(\S+) \()?|(.*)@)solution\.js:(\d+:\d+)/gm),
  ];
  const lines = frames.slice(0, FRAMES_SHOWN).map(([, chrome, others, place]) => {
    const name = (chrome ?? others)?.replace(/^eval$/, "");
    return `    at ${name ? `${name} (${FILE}:${place})` : `${FILE}:${place}`}\n`;
  });
  return `${String(error)}\n${lines.join("")}`;
}

export class Process {
  readonly streams = new Streams();
  ended?: Pick<Ran, "ending" | "cause">;
  /** Timers keep their order, but nothing waits for them. */
  private readonly timers = new Set<Timer>();
  private time = 0;

  write(stream: 1 | 2, data: string | Uint8Array): void {
    if (this.ended) throw ENDED;
    this.streams.write(stream, data);
    if (this.streams.isFlooded) this.end("flooded");
  }

  end(ending: Ran["ending"], cause = ""): never {
    this.ended ??= { ending, cause };
    throw ENDED;
  }

  /** Takes an error that the program did not catch. */
  fail(error: unknown): void {
    if (this.ended) return;
    this.streams.write(2, traceOf(error));
    const isMemory = /out of memory|allocation failed/i.test(String(error));
    const ending = isOverflow(error) ? "overflowed" : "crashed";
    this.ended = { ending, cause: isMemory ? "memory" : "" };
  }

  later(act: () => void, ms = 0): Timer {
    const timer = { at: this.time + (Number(ms) || 0), act };
    this.timers.add(timer);
    return timer;
  }

  cancel(timer: Timer): void {
    this.timers.delete(timer);
  }

  /** Runs the next timer, and says whether there was one. */
  step(): boolean {
    let next: Timer | undefined;
    for (const timer of this.timers) if (!next || timer.at < next.at) next = timer;
    if (!next || this.ended) return false;
    this.timers.delete(next);
    this.time = next.at;
    try {
      next.act();
    } catch (error) {
      this.fail(error);
    }
    return true;
  }
}
