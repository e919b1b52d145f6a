// Compiles and runs one language's programs. It keeps its sandboxes between tests, since they are slow to start.

import { runtimes } from "gridproof:runtimes";
import type { ProgramRun, RunEnding } from "#wasm";
import { WordedError } from "../../engine/errors.ts";
import { message } from "../../words/index.ts";
import { type Loaded, MOST_OUTPUT, type Ran } from "../inside/protocol.ts";
import type { Language, Progress } from "../interface.ts";
import { fetchRuntime, keepWithRuntime } from "./download.ts";
import { Sandbox } from "./sandbox.ts";

/** How long past its limit a run may go. Python needs a moment to stop itself and say where it was. */
const GRACE_MS = { python: 2000, javascript: 50, cpp: 50 };
const LOADING_MS = 120_000;
const ENDINGS: RunEnding[] = [
  "finished",
  "crashed",
  "timed-out",
  "flooded",
  "overflowed",
  "unsupported",
];

export interface Errand {
  signal: AbortSignal;
  progress(progress: Progress): void;
}

/** What `work` gives, or nothing if `ms` pass first. It rejects as soon as `signal` is aborted. */
function within<Value>(
  ms: number,
  signal: AbortSignal,
  work: Promise<Value>,
): Promise<Value | undefined> {
  const over = new AbortController();
  return new Promise<Value | undefined>((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    over.signal.onabort = () => clearTimeout(timer);
    signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
    work.then(resolve, reject);
    signal.throwIfAborted();
  }).finally(() => over.abort());
}

/** The program shares a worker with what reports on it, so the report may be anything at all. */
function checked({ ending, cause, output, errors, ms }: Ran): ProgramRun {
  const text = (value: unknown): string => String(value ?? "").slice(0, MOST_OUTPUT);
  return {
    ending: ENDINGS.includes(ending) ? ending : "crashed",
    cause: text(cause),
    output: text(output),
    errors: text(errors),
    ms: Number(ms) || 0,
  };
}

export class Machine {
  /** Holds the interpreter, or the compiler. */
  private main?: Sandbox;
  /** Holds the loaded program. It is `main`, unless the program was compiled. */
  private running?: Sandbox;
  private runnerSource = "";
  private code = "";
  private binary?: Uint8Array;

  constructor(readonly language: Language) {}

  async load(code: string, errand: Errand): Promise<Loaded> {
    if (this.main && !(await this.main.isAlive())) this.close();
    if (this.running !== this.main) this.running?.close();
    this.running = this.binary = undefined;
    this.code = code;
    return this.closingOnFailure(() => this.prepare(errand));
  }

  run(input: string, limitMs: number, errand: Errand): Promise<ProgramRun> {
    return this.closingOnFailure(async () => {
      if (!this.running) await this.prepare({ ...errand, progress() {} });
      const sandbox = this.running as Sandbox;
      const running = sandbox.call("run", [input, limitMs]);
      const ran = await within(limitMs + GRACE_MS[this.language], errand.signal, running);
      const isOutOfMemory = !ran && !(await sandbox.isAlive());
      if (isOutOfMemory) this.close();
      else if (!ran || ran.isSpent) this.stopProgram();
      const ending = isOutOfMemory ? "crashed" : "timed-out";
      return checked(ran ?? { ending, cause: "memory", output: "", errors: "", ms: limitMs });
    });
  }

  /** A run's error output, with lines of the source in place of a compiled program's addresses. */
  async located(errors: string): Promise<string> {
    if (!this.binary || !/at 0x/.test(errors)) return errors;
    return (await this.main?.call("locate", [errors]).catch(() => {})) ?? errors;
  }

  close(): void {
    this.stopProgram();
    this.main?.close();
    this.main = undefined;
  }

  private stopProgram(): void {
    this.running?.close();
    if (this.running === this.main) this.main = undefined;
    this.running = undefined;
  }

  /** Whatever was interrupted may still be at work. */
  private async closingOnFailure<Value>(work: () => Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      if (this.running) this.stopProgram();
      else this.close();
      throw error;
    }
  }

  private async prepare(errand: Errand): Promise<Loaded> {
    const { language } = this;
    if (!this.binary) {
      const main = this.main ?? (await this.start(errand));
      errand.progress({ doing: message("program-compiling", { language }) });
      const loaded = await this.patiently(main.call("load", [this.code]), errand);
      if (loaded.errors !== undefined) return loaded;
      this.binary = loaded.binary;
    }
    this.running = this.binary ? await Sandbox.open(this.runnerSource) : this.main;
    if (this.binary) await this.running?.call("load", [this.binary]);
    return {};
  }

  private async start(errand: Errand): Promise<Sandbox> {
    const { language } = this;
    const starting = { doing: message("program-starting", { language }) };
    const downloading = (done: number, total: number): void => {
      const [soFar = 0, inAll = 0] = [done, total].map((bytes) => Math.round(bytes / 1e6));
      const doing = message("program-downloading", { language, soFar, inAll });
      errand.progress({ doing, fraction: done / total });
    };
    errand.progress(starting);
    const files =
      language === "javascript" ? {} : await fetchRuntime(language, errand.signal, downloading);
    errand.progress(starting);
    const text = (name: string): string => new TextDecoder().decode(files[name]);
    this.runnerSource = text("runner.js");
    const main = await Sandbox.open(text("worker.js") || runtimes.javascript);
    this.main = main;
    const made = await this.patiently(main.call("start", [files], Object.values(files)), errand);
    if (language !== "javascript") await keepWithRuntime(language, made);
    return main;
  }

  private async patiently<Value>(work: Promise<Value>, { signal }: Errand): Promise<Value> {
    const value = await within(LOADING_MS, signal, work);
    if (!value)
      throw new WordedError(message("program-loading-stuck", { language: this.language }));
    return value;
  }
}
