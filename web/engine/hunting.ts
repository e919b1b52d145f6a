// The core's hunt for a failing input. It keeps state between turns, so it has a thread of its own.

import type { HuntOrder, HuntTurn, ProgramRun } from "#wasm";
import { message } from "../words/index.ts";
import { loadCore } from "./cores.ts";
import { EngineError } from "./errors.ts";
import { toError } from "./failures.ts";
import { packArguments } from "./invocation.ts";
import { openThread, type Thread } from "./thread.ts";

interface Waiter {
  resolve(turn: HuntTurn): void;
  reject(error: Error): void;
}

export class Hunter {
  private thread?: Promise<Thread>;
  private readonly waiting = new Map<number, Waiter>();
  private calls = 0;

  /** Starts a hunt in place of any that is under way. */
  start(order: HuntOrder): Promise<HuntTurn> {
    return this.call("startHunt", [order]);
  }

  /** Gives the run that the last turn asked for. With none, the hunt ends with what it has. */
  give(run: ProgramRun | undefined, elapsedMs: number): Promise<HuntTurn> {
    return this.call("continueHunt", [run, elapsedMs]);
  }

  close(error: Error = new EngineError(message("program-hunt-lost"))): void {
    this.thread?.then(
      (thread) => thread.close(),
      () => {},
    );
    this.thread = undefined;
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
  }

  private call(name: "startHunt" | "continueHunt", args: unknown[]): Promise<HuntTurn> {
    const id = this.calls++;
    this.thread ??= this.open();
    this.thread.then(
      (thread) =>
        thread.send({ type: "call", id, name, args: packArguments(args), timeLimitMs: Infinity }),
      (error) => this.close(error),
    );
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private async open(): Promise<Thread> {
    return openThread(await loadCore("full"), {
      died: () => this.close(),
      reply: (reply) => {
        if (reply.type === "failed") this.close(toError(reply.fault));
        if (reply.type !== "done") return;
        this.waiting.get(reply.id)?.resolve(reply.result as HuntTurn);
        this.waiting.delete(reply.id);
      },
    });
  }
}
