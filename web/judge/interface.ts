// The judge's types, for its own parts and for the site.

import type { FailingInput, HuntTally } from "#wasm";
import type { Message } from "../words/index.ts";

export const LANGUAGES = ["python", "javascript", "cpp"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Outcome =
  | "passed"
  | "wrong-answer"
  | "crash"
  | "time-out"
  | "unreadable"
  | "compile-error"
  | "browser-limit";

/** What `run()` resolves to. The texts are empty where no input is to blame. */
export interface Judged {
  outcome: Outcome;
  input: string;
  expected: string;
  got: string;
  /** The traceback, or the compiler's errors. */
  errors: string;
}

/** A person's work in one language. */
export interface Program {
  code: string;
  /** Inputs that it has failed, the latest first. */
  failures: string[];
}

/** Where programs are kept. */
export interface ProgramStore {
  read(language: Language): Program | undefined;
  /** Says whether it could. */
  write(language: Language, program: Program): boolean;
  /** For a store that can hold several programs in a language: keeps `code` beside the one on show. */
  add?(language: Language, code: string): void;
  /** `changed` hears of writes elsewhere, until `signal` is aborted. */
  listen(changed: () => void, signal: AbortSignal): void;
}

export interface Progress {
  doing: Message;
  fraction?: number;
  tally?: HuntTally;
}

export type Result =
  | { is: "passed"; tally: HuntTally; judgeSeconds: number }
  | { is: "failed"; failing: FailingInput; tally: HuntTally; judgeSeconds: number }
  /** It does not compile, perhaps only for what the browser `lacks`. */
  | { is: "refused"; errors: string; lacks?: string }
  /** No program can be run here. */
  | { is: "unable"; error: Error }
  | { is: "stopped"; tally?: HuntTally };

/** A result, with the program that it is about. */
export interface Tested {
  result: Result;
  language: Language;
  code: string;
}
