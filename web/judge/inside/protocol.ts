// What the page and a sandboxed worker say to each other. Each request has one reply.

import type { ProgramRun } from "#wasm";

/** A program that prints more than this is stopped. */
export const MOST_OUTPUT = 1 << 20;
/** In bytes. Judges allow about half as much. */
export const MOST_MEMORY = 512 << 20;

/** Python's memory once it has started. */
export const SNAPSHOT = "snapshot";

export type RuntimeFiles = Record<string, ArrayBuffer>;

export interface Loaded {
  /** Why the program cannot run, in its language's own words. */
  errors?: string;
  /** What it needs that a judge has and this runtime lacks. */
  lacks?: string;
  /** For a compiler: what it made, for another worker to run. */
  binary?: Uint8Array;
}

export interface Ran extends Omit<ProgramRun, "ms"> {
  ms?: number;
  /** The run left traces that cannot be removed, so the worker must be replaced. */
  isSpent?: boolean;
}

/** What a worker can be asked. */
export interface Runtime {
  /** It may give files with which it would start faster, to be kept with the others. */
  start?(files: RuntimeFiles): Promise<RuntimeFiles>;
  load(program: string | Uint8Array): Loaded | Promise<Loaded>;
  /** The page stops a run that does not stop itself at the limit. */
  run?(input: string, limitMs: number): Ran | Promise<Ran>;
  /** For a compiler: a run's error output, with lines of the source in place of addresses. */
  locate?(errors: string): Promise<string>;
}

export type Method = keyof Runtime;
export type Request = { method: Method; args: unknown[] };
export type Reply = { value: unknown } | { failure: string };
