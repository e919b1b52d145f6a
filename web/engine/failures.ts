// Turns what the wasm throws, which is plain data, into errors.

import type { Failure } from "#wasm";
import { EngineError, InputError, RuleError } from "./errors.ts";

export type Fault = Failure | { kind: "crash" };

/** Anything but a `Failure` is a trap, after which the wasm instance cannot be trusted. */
export function toFault(thrown: unknown): Fault {
  const isFailure = typeof thrown === "object" && thrown !== null && "kind" in thrown;
  return isFailure ? (thrown as Failure) : { kind: "crash" };
}

export function toError(fault: Fault, cause?: unknown): Error {
  switch (fault.kind) {
    case "input":
      return new InputError(fault.error);
    case "rule":
      return new RuleError(fault.message);
    case "argument":
      return new TypeError(fault.message);
    case "stopped":
      return new DOMException("Stopped before the work was done.", "TimeoutError");
    case "crash":
      return new EngineError(
        "The solver stopped unexpectedly, perhaps for lack of memory. Your board is unchanged.",
        { cause },
      );
  }
}
