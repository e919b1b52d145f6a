// Shares one thread between jobs in short turns, so that a hard board never holds up an easy one.
//
// A job's answer does not depend on the others, because its time limit counts only its own turns.
//
// Only a few jobs hold memory between turns. The oldest keep their places until they end. The last
// place is shared: its holder is put aside once it has used its allowance of time, and later starts
// afresh, with its whole time limit and twice the allowance. So a job that is merely slow also ends.

import type { Job } from "#wasm";
import { toFault } from "./fault.ts";
import { advanceJob, type Invocation, openInvocation } from "./invocation.ts";
import type { Bindings, Reply, Request } from "./protocol.ts";
import { Residents } from "./residents.ts";

const TURN_MS = 5;
const PROGRESS_EVERY_MS = 100;
const PLACES = 3;
const FIRST_ALLOWANCE_MS = 200;

export interface Clock {
  now(): number;
  /** Lets other events in. */
  pause(): Promise<void>;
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

const realClock: Clock = { now: () => performance.now(), pause: nextTask };

/** Wasm memory never shrinks, so an instance that has grown large is replaced once it is idle. */
export function isBloated(memory: WebAssembly.Memory): boolean {
  return memory.buffer.byteLength > 32 << 20;
}

interface Task {
  id: number;
  invocation: Invocation;
  timeLimitMs: number;
  mayHandOver?: boolean;
  allowanceMs: number;
  job?: Job;
  /** The time that `job` has had. */
  usedMs: number;
  started?: number;
  reported?: number;
  /** What the longest run that was put aside had found. Stop gives this, if `job` is behind it. */
  earlier?: { reply: Reply; usedMs: number };
}

export class Scheduler {
  private readonly residents: Residents;
  private readonly tasks = new Map<number, Task>();
  /** Those that hold memory, oldest first. */
  private readonly placed = new Set<Task>();
  // In the order of their next turns.
  private readonly arrived = new Set<Task>();
  private readonly underWay = new Set<Task>();
  private readonly putAside = new Set<Task>();
  private isWorking = false;
  private sliceEnd = 0;

  constructor(
    private readonly bindings: Bindings,
    private readonly reply: (reply: Reply) => void,
    private readonly clock = realClock,
  ) {
    this.residents = new Residents(bindings);
  }

  receive(request: Request): void {
    const task = this.tasks.get(request.id);
    if (request.type === "call") this.guard(request.id, () => this.admit(request));
    else if (task && request.type === "stop") this.stop(task);
    else if (task) this.end(task);
    this.work();
  }

  /** Ends every job, with no reply. */
  clear(): void {
    for (const task of this.tasks.values()) this.end(task);
  }

  private admit({ id, name, args, timeLimitMs, mayHandOver }: Request & { type: "call" }): void {
    const invocation = openInvocation(this.bindings, this.residents, name, args);
    const task = {
      id,
      invocation,
      timeLimitMs,
      mayHandOver,
      usedMs: 0,
      allowanceMs: FIRST_ALLOWANCE_MS,
    };
    this.tasks.set(id, task);
    this.arrived.add(task);
  }

  private stop(task: Task): void {
    task.timeLimitMs = 0;
    if (!task.earlier || task.earlier.usedMs < task.usedMs) return;
    this.end(task);
    this.reply(task.earlier.reply);
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    for (let turn = 0; this.tasks.size > 0; turn++) {
      if (this.clock.now() >= this.sliceEnd) {
        await this.clock.pause();
        this.sliceEnd = this.clock.now() + TURN_MS;
      }
      const task = this.nextUp(turn % 2 === 0);
      if (task) this.guard(task.id, () => this.takeTurn(task));
    }
    this.isWorking = false;
  }

  private nextUp(favoursNew: boolean): Task | undefined {
    const [[arrived], [underWay], [putAside]] = [this.arrived, this.underWay, this.putAside];
    if (arrived && (favoursNew || !underWay)) return arrived;
    return (this.placed.size < PLACES && putAside) || underWay;
  }

  private takeTurn(task: Task): void {
    const start = this.clock.now();
    task.started ??= start;
    this.unqueue(task);
    const result = task.job ?? task.invocation.run();
    const finished = result instanceof this.bindings.Job ? this.advance(task, result) : [result];
    if (finished) {
      this.end(task);
      this.reply({ type: "done", id: task.id, result: finished[0] });
      return;
    }
    task.usedMs += this.clock.now() - start;
    this.report(task, start);
    if (this.tasks.has(task.id)) this.requeue(task);
  }

  private advance(task: Task, job: Job): [unknown] | undefined {
    const leftMs = task.timeLimitMs - task.usedMs;
    task.job = job;
    if (leftMs <= 0) job.stop();
    return advanceJob(job, this.clock.now() + Math.min(TURN_MS, leftMs), task.mayHandOver);
  }

  private report(task: Task, now: number): void {
    const { id, job, started = now, reported = started, usedMs, earlier } = task;
    // A run that starts afresh has nothing new to tell until it has caught up.
    if (!job || now - reported < PROGRESS_EVERY_MS || usedMs < (earlier?.usedMs ?? 0)) return;
    task.reported = now;
    const progress = { ...job.progress(), elapsedMs: now - started };
    this.reply({ type: "progress", id, progress, draft: job.takeDraft() });
  }

  private requeue(task: Task): void {
    if (this.placed.size < PLACES) this.placed.add(task);
    const hasSharedPlace = [...this.placed][PLACES - 1] === task;
    const givesWay = hasSharedPlace && this.putAside.size > 0 && task.usedMs >= task.allowanceMs;
    const isEnding = task.usedMs >= task.timeLimitMs;
    if (isEnding || (this.placed.has(task) && !givesWay)) {
      this.underWay.add(task);
      return;
    }
    if (givesWay) task.allowanceMs *= 2;
    this.setAside(task);
  }

  /** Frees a job's memory, and keeps what it has found. */
  private setAside(task: Task): void {
    const { id, job, usedMs } = task;
    job?.stop();
    try {
      const [result] = job?.advance(Infinity) ?? [];
      task.earlier = { usedMs, reply: { type: "done", id, result } };
    } catch (thrown) {
      const fault = toFault(thrown);
      if (fault.kind === "crash") throw thrown;
      task.earlier = { usedMs, reply: { type: "failed", id, fault } };
    }
    job?.free();
    task.job = undefined;
    task.usedMs = 0;
    this.placed.delete(task);
    this.putAside.add(task);
  }

  private unqueue(task: Task): void {
    for (const queue of [this.arrived, this.underWay, this.putAside]) queue.delete(task);
  }

  private end(task: Task, hasTrapped = false): void {
    this.tasks.delete(task.id);
    this.placed.delete(task);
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
