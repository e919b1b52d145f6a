// What the wasm throws, as plain data that can leave a worker.

import type { Failure } from "#wasm";

export type Fault = Failure | { kind: "crash" | "outgrown" };

/** Anything but a `Failure` is a trap, after which the wasm instance cannot be trusted. */
export function toFault(thrown: unknown): Fault {
  const isFailure = typeof thrown === "object" && thrown !== null && "kind" in thrown;
  return isFailure ? (thrown as Failure) : { kind: "crash" };
}
