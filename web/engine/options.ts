// The options of the JavaScript API, and the checks on what callers give for them.

import type { Goal, Numbering } from "#wasm";
import { randomSeed } from "./solving.ts";
import type { WorkOptions } from "./work-options.ts";

/** How to read a board, and how long to work on it. */
export interface Options extends WorkOptions {
  /** Says how to read the text: names of readings, or terms such as `rows=2-9 wall=#`. */
  reading?: string;
  /** For a maze with two ends: the game to play, hint at or draw. By default, to close a loop. */
  goal?: Goal;
}

export interface SolveOptions extends Options {
  /** Also count the solutions or tilings. */
  count?: boolean;
  /** Also prove a Fling no, in a form that `check` can verify. Other evidence is a proof already. */
  proof?: boolean;
}

export interface CheckOptions extends Options {
  /** Rejects a verdict that comes without its evidence. */
  evidence?: boolean;
  /** The one way in which two numbers may name a square. By default each way is tried. */
  numbering?: Numbering;
}

export interface SeedOptions extends WorkOptions {
  /** A whole number below 2 ** 32. The same seed gives the same result. Random by default. */
  seed?: number;
}

export interface TraceOptions extends Options {
  /** `backtrack` for Fling; `colouring` or `augment` for dominoes; `dfs` or `union-find` for mazes. */
  algorithm: string;
  /** The first step to give: a number from 0, the key moment or the end. 0 by default. */
  from?: number | "key" | "end";
  /** The most steps to give. 500,000 by default. */
  maxSteps?: number;
}

/** What only the page's own calls may ask of the engine. */
const INTERNAL = ["stop", "isUrgent", "onDraft"];

/** The options that were given. `null` is as good as leaving one out, or all of them. */
export function checked<Given extends Options>(given: Given | null | undefined): Partial<Given> {
  if (typeof (given ?? {}) !== "object") throw new TypeError("The options must be an object.");
  const entries = Object.entries(given ?? {});
  const options: Options = Object.fromEntries(
    entries.filter(([name, value]) => value != null && !INTERNAL.includes(name)),
  );
  const { signal, timeLimitMs = Infinity, onProgress, reading = "", lang = "" } = options;
  if (typeof timeLimitMs !== "number" || !(timeLimitMs >= 0)) {
    throw new RangeError("timeLimitMs must be a number, 0 or more.");
  }
  if (signal && typeof signal.throwIfAborted !== "function") {
    throw new TypeError("signal must be an AbortSignal.");
  }
  if (onProgress && typeof onProgress !== "function") {
    throw new TypeError("onProgress must be a function.");
  }
  if (typeof reading !== "string") throw new TypeError("A reading must be a string.");
  if (typeof lang !== "string") throw new TypeError("lang must be a string.");
  if (![undefined, "loop", "route"].includes(options.goal))
    throw new TypeError('goal must be "loop" or "route".');
  return options as Partial<Given>;
}

export function seedOf({ seed = randomSeed() }: SeedOptions): number {
  if (seed !== seed >>> 0) throw new RangeError("A seed must be a whole number below 2 ** 32.");
  return seed;
}

export function stretchOf({
  algorithm,
  from = 0,
  maxSteps = 500_000,
}: Partial<TraceOptions>): [algorithm: string, from: string, most: number] {
  if (typeof algorithm !== "string") throw new TypeError("The options must name an algorithm.");
  if (!(maxSteps >= 1 && Math.floor(maxSteps) === maxSteps)) {
    throw new RangeError("maxSteps must be a whole number, 1 or more.");
  }
  return [algorithm, String(from), Math.min(maxSteps, 2 ** 31)];
}

/** A copy that can be sent to a worker, which a framework's reactive proxy cannot. */
export function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify({ value })).value;
}
