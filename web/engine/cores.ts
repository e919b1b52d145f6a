// The builds of the wasm on the calling thread, for questions that take no time.
// A puzzle starts on its light build; the full one is loaded at the first call that this lacks.

import { platform } from "#platform";
import type { PuzzleKind } from "#wasm";
import { EngineError } from "./errors.ts";
import { toError, toFault } from "./failures.ts";
import { openInvocation, packArguments } from "./invocation.ts";
import type { Arguments, Bindings, CallName } from "./protocol.ts";
import { Residents } from "./residents.ts";

type CoreName = Parameters<typeof platform.load>[0];
export type Core = Awaited<ReturnType<typeof platform.load>> & { residents: Residents };

const loading = new Map<CoreName, Promise<Core>>();
const loaded = new Map<CoreName, Core>();

export function loadCore(name: CoreName): Promise<Core> {
  const core = loading.get(name) ?? start(name);
  loading.set(name, core);
  return core;
}

async function start(name: CoreName): Promise<Core> {
  try {
    const instance = await platform.load(name);
    const core = { ...instance, residents: new Residents(instance.bindings) };
    loaded.set(name, core);
    return core;
  } catch (cause) {
    loading.delete(name);
    throw cause instanceof EngineError ? cause : new EngineError(explain(cause), { cause });
  }
}

function explain(cause: unknown): string {
  if (typeof WebAssembly === "undefined") {
    return "Gridproof needs WebAssembly, which this browser lacks or has turned off.";
  }
  if (/Content.Security|CSP|unsafe-eval/i.test(String(cause))) {
    return "This page's Content Security Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.";
  }
  return cause instanceof WebAssembly.CompileError
    ? `Gridproof's WebAssembly could not start (${cause}). It needs a browser from 2023 or later.`
    : `A part of Gridproof could not be loaded (${cause}).`;
}

/** Must have finished before anything about `puzzle` is asked without `await`. */
export async function loadEngine(puzzle: PuzzleKind): Promise<void> {
  await loadCore(platform.coreFor(puzzle));
}

/** Must have finished before a binding that only the full build has is called without `await`. */
export async function loadTools(): Promise<void> {
  await loadCore("full");
}

/** The lightest build that has the binding. */
export async function coreWith(puzzle: PuzzleKind, name: CallName): Promise<Core> {
  const light = await loadCore(platform.coreFor(puzzle));
  return name in light.bindings ? light : loadCore("full");
}

/** Calls a binding here and now. */
export function callNow<Name extends CallName>(
  puzzle: PuzzleKind,
  name: Name,
  ...args: Arguments<Name>
): ReturnType<Bindings[Name]> {
  const light = loaded.get(platform.coreFor(puzzle));
  const core = light && name in light.bindings ? light : loaded.get("full");
  if (!core) throw new EngineError("The engine has not been loaded yet.");
  try {
    const invocation = openInvocation(core.bindings, core.residents, name, packArguments(args));
    try {
      return invocation.run() as ReturnType<Bindings[Name]>;
    } finally {
      invocation.close();
    }
  } catch (thrown) {
    throw toError(toFault(thrown));
  }
}
