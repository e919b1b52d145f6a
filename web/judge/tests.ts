// One judge's tests, one at a time: the one under way, or else the result of the last.

import type { PuzzleKind } from "#wasm";
import { message } from "../words/index.ts";
import type { Language, Program, Progress, Result, Tested } from "./interface.ts";
import type { Tester } from "./running/tester.ts";

/** Runs come far faster than anyone can read of them. */
const PROGRESS_EVERY_MS = 80;

export class Tests {
  /** Only while a test is under way. */
  progress?: Progress;
  tested?: Tested;
  private tester?: Tester;
  private current?: AbortController;
  /** Each test waits for the one before to end. */
  private last: Promise<unknown> = Promise.resolve();
  private isNewsDue = false;

  constructor(private readonly changed: () => void) {}

  /** It rejects if the test is stopped with nothing to show, or another takes its place. */
  async run(
    puzzle: PuzzleKind,
    language: Language,
    program: Program,
  ): Promise<Exclude<Result, { is: "stopped" }>> {
    this.forget();
    const mine = new AbortController();
    this.current = mine;
    this.progress = { doing: message("program-starting", { language }) };
    const progress = (now: Progress): unknown => this.current === mine && this.advance(now);
    const ended = this.last.then(async (): Promise<Result> => {
      try {
        this.tester ??= new (await import("./running/tester.ts")).Tester();
      } catch (error) {
        return { is: "unable", error: error as Error };
      }
      return this.tester.test(puzzle, language, program, { signal: mine.signal, progress });
    });
    this.last = ended;
    const result = await ended;
    if (this.current !== mine) throw mine.signal.reason;
    this.current = this.progress = undefined;
    this.tested = { result, language, code: program.code };
    this.changed();
    if (result.is === "stopped") throw mine.signal.reason;
    return result;
  }

  stop(): void {
    this.current?.abort();
  }

  forget(): void {
    this.stop();
    this.current = this.progress = this.tested = undefined;
    this.changed();
  }

  /** Gives back the runtimes' memory. The next test starts them again. */
  release(): void {
    this.stop();
    this.last = this.last.then(() => this.tester?.close());
  }

  private advance(progress: Progress): void {
    this.progress = progress;
    if (this.isNewsDue) return;
    this.isNewsDue = true;
    setTimeout(() => {
      this.isNewsDue = false;
      this.changed();
    }, PROGRESS_EVERY_MS);
  }
}
