// Turns what the wasm throws, which is plain data, into errors.

import { message } from "../words/index.ts";
import { EngineError, InputError, RuleError, Stopped } from "./errors.ts";
import type { Fault } from "./fault.ts";

/** A light core has given up a job. It never reaches the caller. */
export class Outgrown extends Error {}

export function toError(fault: Fault, cause?: unknown): Error {
  switch (fault.kind) {
    case "input":
      return new InputError(fault.error);
    case "rule":
      return new RuleError(fault.message);
    case "argument":
      return new TypeError(fault.message);
    case "stopped":
      return new Stopped();
    case "outgrown":
      return new Outgrown();
    case "crash":
      return new EngineError(message("engine-crashed"), { cause });
  }
}
