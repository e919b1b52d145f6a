import type { Progress } from "./protocol.ts";

/** How long work may run, and how to watch or abandon it. */
export interface WorkOptions {
  /** The language of its sentences and errors: `en`, `es`, `ru` or `zh`. English by default. */
  lang?: string;
  /** Abandons the work: the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** When it passes, a verdict or hint is `unknown`; other work rejects with a `TimeoutError`. */
  timeLimitMs?: number;
  /** Called about ten times a second during long work. If it throws, so does the call. */
  onProgress?: (progress: Progress) => void;
}
