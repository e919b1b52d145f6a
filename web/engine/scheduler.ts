// Shares one thread between jobs in short turns, so that a hard board never holds up an easy one.
//
// Only a few jobs keep their memory between turns. When more want to, one that has had its allowance
// of time is put aside, and later starts afresh with twice as much. So every job ends, and at most
// half of the work is lost.

import type { Job } from "#wasm";
import { toFault } from "./fault.ts";
import { type Invocation, openInvocation } from "./invocation.ts";
import type { Bindings, Reply, Request } from "./protocol.ts";
import { Residents } from "./residents.ts";

const TURN_MS = 5;
const PROGRESS_EVERY_MS = 100;
const MOST_UNDER_WAY = 3;
const FIRST_ALLOWANCE_MS = 200;

/** Wasm memory never shrinks, so an instance that has grown large is replaced once it is idle. */
export function isBloated(memory: WebAssembly.Memory): boolean {
  return memory.buffer.byteLength > 32 << 20;
}

interface Task {
  id: number;
  invocation: Invocation;
  /** Counted from its first turn. */
  timeLimitMs: number;
  started?: number;
  reported?: number;
  job?: Job;
  usedMs: number;
  allowanceMs: number;
}

/** A message lets other events in, as a timer would, but is not throttled. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

export class Scheduler {
  private readonly residents: Residents;
  private readonly tasks = new Map<number, Task>();
  // In the order of their next turns.
  private readonly arrived = new Set<Task>();
  private readonly underWay = new Set<Task>();
  private readonly putAside = new Set<Task>();
  private isWorking = false;
  private sliceEnd = 0;

  constructor(
    private readonly bindings: Bindings,
    private readonly reply: (reply: Reply) => void,
  ) {
    this.residents = new Residents(bindings);
  }

  receive(request: Request): void {
    const task = this.tasks.get(request.id);
    if (request.type === "call") this.guard(request.id, () => this.admit(request));
    else if (task && request.type === "stop") task.timeLimitMs = 0;
    else if (task) this.end(task);
    this.work();
  }

  /** Ends every job, with no reply. */
  clear(): void {
    for (const task of this.tasks.values()) this.end(task);
  }

  private admit({ id, name, args, timeLimitMs }: Request & { type: "call" }): void {
    const invocation = openInvocation(this.bindings, this.residents, name, args);
    const task = { id, invocation, timeLimitMs, usedMs: 0, allowanceMs: FIRST_ALLOWANCE_MS };
    this.tasks.set(id, task);
    this.arrived.add(task);
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    for (let turn = 0; this.tasks.size > 0; turn++) {
      if (performance.now() >= this.sliceEnd) {
        await nextTask();
        this.sliceEnd = performance.now() + TURN_MS;
      }
      const task = this.nextUp(turn % 2 === 0);
      if (task) this.guard(task.id, () => this.takeTurn(task));
    }
    this.isWorking = false;
  }

  private nextUp(favoursNew: boolean): Task | undefined {
    const [[arrived], [underWay], [putAside]] = [this.arrived, this.underWay, this.putAside];
    if (arrived && (favoursNew || !underWay)) return arrived;
    for (const task of this.putAside) {
      if (performance.now() >= (task.started ?? 0) + task.timeLimitMs) return task;
    }
    return (this.underWay.size < MOST_UNDER_WAY && putAside) || underWay || arrived;
  }

  private takeTurn(task: Task): void {
    const now = performance.now();
    task.started ??= now;
    this.unqueue(task);
    const result = task.job ?? task.invocation.run();
    const finished = result instanceof this.bindings.Job ? this.advance(task, result) : [result];
    if (finished) {
      this.end(task);
      this.reply({ type: "done", id: task.id, result: finished[0] });
      return;
    }
    task.usedMs += performance.now() - now;
    this.report(task, now);
    if (this.tasks.has(task.id)) this.requeue(task);
  }

  private advance(task: Task, job: Job): [unknown] | undefined {
    const now = performance.now();
    const stopAt = (task.started ?? now) + task.timeLimitMs;
    task.job = job;
    if (now >= stopAt) job.stop();
    return job.advance(Math.min(now + TURN_MS, stopAt));
  }

  private report(task: Task, now: number): void {
    const { id, job, started = now, reported = started } = task;
    if (!job || now - reported < PROGRESS_EVERY_MS) return;
    task.reported = now;
    const progress = { ...job.progress(), elapsedMs: now - started };
    this.reply({ type: "progress", id, progress, draft: job.takeDraft() });
  }

  private requeue(task: Task): void {
    const isEnding = performance.now() >= (task.started ?? 0) + task.timeLimitMs;
    const givesWay = this.putAside.size > 0 && task.usedMs >= task.allowanceMs;
    if (isEnding || (this.underWay.size < MOST_UNDER_WAY && !givesWay)) {
      this.underWay.add(task);
      return;
    }
    task.job?.free();
    task.job = undefined;
    task.usedMs = 0;
    if (givesWay) task.allowanceMs *= 2;
    this.putAside.add(task);
  }

  private unqueue(task: Task): void {
    for (const queue of [this.arrived, this.underWay, this.putAside]) queue.delete(task);
  }

  private end(task: Task, hasTrapped = false): void {
    this.tasks.delete(task.id);
    this.unqueue(task);
    // A trap leaves its objects borrowed, and freeing them would throw again.
    if (hasTrapped) return;
    task.job?.free();
    task.invocation.close();
  }

  private guard(id: number, work: () => void): void {
    try {
      work();
    } catch (thrown) {
      const [task, fault] = [this.tasks.get(id), toFault(thrown)];
      if (task) this.end(task, fault.kind === "crash");
      this.reply({ type: "failed", id, fault });
    }
  }
}
