// The builds of the wasm on the calling thread, for questions that take no time.
// A puzzle starts on its light build; the full one is loaded at the first call that this lacks.
// Long work loads the solvers, which then take the light build's place.

import { platform } from "#platform";
import type { BoardHandle, PuzzleKind } from "#wasm";
import { message } from "../words/index.ts";
import { addOwnMessages } from "../words/languages.ts";
import type { Board } from "./board.ts";
import { EngineError } from "./errors.ts";
import { toError } from "./failures.ts";
import { toFault } from "./fault.ts";
import { openInvocation, packArguments } from "./invocation.ts";
import type { CoreName, LoadedCore } from "./platform/platform.ts";
import type { Arguments, Bindings, CallName } from "./protocol.ts";
import { parcelOf, Residents } from "./residents.ts";

export interface Core extends LoadedCore {
  residents: Residents;
  /** Under way while an instance that has trapped is being replaced. */
  renewal?: Promise<void>;
}

const loaded = new Map<CoreName, Core>();

export async function loadCore(name: CoreName): Promise<Core> {
  const instance = loaded.get(name) ?? (await platform.load(name));
  if (!loaded.has(name)) addOwnMessages(instance.messages);
  const core = loaded.get(name) ?? { ...instance, residents: new Residents(instance.bindings) };
  loaded.set(name, core);
  await core.renewal;
  return core;
}

/** Must have finished before anything about `puzzle` is asked without `await`. */
export async function loadEngine(puzzle: PuzzleKind): Promise<void> {
  await loadCore(platform.coreFor(puzzle));
}

/** Must have finished before a binding that only the full build has is called without `await`. */
export async function loadTools(): Promise<void> {
  await loadCore("full");
}

function everydayCore(puzzle: PuzzleKind): CoreName {
  const first = platform.coreFor(puzzle);
  return first === puzzle && loaded.has("solvers") ? "solvers" : first;
}

export function isLight(core: Core, puzzle: PuzzleKind): boolean {
  return core === loaded.get(puzzle);
}

/** The lightest build that has the binding. */
export async function coreWith(puzzle: PuzzleKind, name: CallName): Promise<Core> {
  const light = await loadCore(everydayCore(puzzle));
  return name in light.bindings ? light : loadCore("full");
}

/** The same, among those that are loaded. */
export function loadedCoreWith(puzzle: PuzzleKind, name: CallName): Core {
  const light = loaded.get(everydayCore(puzzle));
  const core = light && name in light.bindings ? light : loaded.get("full");
  if (!core) throw new EngineError(message("engine-not-loaded"));
  return core;
}

/** A build that reads text in any form: the full one if that is here, or is all there is. */
export function coreForReading(puzzle: PuzzleKind): Promise<Core> {
  return loadCore(loaded.has("full") || platform.coreFor(puzzle) === "full" ? "full" : "readers");
}

/** Calls a binding here and now. */
export function callNow<Name extends CallName>(
  puzzle: PuzzleKind,
  name: Name,
  ...args: Arguments<Name>
): ReturnType<Bindings[Name]> {
  return callNowOn(loadedCoreWith(puzzle, name), name, args);
}

export function callNowOn<Name extends CallName>(
  core: Core,
  name: Name,
  args: Arguments<Name>,
): ReturnType<Bindings[Name]> {
  return guarded(core, () => {
    const invocation = openInvocation(core.bindings, core.residents, name, packArguments(args));
    try {
      return invocation.run() as ReturnType<Bindings[Name]>;
    } finally {
      invocation.close();
    }
  });
}

/** Lends `use` a handle on `board`, for the methods of the wasm's own objects. */
export function withHandle<Value>(
  core: Core,
  board: Board,
  use: (handle: BoardHandle) => Value,
): Value {
  return guarded(core, () => {
    const handle = core.residents.open(parcelOf(board));
    try {
      return use(handle);
    } finally {
      handle.free();
    }
  });
}

/** Turns what `work` throws into an error. After a trap, the core gets a new instance. */
export function guarded<Value>(core: Core, work: () => Value): Value {
  try {
    return work();
  } catch (thrown) {
    const fault = toFault(thrown);
    if (fault.kind === "crash") core.renewal ??= renew(core);
    throw toError(fault, thrown);
  }
}

async function renew(core: Core): Promise<void> {
  const bindings = core.newBindings();
  // If there is no memory for another instance, the next trap tries again.
  const isStarted = await bindings.default({ module_or_path: core.module }).catch(() => false);
  if (isStarted) Object.assign(core, { bindings, residents: new Residents(bindings) });
  core.renewal = undefined;
}
