// One call of a binding, with its boards opened in the wasm.

import type { BoardHandle, Job } from "#wasm";
import { isBoard } from "./board.ts";
import type { Fault } from "./fault.ts";
import type { Argument, Bindings, CallName } from "./protocol.ts";
import { parcelOf, type Residents } from "./residents.ts";

export function packArguments(args: readonly unknown[]): Argument[] {
  return args.map((value) => (isBoard(value) ? { board: parcelOf(value) } : { value }));
}

export interface Invocation {
  /** May be called again, to start afresh. */
  run(): unknown;
  close(): void;
}

export function openInvocation(
  bindings: Bindings,
  residents: Residents,
  name: CallName,
  args: Argument[],
): Invocation {
  const handles: BoardHandle[] = [];
  const values = args.map((each) => {
    if ("value" in each) return each.value;
    const handle = residents.open(each.board);
    handles.push(handle);
    return handle;
  });
  return {
    run: () => Reflect.apply(bindings[name], undefined, values),
    close() {
      for (const handle of handles.splice(0)) handle.free();
    },
  };
}

/** Works until `deadline`. If it `mayHandOver`, a job that has outgrown its core ends with a fault. */
export function advanceJob(job: Job, deadline: number, mayHandOver = false): [unknown] | undefined {
  const finished = job.advance(deadline);
  if (mayHandOver && job.isOutgrown()) throw { kind: "outgrown" } satisfies Fault;
  return finished;
}
