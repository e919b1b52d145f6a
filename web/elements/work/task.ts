// A value that takes time to work out from the state. It is never kept past the inputs it came from.

import type { Work } from "../../engine/calls.ts";
import type { Progress } from "../../engine/protocol.ts";

/** Quicker work shows no progress, which would only flicker. */
const SLOW_AFTER_MS = 200;

/** `show` takes drafts of the value on the way. */
export type Job<Value> = (work: Work, show: (draft: Value) => void) => Promise<Value>;

export interface TaskListener<Value> {
  changed(): void;
  done?(value: Value): void;
  failed?(error: Error): void;
}

export class Task<Value> {
  value: Value | undefined;
  error: Error | undefined;
  progress: Progress | undefined;
  /** Whether it has run long enough to show its progress. */
  isSlow = false;
  /** Whether a person stopped it, so that its value may be short of the whole answer. */
  wasStopped = false;
  private inputs?: readonly unknown[];
  private job?: Job<Value>;
  private current?: { abandon: AbortController; stop: AbortController };
  private slowTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly listener: TaskListener<Value>) {}

  /** Whether its value is likely to come within a frame or two. */
  get isImminent(): boolean {
    return this.isRunning && !this.isSlow;
  }

  get isRunning(): boolean {
    return this.current !== undefined;
  }

  /** Runs `job` unless it has these very `inputs` already. With no inputs there is no value. */
  follow(inputs: readonly unknown[] | undefined, job: Job<Value>): void {
    const known = this.inputs;
    if (known && inputs?.every((input, index) => input === known[index])) return;
    if (inputs) this.run(job);
    else this.clear();
    this.inputs = inputs;
  }

  /** Abandons whatever was running. Resolves to nothing if this is abandoned in its turn. */
  async run(job: Job<Value>): Promise<{ value: Value } | { error: Error } | undefined> {
    this.clear();
    this.job = job;
    const mine = { abandon: new AbortController(), stop: new AbortController() };
    this.current = mine;
    const update = (change: Partial<Task<Value>>): void => {
      if (this.current !== mine) return;
      Object.assign(this, change);
      this.listener.changed();
    };
    this.slowTimer = setTimeout(() => update({ isSlow: true }), SLOW_AFTER_MS);
    const onProgress = (progress: Progress): void => update({ progress });
    const work = { signal: mine.abandon.signal, stop: mine.stop.signal, onProgress };
    const outcome = await job(work, (value) => update({ value })).then(
      (value) => ({ value }),
      (error: Error) => ({ error }),
    );
    if (this.current !== mine) return undefined;
    this.halt();
    Object.assign(this, { value: undefined, wasStopped: work.stop.aborted }, outcome);
    if ("value" in outcome) this.listener.done?.(outcome.value);
    else this.listener.failed?.(outcome.error);
    this.listener.changed();
    return outcome;
  }

  /** Runs the latest job once more, after a failure or Stop. */
  again(): void {
    const { job, inputs } = this;
    if (job) this.run(job);
    this.inputs = inputs;
    this.listener.changed();
  }

  stop(): void {
    this.current?.stop.abort();
  }

  /** Gives up unfinished work, which the next `follow` starts afresh. */
  pause(): void {
    if (this.isRunning) this.clear();
  }

  clear(): void {
    this.halt();
    this.value = this.error = this.inputs = this.job = undefined;
    this.wasStopped = false;
  }

  private halt(): void {
    clearTimeout(this.slowTimer);
    this.current?.abandon.abort();
    this.current = this.progress = undefined;
    this.isSlow = false;
  }
}
