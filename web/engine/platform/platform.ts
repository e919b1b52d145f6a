// What differs between the ways that the engine is shipped: where its wasm and workers come from.

import type { PuzzleKind } from "#wasm";

/** A build of crates/wasm. docs/building.md says what each holds. */
export type CoreName = PuzzleKind | "solvers" | "full" | "readers" | "pictures";

export interface LoadedCore {
  /** Initialised. The types are the full core's, of which any other core has only some. */
  bindings: typeof import("#wasm");
  /** The Fluent text of all that it can say. */
  messages: string;
  /** For a worker's first message. */
  module: WebAssembly.Module;
  /** Bindings with no instance yet, for jobs whose memory must be given back afterwards. */
  newBindings(): LoadedCore["bindings"];
  /** Ways to start a worker, best first. If all fail, the calling thread does the work. */
  workers: (() => Worker)[];
}

export interface Platform {
  /** The core to try first for a puzzle. It never changes. */
  coreFor(puzzle: PuzzleKind): CoreName;
  /** Fetches and starts a core, once. After a failure, it may be asked for again. */
  load(name: CoreName): Promise<LoadedCore>;
}
