// Tests a program: the core says what to run, and a machine runs it.

import type { FailingInput, ProgramRun, PuzzleKind } from "#wasm";
import { Hunter } from "../../engine/hunting.ts";
import type { Language, Program, Result } from "../interface.ts";
import { type Errand, Machine } from "./machine.ts";

/** Fixed, so that a whole class, and a second try, meet the same tests. */
const SEED = 1;
/** Runtimes hold much memory, so they are let go when no one has run anything for this long. */
const IDLE_MS = 300_000;

/** A throw ends a C++ program here. That is the browser's limit if the program meant to catch it. */
function beyondBrowser(run: ProgramRun, code: string): ProgramRun {
  const isCaught = run.cause === "exception" && /\bcatch\s*\(/.test(code);
  return isCaught ? { ...run, ending: "unsupported", cause: "try/catch" } : run;
}

export class Tester {
  private machine?: Machine;
  private readonly hunter = new Hunter();
  private idle?: ReturnType<typeof setTimeout>;

  /** One test at a time. Once its signal is aborted, it ends with what it has found. */
  async test(
    puzzle: PuzzleKind,
    language: Language,
    program: Program,
    errand: Errand,
  ): Promise<Result> {
    clearTimeout(this.idle);
    if (this.machine?.language !== language) this.machine?.close();
    if (this.machine?.language !== language) this.machine = new Machine(language);
    try {
      errand.signal.throwIfAborted();
      return await this.hunt(puzzle, this.machine, program, errand);
    } catch (error) {
      return errand.signal.aborted ? { is: "stopped" } : { is: "unable", error: error as Error };
    } finally {
      this.idle = setTimeout(() => this.close(), IDLE_MS);
    }
  }

  close(): void {
    clearTimeout(this.idle);
    this.machine?.close();
    this.hunter.close();
  }

  private async hunt(
    puzzle: PuzzleKind,
    machine: Machine,
    { code, failures }: Program,
    errand: Errand,
  ): Promise<Result> {
    const { signal } = errand;
    const starting = this.hunter.start({ puzzle, seed: SEED, code, earlier: failures });
    // Its failure is met below, unless the program's own comes first.
    starting.catch(() => {});
    const { errors, lacks } = await machine.load(code, errand);
    if (errors !== undefined) return { is: "refused", errors: String(errors), lacks };

    let turn = await starting;
    const start = performance.now();
    while (turn.type === "run") {
      const { input, limitMs, doing, tally } = turn;
      if (doing) errand.progress({ doing, tally });
      const run = await machine.run(input, limitMs, errand).catch((error) => {
        if (!signal.aborted) throw error;
      });
      turn = await this.hunter.give(
        run ? beyondBrowser(run, code) : undefined,
        performance.now() - start,
      );
    }
    const { tally, judgeSeconds } = turn;
    const failing: FailingInput | undefined = turn.failing ?? undefined;
    if (failing) failing.run.errors = await machine.located(failing.run.errors);
    if (failing) return { is: "failed", failing, tally, judgeSeconds };
    return signal.aborted ? { is: "stopped", tally } : { is: "passed", tally, judgeSeconds };
  }
}
