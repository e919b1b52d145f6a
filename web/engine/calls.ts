// Calls into the wasm that may take time.

import type { Job, PuzzleKind } from "#wasm";
import { type Worded, worded } from "../words/index.ts";
import { isBoard } from "./board.ts";
import { channelTo } from "./channel.ts";
import { type Core, callNowOn, coreWith, guarded, isLight, loadCore } from "./cores.ts";
import { Outgrown, toError } from "./failures.ts";
import { advanceJob, packArguments } from "./invocation.ts";
import type { Arguments, CallName, Result } from "./protocol.ts";
import { onAbort } from "./signals.ts";
import type { WorkOptions } from "./work-options.ts";

/** What a job may take of a frame on the calling thread. */
const ATTEMPT_MS = 4;
/** A light core is several times slower on a board, which begins to show at this many squares. */
const MOST_LIGHT_SQUARES = 256 * 256;

/** What the page's long work is given, so that it can be watched and ended. */
export interface Work extends WorkOptions {
  /** Ends the work as its time limit would. */
  stop?: AbortSignal;
}

export interface CallOptions<Value = never> extends Work {
  onDraft?: (draft: Value) => void;
  /** Tries a small job on this thread first, as the worker's reply would miss the coming frame. */
  isUrgent?: boolean;
  /** Rejects with `Outgrown` once the job is too hard for a light core. */
  mayHandOver?: boolean;
}

/**
 * Calls a binding of the lightest build that has it. A light core hands a large or hard board over
 * to the solvers, and does such work itself only if they cannot be fetched.
 */
export async function call<Name extends CallName>(
  puzzle: PuzzleKind,
  name: Name,
  args: Arguments<Name>,
  options: CallOptions<Result<Name>> = {},
): Promise<Result<Name>> {
  const core = await coreWith(puzzle, name);
  if (!isLight(core, puzzle)) return callOn(core, name, args, options);
  if (!args.some((value) => isBoard(value) && value.base.length > MOST_LIGHT_SQUARES)) {
    try {
      return await callOn(core, name, args, { ...options, mayHandOver: true });
    } catch (error) {
      if (!(error instanceof Outgrown)) throw error;
    }
  }
  return callOn(await loadCore("solvers").catch(() => core), name, args, options);
}

/** The same for the JavaScript API, whose results hold sentences in place of messages. */
export async function callInWords<Name extends CallName>(
  puzzle: PuzzleKind,
  name: Name,
  args: Arguments<Name>,
  options?: WorkOptions,
): Promise<Worded<Result<Name>>> {
  return worded(await call(puzzle, name, args, options), options?.lang);
}

export async function callOn<Name extends CallName>(
  core: Core,
  name: Name,
  args: Arguments<Name>,
  options: CallOptions<Result<Name>> = {},
): Promise<Result<Name>> {
  options.signal?.throwIfAborted();
  const atOnce = options.isUrgent && attemptNow(core, name, args, options.mayHandOver);
  return atOnce ? atOnce[0] : schedule(core, name, args, options);
}

async function schedule<Name extends CallName>(
  core: Core,
  name: Name,
  args: Arguments<Name>,
  {
    signal,
    stop,
    timeLimitMs = Infinity,
    onProgress,
    onDraft,
    mayHandOver,
  }: CallOptions<Result<Name>>,
): Promise<Result<Name>> {
  const channel = channelTo(core);
  const thread = await channel.thread();
  signal?.throwIfAborted();
  const cleanUps: (() => void)[] = [];
  try {
    return await new Promise((resolve, reject) => {
      const abandon = (reason: unknown): void => {
        thread.send({ type: "cancel", id });
        reject(reason);
      };
      const id = channel.expect((reply) => {
        if (reply.type === "done") return resolve(reply.result as Result<Name>);
        if (reply.type === "failed") return reject(toError(reply.fault));
        try {
          onProgress?.(reply.progress);
          if (reply.draft !== undefined) onDraft?.(reply.draft as Result<Name>);
        } catch (error) {
          abandon(error);
        }
      });
      cleanUps.push(
        () => channel.forget(id, thread),
        onAbort(signal, () => abandon(signal?.reason)),
        onAbort(stop, () => thread.send({ type: "stop", id })),
      );
      const limit = stop?.aborted ? 0 : timeLimitMs;
      thread.send({
        type: "call",
        id,
        name,
        args: packArguments(args),
        timeLimitMs: limit,
        mayHandOver,
      });
    });
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

/** The result of a binding's job if a moment here is enough for it, and otherwise nothing. */
function attemptNow<Name extends CallName>(
  core: Core,
  name: Name,
  args: Arguments<Name>,
  mayHandOver?: boolean,
): [Result<Name>] | undefined {
  try {
    const job = callNowOn(core, name, args) as Job;
    return guarded(core, () => {
      try {
        return advanceJob(job, performance.now() + ATTEMPT_MS, mayHandOver) as
          | [Result<Name>]
          | undefined;
      } finally {
        job.free();
      }
    });
  } catch (error) {
    if (error instanceof Outgrown) throw error;
    // The worker will meet the same fault, and report it.
    return undefined;
  }
}
